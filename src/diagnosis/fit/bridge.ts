import { borderSlips, EVERY_SIDE_SET } from '../../model/family.ts';
import { steppingOf } from '../../model/intended.ts';
import type { Stepping } from '../../model/model.ts';
import { errorMeasure, simplestOf } from './search.ts';
import type { Method } from './solve.ts';
import { leapsOf } from './transitions.ts';
import { type Clue, cluesIn, type Unknown, unrolled } from './unroll.ts';

/** Tracing one cell back takes nine times as long for each further step. */
const LONGEST_LEAP = 3;
const ROUNDS: readonly (readonly Unknown[])[] = [['nothing'], ['weights', 'rule']];

/** Derives steppings where every two boards are a few steps apart: weights or rule first, and then one edge mistake. */
export const bridge: Method = (task, effort) => {
  const intended = steppingOf(task.framing.baseline.model, task.type);
  const leaps = task.shownRuns.flatMap((shownRun) => leapsOf(task.framing, shownRun));
  const clues = cluesIn(leaps.filter(({ steps }) => steps <= LONGEST_LEAP));
  if (clues.length === 0) return [];
  const inner = clues.filter(({ isInner }) => isInner);
  const errorOf = errorMeasure(task, effort);
  const fits = (stepping: Stepping): boolean => !effort.isSpent && errorOf(stepping, 0) === 0;
  const solved = (from: readonly Clue[], round: readonly Unknown[]): Stepping[] =>
    round.flatMap((unknown) => (effort.isSpent ? [] : (unrolled(from, intended, unknown, effort) ?? [])));
  for (const round of ROUNDS) {
    const whole = solved(clues, round).filter(fits);
    if (whole.length > 0) return simplestOf(whole, intended);
    const bordered = solved(inner, round).flatMap((stepping) =>
      borderSlips(EVERY_SIDE_SET, intended)
        .map((slip) => slip(stepping))
        .filter(fits),
    );
    if (bordered.length > 0) return simplestOf(bordered, intended);
  }
  return [];
};
