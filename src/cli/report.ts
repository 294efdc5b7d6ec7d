import { join, resolve } from 'node:path';
import type { Course } from '../assignment/assignment.ts';
import { commandFor, privateFolders } from '../assignment/course.ts';
import { isInside, shownPath } from '../host/files.ts';
import { counterexampleOf } from '../report/account/outcome.ts';
import { REPORT_FILES, writeReportFolder } from '../report/folder.ts';
import { render } from '../report/reporters.ts';
import type { CourseResult, Result } from '../result/schema.ts';
import { LifecheckError } from '../support/errors.ts';
import { EXIT_CODES } from './exit.ts';
import type { ReportOptions } from './options.ts';
import { print, terminalStyle } from './terminal.ts';

/** Sets the exit code, writes the report folder and prints the report. */
export async function report(
  outcome: Result | CourseResult,
  course: Course,
  { reporter, reportDir }: ReportOptions,
): Promise<void> {
  process.exitCode = EXIT_CODES[outcome.status];
  if (reportDir !== undefined) await writeReportFolder(reportDir, outcome);
  const next = reportDir === undefined ? {} : nextSteps(outcome, course, reportDir);
  await print(await render(reporter, outcome, { ...terminalStyle(), ...next }));
}

export function requireOutsideCourse({ reportDir }: ReportOptions, course: Course): void {
  if (reportDir === undefined || !privateFolders(course).some((folder) => isInside(resolve(reportDir), folder))) return;
  throw new LifecheckError(
    `--report-dir ${reportDir}: a report cannot be written among the course's boards and expected output.`,
    'Name another folder.',
  );
}

function nextSteps(
  outcome: Result | CourseResult,
  course: Course,
  reportDir: string,
): { tryIt?: string; reportPath: string } {
  const reportPath = shownPath(join(reportDir, REPORT_FILES.page));
  const counterexample = counterexampleOf(outcome);
  if (!counterexample || 'results' in outcome) return { reportPath };
  const { part, generations } = counterexample;
  const board = shownPath(join(reportDir, REPORT_FILES.counterexample));
  return {
    reportPath,
    tryIt: commandFor(course, [
      'run',
      board,
      '-a',
      outcome.assignment,
      ...(part ? ['--part', part] : []),
      '-n',
      String(generations),
    ]),
  };
}
