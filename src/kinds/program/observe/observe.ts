import type { RunRequest } from '../../../assignment/assignment.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import type { Observation } from '../../../submission/submission.ts';
import { boardsShown } from './boards-shown.ts';
import { FALLBACKS, MOST_TRIES } from './fallbacks.ts';
import { withShortPauses } from './pauses.ts';
import type { LaunchOptions, Prepared, Run } from './run.ts';
import { unanswered, withTerminal } from './terminal.ts';

export interface Observer {
  /** Runs a case. When that fails, it tries the fallbacks, and keeps to any that works. */
  observe(request: RunRequest): Promise<Observation>;
  /** Runs it once, in the way that has worked so far, with bad input or without. */
  attempt(request: RunRequest, refusal?: Refusal): Promise<Run>;
}

export function observer(prepared: Prepared): Observer {
  const run = withTerminal(withShortPauses(prepared), prepared);
  let launchOptions: LaunchOptions = {};
  let question: string | undefined;
  const triesLeft = new Map(FALLBACKS.map((fallback) => [fallback, MOST_TRIES]));
  const observe = async (request: RunRequest): Promise<Observation> => {
    let best = await run(request, launchOptions);
    question ??= best.question;
    for (const [fallback, left] of triesLeft) {
      if (left === 0 || !fallback.isWorthTrying(best, prepared.context, launchOptions, request)) continue;
      triesLeft.set(fallback, left - 1);
      const second = await run(request, { ...launchOptions, ...fallback.launchOptions });
      if (!fallback.worked(second, best, request, prepared.context.part)) continue;
      launchOptions = { ...launchOptions, ...fallback.launchOptions };
      triesLeft.delete(fallback);
      prepared.notes.push(fallback.note);
      best = second;
      // A menu may take what was typed for a wish to leave, with only the start shown.
      question = second.question ?? (boardsShown(second, request, prepared.context.part) === 1 ? question : undefined);
    }
    const menu = question === undefined ? undefined : unanswered(question, best, request, prepared);
    // Once the answers are known, a failure is the program's own.
    if (!menu && !best.failure) question = undefined;
    prepared.context.memory?.faults.push(...(best.faults ?? []));
    return observationOf({ ...best, failure: menu ?? best.failure });
  };
  return { observe, attempt: (request, refusal) => run(request, { ...launchOptions, refusal }) };
}

function observationOf({ outcome, faults, excerpt, question, ...observation }: Run): Observation {
  return observation;
}
