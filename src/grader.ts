import { type Assignment, type Case, inPart } from './assignment/assignment.ts';
import { findCourse } from './assignment/course.ts';
import { loadAssignment } from './assignment/load.ts';
import { Grader as AssignmentGrader } from './grading/grader.ts';
import { judgeOutput, type Output } from './grading/one-output.ts';
import { forStudent } from './result/disclosure.ts';
import type { Result } from './result/schema.ts';

export { writeReportFolder } from './report/folder.ts';
export { REPORTERS, type Reporter, render } from './report/reporters.ts';
export type { RenderOptions } from './report/terminal/report.ts';
export type { Check, Comparison, Counterexample, Diagnosis, Finding, Mistake, Result } from './result/schema.ts';
export { LifecheckError, SetupError } from './support/errors.ts';
export type { Case };

/** A course's folder and an assignment's name. Each has the default of `--course` and `--assignment`. */
export interface CourseOptions {
  readonly course?: string | undefined;
  readonly assignment?: string | undefined;
}

/** As `--command`, `--case`, `--check`, `--seed` and `--choose`. */
export interface GradeOptions {
  readonly command?: string | undefined;
  readonly cases?: readonly string[] | undefined;
  readonly checks?: readonly string[] | undefined;
  readonly seed?: string | undefined;
  readonly choose?: string | undefined;
  /** False is `--no-lines`. */
  readonly lines?: boolean | undefined;
}

/** The whole result, and what the assignment lets a student see of it. */
export type Graded = Readonly<Record<'staff' | 'student', Result>>;

export interface Grader {
  /** Grades a folder, an archive or a source file. Several calls may run at once. */
  grade(path: string, options?: GradeOptions): Promise<Graded>;
  /** Waits for the gradings under way, then ends the compiler and removes the scratch folders. */
  close(): Promise<void>;
}

export async function openGrader(options: CourseOptions = {}): Promise<Grader> {
  const grader = await AssignmentGrader.open(await load(options));
  return {
    grade: async (path, own) => views(await grader.grade(path, own), grader.assignment),
    close: () => grader.close(),
  };
}

/** The assignment's cases, under the names that the comparisons take. */
export async function loadFixtures(options: CourseOptions = {}): Promise<Case[]> {
  const { parts } = await load(options);
  return parts.flatMap((part) => part.cases.map((each) => ({ ...each, name: inPart(part, each.name) })));
}

export function compareText(text: string | Uint8Array, name: string, options: CourseOptions = {}): Promise<Graded> {
  return compare({ name: 'the text', bytes: Buffer.from(text), cases: [name] }, options);
}

export function comparePicture(
  png: Uint8Array,
  name: string,
  options: CourseOptions & { readonly generation: number },
): Promise<Graded> {
  return compare({ name: 'the picture', bytes: png, cases: [name], generation: options.generation }, options);
}

async function compare(output: Output, options: CourseOptions): Promise<Graded> {
  const assignment = await load(options);
  return views(await judgeOutput(assignment, output), assignment);
}

async function load({ course, assignment }: CourseOptions): Promise<Assignment> {
  return loadAssignment(await findCourse(course), assignment);
}

function views(staff: Result, { settings }: Assignment): Graded {
  return { staff, student: forStudent(staff, settings.feedback) };
}
