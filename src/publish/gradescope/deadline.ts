import type { Result } from '../../result/schema.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { DeadlinePassed } from '../../support/errors.ts';

const OUT_OF_TIME = "Gradescope's time limit was reached before this check could be finished.";

/**
 * The same sandbox, but past the deadline whatever is asked of it fails at once. So the
 * checks that were finished keep their points, and the rest wait for staff.
 */
export function withDeadline(sandbox: Sandbox, deadline: AbortSignal): Sandbox {
  const passed = new Promise<never>((_, reject) => {
    deadline.addEventListener('abort', () => reject(new DeadlinePassed(OUT_OF_TIME)));
  });
  passed.catch(() => undefined);
  const inTime = <Value>(work: () => Promise<Value>): Promise<Value> =>
    deadline.aborted ? Promise.reject(new DeadlinePassed(OUT_OF_TIME)) : Promise.race([work(), passed]);
  return {
    ...sandbox,
    run: (job) => inTime(() => sandbox.run(job)),
    async converse(job) {
      const conversation = await inTime(() => sandbox.converse(job));
      return { ...conversation, ask: (line, limits) => inTime(() => conversation.ask(line, limits)) };
    },
  };
}

/** A hidden check loses its words, so a note says it too. */
export function withDeadlineExplained(result: Result): Result {
  if (!result.checks.some(({ cause }) => cause === 'deadline')) return result;
  return { ...result, notes: [...result.notes, "Grading was stopped at Gradescope's time limit."] };
}
