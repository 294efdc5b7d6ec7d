import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { randomGrid } from '../../life/grid.ts';
import { inCells, withUpdate } from '../../model/edits.ts';
import { ruleFlips, SWEEPS } from '../../model/family.ts';
import { steppingOf } from '../../model/intended.ts';
import { Simulation } from '../../model/simulation.ts';
import { LARGE_BOARD } from '../effort.ts';
import { busiestFirst } from '../evidence/frames.ts';
import { requestOf } from '../evidence/habits.ts';
import { differOn } from '../evidence/predict.ts';
import { reproduces } from '../evidence/reproduce.ts';
import type { Fit } from '../fit/shortlist.ts';
import type { Inquiry } from '../inquiry.ts';
import type { IsSafe } from './choose.ts';

const DENSITIES = [0.08, 0.15, 0.25, 0.35, 0.5, 0.65, 0.75, 0.85, 0.93];

/**
 * A fit takes whatever the evidence never put to the test for right: a count that no cell had, or the order of updates
 * on boards that die at once. This is the board that tests most of those, or undefined if there are none.
 */
export function doubtingRequest(
  { habits, random }: Inquiry,
  { model, baseline }: Fit,
  cellType: number,
  evidence: readonly ShownRun[],
  isSafe: IsSafe,
): RunRequest | undefined {
  // One fresh board of this size has met every count.
  if (habits.size.rows * habits.size.columns > LARGE_BOARD) return undefined;
  const type = model.builds[cellType] ?? cellType;
  const seen = busiestFirst(
    evidence.filter(({ request }) => model.builds[request.start.cellType] === type),
    ({ request }) => request.start.grid,
  );
  const doubts = [...ruleFlips(steppingOf(model, type)), ...SWEEPS.map(withUpdate)]
    .map((slip) => inCells(slip, type)(model))
    .filter((other) => JSON.stringify(other) !== JSON.stringify(model))
    .filter((other) => seen.every((shownRun) => reproduces(other, shownRun, baseline)));
  let most: { request?: RunRequest; settled: number } = { settled: 0 };
  for (const density of DENSITIES) {
    if (most.settled === doubts.length) break;
    const start = { grid: randomGrid(habits.size, density, random), cellType };
    const request = requestOf(start, habits.lengths[2] ?? habits.lengths[0] ?? 1, habits);
    if (!isSafe(request)) continue;
    const own = new Simulation(model, start);
    const settled = doubts.filter((other) => differOn(request, own, new Simulation(other, start), habits.media)).length;
    if (settled > most.settled) most = { request, settled };
  }
  return most.request;
}
