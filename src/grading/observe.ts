import type { RunRequest } from '../assignment/assignment.ts';
import { graderFault } from '../submission/failed.ts';
import type { Observation, Submission } from '../submission/submission.ts';

/** The time that all the cases of one submission share, over all its parts. */
export class TimeBudget {
  private used = 0;
  private paused = 0;

  constructor(readonly seconds: number) {}

  async observe(submission: Submission, request: RunRequest): Promise<Observation> {
    if (this.used >= this.seconds && this.paused > this.used / 4) {
      const message = `This case was not reached: the program pauses, and so the earlier ones used all ${this.seconds} s. Take the pauses out. (An instructor can raise limits.submissionSeconds instead.)`;
      return { failure: { reason: 'needs-person', cause: 'pauses', message } };
    }
    if (this.used >= this.seconds) {
      return {
        failure: {
          reason: 'timeout',
          message: `This case was not reached: the earlier ones used all ${this.seconds} s. Look for code that is slow or never ends.`,
        },
      };
    }
    const began = performance.now();
    const observation = await submission
      .observe(request)
      .catch((error: unknown): Observation => ({ failure: graderFault(error) }));
    if (submission.askable) this.used += observation.seconds ?? (performance.now() - began) / 1000;
    this.paused += observation.pausedSeconds ?? 0;
    return observation;
  }
}
