import type { Trial } from '../../../assignment/assignment.ts';
import type { Observation } from '../../../submission/submission.ts';
import { FALLBACKS } from './fallbacks.ts';
import { type Bench, type Manner, runCase } from './run-case.ts';

/** A program that is simply wrong must not have every case run twice. */
const MOST_TRIES = 2;

/** Runs a case. When that fails, it tries the fallbacks, and keeps to any that works. */
export function observer(bench: Bench & { readonly notes: string[] }): (trial: Trial) => Promise<Observation> {
  let manner: Manner = {};
  const triesLeft = new Map(FALLBACKS.map((fallback) => [fallback, MOST_TRIES]));
  return async (trial) => {
    let best = await runCase(bench, trial, manner);
    for (const [fallback, left] of triesLeft) {
      if (left === 0 || !fallback.isWorthTrying(best, bench.site, manner)) continue;
      triesLeft.set(fallback, left - 1);
      const second = await runCase(bench, trial, { ...manner, ...fallback.manner });
      if (!fallback.worked(second)) continue;
      manner = { ...manner, ...fallback.manner };
      triesLeft.delete(fallback);
      bench.notes.push(fallback.note);
      best = second;
    }
    return best;
  };
}
