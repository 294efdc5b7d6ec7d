import type { Part } from '../assignment/assignment.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Check, Deduction, Diagnosis } from '../result/schema.ts';
import { totalOf } from '../result/score.ts';
import type { Failure } from '../result/verdict.ts';
import type { JudgedCases } from './judge-cases.ts';
import { held } from './versions.ts';

export interface Scored {
  readonly checks: readonly Check[];
  readonly deductions?: readonly Deduction[] | undefined;
}

const CUT_SHORT: Failure = {
  reason: 'grader-fault',
  message:
    'The search for mistakes did not finish, and the score depends on it. Grade this again when the machine is less busy.',
};

/** The checks under `scoring: mistakes`. Its code is loaded only for a program that has lost points. */
export async function scoredByMistakes(
  checks: readonly Check[],
  diagnosis: Diagnosis | undefined,
  { world, evidence, hidden }: JudgedCases,
  part: Part,
  { passedByStubs }: Partial<Kind> = {},
): Promise<Scored> {
  if (totalOf(checks).status !== 'failed' || checks.some(({ status }) => status === 'error')) return { checks };
  if (diagnosis?.cutShort) return { checks: held(checks, CUT_SHORT) };
  const { byMistakes } = await import('../marks/by-mistakes.ts');
  return byMistakes(checks, { part, world, shownRuns: [...evidence, ...hidden], diagnosis, passedByStubs });
}
