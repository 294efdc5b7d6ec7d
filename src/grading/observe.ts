import type { RunRequest } from '../assignment/assignment.ts';
import type { Failure } from '../result/verdict.ts';
import type { Observation, Submission } from '../submission/submission.ts';
import { describeError, LifecheckError } from '../support/errors.ts';

/** The time that all the cases of one submission share, over all its parts. */
export class TimeBudget {
  readonly seconds: number;
  private used = 0;

  constructor(seconds: number) {
    this.seconds = seconds;
  }

  async observe(submission: Submission, request: RunRequest): Promise<Observation> {
    if (this.used >= this.seconds) {
      return {
        failure: {
          reason: 'timeout',
          message: `This case was not reached: the earlier ones used all ${this.seconds} s.`,
        },
      };
    }
    const began = performance.now();
    const observation = await submission
      .observe(request)
      .catch((error: unknown): Observation => ({ failure: graderFault(error) }));
    if (submission.askable) this.used += observation.seconds ?? (performance.now() - began) / 1000;
    return observation;
  }
}

/** Grading was stopped from outside. What it had not finished waits for a person. */
export class DeadlinePassed extends Error {}

/** A bug of ours becomes a check in `error`. A broken course or machine is thrown on, since it stops everyone. */
export function graderFault(error: unknown): Failure {
  if (error instanceof LifecheckError) throw error;
  if (error instanceof DeadlinePassed) return { reason: 'needs-person', cause: 'deadline', message: error.message };
  const detail = error instanceof Error ? error.stack?.split('\n').slice(0, 8).join('\n') : undefined;
  return { reason: 'grader-fault', message: `lifecheck itself failed here: ${describeError(error)}`, detail };
}
