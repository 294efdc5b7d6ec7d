import type { Failure } from '../result/verdict.ts';
import { DeadlinePassed, describeError, LifecheckError } from '../support/errors.ts';
import type { Submission } from './submission.ts';

/** A submission that cannot be run at all, such as one that does not build. */
export function failedSubmission(
  failure: Failure,
  { notes = [], toolchain = {} }: Partial<Pick<Submission, 'notes' | 'toolchain'>> = {},
): Submission {
  return { notes, toolchain, askable: false, observe: async () => ({ failure }), close: async () => undefined };
}

/** A bug of ours becomes a check in `error`. A broken course or machine is thrown on, since it stops everyone. */
export function graderFault(error: unknown): Failure {
  if (error instanceof LifecheckError) throw error;
  if (error instanceof DeadlinePassed) return { reason: 'needs-person', cause: 'deadline', message: error.message };
  const detail = error instanceof Error ? error.stack?.split('\n').slice(0, 8).join('\n') : undefined;
  return { reason: 'grader-fault', message: `lifecheck itself failed here: ${describeError(error)}`, detail };
}
