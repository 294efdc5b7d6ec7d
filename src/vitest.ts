import { describe, expect, test } from 'vitest';
import {
  type CourseOptions,
  comparePicture,
  compareText,
  type Graded,
  type GradeOptions,
  openGrader,
} from './grader.ts';
import { diagnosesOf } from './report/account/outcome.ts';
import { standingOf } from './report/account/standing.ts';
import { headline, STUDENT_SIDES } from './report/account/wording.ts';
import { checkLines, diagnosisLines } from './report/terminal/failures.ts';
import { PLAIN_PEN, spaced } from './report/terminal/pen.ts';
import { terminalReport } from './report/terminal/report.ts';
import type { Check, Result } from './result/schema.ts';
import { describeError, LifecheckError } from './support/errors.ts';

export interface ViewOptions extends CourseOptions {
  /** As `--staff`: a failure shows hidden cases and every detail. */
  readonly staff?: boolean | undefined;
}

export interface GoldenOptions extends ViewOptions {
  /** The generation that a PNG shows. Without it, the value is a text. */
  readonly generation?: number | undefined;
}

declare module 'vitest' {
  // biome-ignore lint/suspicious/noExplicitAny: declarations merge only if this is just as Vitest has it
  interface Matchers<T = any> {
    /** Holds a case's text, or the bytes of one PNG, against its golden. It must be awaited. */
    toMatchGolden(name: string, options?: GoldenOptions): Promise<void>;
  }
}

expect.extend({
  async toMatchGolden(value: unknown, name: string, options: GoldenOptions = {}) {
    const result = await viewOf(compare(value, name, options), options);
    const report = terminalReport(result, { colour: false, width: 100 });
    // Thrown, so that `.not` cannot turn it into a pass.
    if (result.status === 'error') throw new Error(`${name}: not graded.\n\n${report}`);
    const pass = result.status === 'passed';
    return { pass, message: () => `Expected ${pass ? 'no' : 'a'} match with the golden of ${name}.\n\n${report}` };
  },
});

/** Grades once, and declares a test for each check. It must be awaited. */
export async function describeSubmission(path: string, options: ViewOptions & GradeOptions = {}): Promise<Result> {
  const graded = openGrader(options).then((grader) => grader.grade(path, options).finally(grader.close));
  const result = await viewOf(graded, options);
  const isLost = (check: Check): boolean => check.status === 'error' || standingOf(check) === 'wrong';
  describe(`${result.submission.name} (${result.assignment})`, () => {
    for (const check of result.checks) {
      test(check.id, ({ skip }) => {
        if (isLost(check)) expect.fail(failureOf(check, result));
        skip(check.status !== 'passed', check.message);
        expect(check.status).toBe('passed');
      });
    }
    // Vitest would pass a file in which every test is skipped.
    if (result.status !== 'passed' && !result.checks.some(isLost))
      test('the submission passes', () => expect.fail(headline(result)));
  });
  return result;
}

async function compare(value: unknown, name: string, { generation, ...course }: GoldenOptions): Promise<Graded> {
  const isBytes = value instanceof Uint8Array;
  if (generation === undefined && (isBytes || typeof value === 'string')) return compareText(value, name, course);
  if (generation !== undefined && isBytes) return comparePicture(value, name, { ...course, generation });
  throw new LifecheckError('toMatchGolden takes a text, or the bytes of a PNG together with { generation }.');
}

/** Vitest prints only an error's message, so the advice goes into that. */
async function viewOf(graded: Promise<Graded>, { staff }: ViewOptions): Promise<Result> {
  const views = await graded.catch((error: unknown) => {
    throw error instanceof LifecheckError ? new Error(describeError(error)) : error;
  });
  return staff ? views.staff : views.student;
}

function failureOf(check: Check, result: Result): string {
  const isWrong = check.status === 'failed';
  const diagnoses = diagnosesOf(result).filter(({ part }) => isWrong && (!part || check.id.startsWith(`${part}/`)));
  return spaced(
    [`${check.id}: ${isWrong ? 'wrong' : 'not graded'}.`, ...checkLines(PLAIN_PEN, check, STUDENT_SIDES)],
    ...diagnoses.map((diagnosis) => diagnosisLines(PLAIN_PEN, diagnosis)),
  ).join('\n');
}
