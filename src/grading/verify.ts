import type { Assignment } from '../assignment/assignment.ts';
import type { Result } from '../result/schema.ts';
import { type GradeOptions, Grader, type SetUp } from './grader.ts';

export type VerifyOptions = GradeOptions & SetUp;

/** Grades one folder, archive or file, with a grader of its own. */
export function verifySubmission(assignment: Assignment, path: string, options: VerifyOptions = {}): Promise<Result> {
  return Grader.with(assignment, options, (grader) => grader.grade(path, options));
}
