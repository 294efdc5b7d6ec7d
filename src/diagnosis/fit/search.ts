import type { ShownRun } from '../../judge/shown.ts';
import { complexityOf, steppingChanges } from '../../model/changes.ts';
import { inCells, withUpdate } from '../../model/edits.ts';
import { SWEEPS, slipsOf } from '../../model/family.ts';
import { steppingOf } from '../../model/intended.ts';
import type { Stepping } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';
import type { Effort } from '../effort.ts';
import { differingCells, leadingMedium, setUpFor } from '../evidence/frames.ts';
import { interiorsOf } from './interior.ts';
import type { Method, Task } from './solve.ts';
import { type FramedBoard, framesOf, isBlind, transitionsOf } from './transitions.ts';

const DEPTH = 4;
const WIDTH = 3;
const KEPT = 6;
/** A slip is followed further only if it leaves at most this share of the error. */
const PROGRESS = 0.9;
const SAMPLE_CELLS = 200;
const SAMPLE_FRAMES = 3;

interface Node {
  readonly stepping: Stepping;
  readonly error: number;
}

/**
 * Adds one slip at a time, following those that leave the fewest wrong cells. It is slower than `solve` and may miss,
 * but it needs no boards one step apart, and copes with states that are never shown: those between two passes, and
 * those beyond an open side.
 */
export const search: Method = (task, effort) => {
  const intended = steppingOf(task.framing.baseline.model, task.type);
  const slips = slipsOf(intended);
  const errorOf = errorMeasure(task, effort);
  const tried = new Set<string>();
  const visit = (stepping: Stepping, limit = Number.POSITIVE_INFINITY): Node[] => {
    const key = JSON.stringify(stepping);
    if (tried.has(key) || effort.isSpent) return [];
    tried.add(key);
    const error = errorOf(stepping, limit);
    return error <= limit ? [{ stepping, error }] : [];
  };
  const seeds = interiorsOf(transitionsOf(task.framing, task.shownRuns), intended, effort).slice(0, 1);
  // Over several steps an update in place leaves so much wrong that no one slip looks like progress.
  const swept = isBlind(task.framing, task.shownRuns)
    ? SWEEPS.slice(0, 2).map((each) => withUpdate(each)(intended))
    : [];
  const starts = [intended, ...(swept.length > 0 ? swept : seeds.map(({ stepping }) => stepping))];
  let nodes = starts.flatMap((stepping) => visit(stepping));
  for (let depth = 0; depth < DEPTH && nodes.every(({ error }) => error > 0); depth++) {
    nodes = nodes
      .slice(0, WIDTH)
      .flatMap(({ stepping, error }) => slips.flatMap((slip) => visit(slip(stepping), error * PROGRESS)))
      .sort((one, other) => one.error - other.error);
  }
  return simplestOf(
    nodes.flatMap(({ stepping, error }) => (error === 0 ? [stepping] : [])),
    intended,
  );
};

export function simplestOf(steppings: readonly Stepping[], intended: Stepping): Stepping[] {
  const complexity = (stepping: Stepping): number => complexityOf(steppingChanges(stepping, intended));
  return steppings.toSorted((one, other) => complexity(one) - complexity(other)).slice(0, KEPT);
}

/**
 * Counts wrong cells in a sample of early boards, where an error has had least time to spread; it stops counting past
 * `limit`. A stepping that gets the sample right scores below 1, and 0 if it gets every board right.
 */
export function errorMeasure(task: Task, effort: Effort): (stepping: Stepping, limit?: number) => number {
  const { framing, type, shownRuns } = task;
  const all = shownRuns.map((shownRun) => ({ shownRun, frames: framesOf(framing, shownRun) }));
  const sample: typeof all = [];
  let cells = 0;
  for (const { shownRun, frames } of all) {
    if (cells >= SAMPLE_CELLS) break;
    sample.push({ shownRun, frames: frames.filter(({ steps }) => steps > 0).slice(0, SAMPLE_FRAMES) });
    cells += shownRun.request.start.grid.cells.length;
  }
  const wrongIn = (stepping: Stepping, shownRun: ShownRun, frames: readonly FramedBoard[], limit: number): number => {
    const { model, start } = setUpFor(inCells(() => stepping, type)(framing.model), shownRun, framing.baseline);
    const simulation = new Simulation(model, start);
    let wrong = 0;
    for (const [at, { turn, grid }] of frames.entries()) {
      if (wrong > limit) break;
      const simulated = simulation.boardAt(turn, leadingMedium(shownRun));
      wrong += differingCells(simulated, grid) * 4 ** Math.max(0, SAMPLE_FRAMES - 1 - at);
    }
    effort.spendOnSteps(start.grid, simulation.steps + 1);
    return wrong;
  };
  return (stepping, limit = Number.POSITIVE_INFINITY) => {
    let error = 0;
    for (const { shownRun, frames } of sample) error += error > limit ? 0 : wrongIn(stepping, shownRun, frames, limit);
    if (error > 0) return error;
    const firstWrong = all.findIndex(({ shownRun, frames }) => wrongIn(stepping, shownRun, frames, 0) > 0);
    return firstWrong < 0 ? 0 : 1 / (firstWrong + 2);
  };
}
