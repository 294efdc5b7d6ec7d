import { statusFor } from './kinds.ts';
import type { Check, Result } from './schema.ts';
import type { Verdict } from './verdict.ts';

export interface Worth {
  readonly points: number;
  readonly extra: boolean;
}

export function scored({ id, credit = 0, clue, errorKind, ...verdict }: Verdict, { points, extra }: Worth): Check {
  const status = statusFor(verdict.reason);
  const share = { passed: 1, failed: credit, skipped: 0, error: 0 }[status];
  return { id, status, ...verdict, points: points * share, maxPoints: points, ...(extra && { extra }) };
}

export function totalOf(checks: readonly Check[]): Pick<Result, 'status' | 'score' | 'maxScore'> {
  const required = checks.filter((check) => check.status !== 'skipped' && !check.extra);
  return {
    status: statusOf(checks, required),
    score: rounded(checks.reduce((sum, check) => sum + check.points, 0)),
    maxScore: rounded(required.reduce((sum, check) => sum + check.maxPoints, 0)),
  };
}

/** The score on the assignment's own scale; undefined while any check waits for a person or for a mended set-up. */
export function gradeOf(result: Pick<Result, 'checks' | 'score' | 'maxScore' | 'points'>): number | undefined {
  if (result.maxScore === 0 || result.checks.some((check) => check.status === 'error')) return undefined;
  return rounded((result.score / result.maxScore) * result.points);
}

/** The grader or its set-up broke, so that another try may give another result. */
export function isOurFault({ status, reason }: Check): boolean {
  return status === 'error' && reason !== 'needs-person';
}

/** What a whole grade is out of: the checks, and the parts marked by hand. */
export function maximumOf({ points, byHand = [] }: Pick<Result, 'points' | 'byHand'>): number {
  return byHand.reduce((sum, part) => rounded(sum + part.points), points);
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

/** Extra credit decides only where nothing else was checked, as under `--check`. */
function statusOf(checks: readonly Check[], required: readonly Check[]): Result['status'] {
  const deciding = required.length > 0 ? required : checks.filter((check) => check.status !== 'skipped');
  if (deciding.some((check) => check.status === 'failed')) return 'failed';
  // A run in which nothing was checked has not passed.
  return deciding.length === 0 || checks.some((check) => check.status === 'error') ? 'error' : 'passed';
}
