import { resolve } from 'node:path';
import type { Assignment, Course } from '../assignment/assignment.ts';
import { findCourse, privateFolders } from '../assignment/course.ts';
import { MAX_GOLDEN_MEGABYTES } from '../assignment/goldens/golden.ts';
import { loadAssignment, loadAssignments } from '../assignment/load.ts';
import { nothingSelected } from '../grading/grade.ts';
import { idleWarnings } from '../grading/idle-settings.ts';
import { judgeOutput } from '../grading/one-output.ts';
import { verifyReference } from '../grading/reference.ts';
import { verifySubmission } from '../grading/verify.ts';
import { isInside, readUserInput, statIfPresent } from '../host/files.ts';
import { forStudent } from '../result/disclosure.ts';
import type { CourseResult, Result } from '../result/schema.ts';
import { isArchive, isUnnamedArchive } from '../submission/unpack/archive.ts';
import type { GradingOptions, ReportOptions } from './options.ts';
import { report, requireOutsideCourse } from './report.ts';
import { notice } from './terminal.ts';

export interface VerifyOptions extends GradingOptions, ReportOptions {
  readonly choose?: string;
  readonly outputs?: string;
  readonly generation?: number;
  readonly staff?: boolean;
}

/** One run of `verify`, from reading the course to setting the exit code. */
export async function verifyOnce(submission: string | undefined, options: VerifyOptions): Promise<void> {
  const course = await findCourse(options.course);
  requireOutsideCourse(options, course);
  const path = submission ?? options.outputs;
  const outcome =
    path === undefined
      ? await checkGoldens(course, options)
      : await grade(await loadAssignment(course, options.assignment), path, options);
  await report(outcome, course, options);
}

export async function watchedPaths(submission: string | undefined, options: VerifyOptions): Promise<string[]> {
  const path = submission ?? options.outputs;
  return [...(path === undefined ? [] : [resolve(path)]), ...privateFolders(await findCourse(options.course))];
}

async function grade(assignment: Assignment, path: string, options: VerifyOptions): Promise<Result> {
  const { command, choose, scoring, seed, reportDir, generation, case: cases, check: checks } = options;
  idleWarnings(assignment).forEach(notice);
  const lines = options.lines ? undefined : options.lines;
  // A report folder that holds the submission cannot be kept from it.
  const secrets = reportDir === undefined || isInside(resolve(path), resolve(reportDir)) ? [] : [resolve(reportDir)];
  const kind = options.outputs === undefined ? undefined : 'outputs';
  const result = (await isOneOutput(options))
    ? await judgeOutput(assignment, { ...(await readUserInput(path, MAX_GOLDEN_MEGABYTES)), generation, cases, checks })
    : await verifySubmission(assignment, path, { command, choose, scoring, seed, lines, kind, secrets, cases, checks });
  return options.staff ? result : forStudent(result, assignment.settings.feedback);
}

/** A folder or an archive is laid out by case, and a file without `--case` is known by its name. */
async function isOneOutput({ outputs, generation, case: cases }: VerifyOptions): Promise<boolean> {
  if (outputs === '-' || generation !== undefined) return true;
  const stats = outputs !== undefined && cases && (await statIfPresent(outputs));
  return !!stats && (stats.isFile() ? !isArchive(outputs) && !isUnnamedArchive(outputs) : stats.isFIFO());
}

async function checkGoldens(course: Course, options: VerifyOptions): Promise<CourseResult> {
  const filter = { cases: options.case, checks: options.check };
  const assignments = await loadAssignments(course, options.assignment);
  assignments.flatMap(idleWarnings).forEach(notice);
  const results: Result[] = [];
  for (const assignment of assignments) {
    const result = await verifyReference(assignment, filter);
    if (result) results.push(result);
  }
  if (results.length === 0 && assignments[0]) throw nothingSelected(assignments[0], filter);
  return {
    schemaVersion: 1,
    status: results.every(({ status }) => status === 'passed') ? 'passed' : 'failed',
    results,
  };
}
