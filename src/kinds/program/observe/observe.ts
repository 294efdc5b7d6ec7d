import type { RunRequest } from '../../../assignment/assignment.ts';
import type { Observation } from '../../../submission/submission.ts';
import { FALLBACKS } from './fallbacks.ts';
import { type LaunchOptions, type Prepared, runCase } from './run-case.ts';

/** A program that is simply wrong must not have every case run twice. */
const MOST_TRIES = 2;

/** Runs a case. When that fails, it tries the fallbacks, and keeps to any that works. */
export function observer(
  prepared: Prepared & { readonly notes: string[] },
): (request: RunRequest) => Promise<Observation> {
  let launchOptions: LaunchOptions = {};
  const triesLeft = new Map(FALLBACKS.map((fallback) => [fallback, MOST_TRIES]));
  return async (request) => {
    let best = await runCase(prepared, request, launchOptions);
    for (const [fallback, left] of triesLeft) {
      if (left === 0 || !fallback.isWorthTrying(best, prepared.context, launchOptions)) continue;
      triesLeft.set(fallback, left - 1);
      const second = await runCase(prepared, request, { ...launchOptions, ...fallback.launchOptions });
      if (!fallback.worked(second)) continue;
      launchOptions = { ...launchOptions, ...fallback.launchOptions };
      triesLeft.delete(fallback);
      prepared.notes.push(fallback.note);
      best = second;
    }
    return best;
  };
}
