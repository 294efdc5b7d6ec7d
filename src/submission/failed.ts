import type { Failure } from '../result/verdict.ts';
import type { Submission } from './submission.ts';

/** A submission that cannot be run at all, such as one that does not build. */
export function failedSubmission(
  failure: Failure,
  { notes = [], toolchain = {} }: Partial<Pick<Submission, 'notes' | 'toolchain'>> = {},
): Submission {
  return { notes, toolchain, askable: false, observe: async () => ({ failure }), close: async () => undefined };
}
