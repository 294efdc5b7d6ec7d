import type { RunRequest } from '../../assignment/assignment.ts';
import type { Grid } from '../../life/grid.ts';
import { Simulation } from '../../model/simulation.ts';
import { LARGE_BOARD } from '../effort.ts';
import { requestOf } from '../evidence/habits.ts';
import { differOn } from '../evidence/predict.ts';
import type { Fit } from '../fit/shortlist.ts';
import type { Inquiry } from '../inquiry.ts';
import { centred, inset, patchwork, QUIET_PATTERNS } from './boards.ts';

/** Whether the program is expected to get through a request without crashing. */
export type IsSafe = (request: RunRequest) => boolean;

/** A busy board that the program has never seen, as near to the edges as it can bear. */
export function freshRequest(
  inquiry: Inquiry,
  cellType: number,
  isSafe: IsSafe,
  length?: number,
): RunRequest | undefined {
  const { habits, random } = inquiry;
  const grid = patchwork(habits.size, random);
  const usual = habits.lengths[grid.cells.length > LARGE_BOARD || !habits.showsAll ? 1 : 2] ?? habits.lengths[0];
  for (const lines of [0, 1, 2, 3, 4]) {
    const request = requestOf({ grid: lines ? inset(grid, lines) : grid, cellType }, length ?? usual ?? 1, habits);
    if (isSafe(request)) return request;
  }
  return undefined;
}

/** A request on which the simplest fit and a rival differ; undefined if none is found, as when they are equivalent. */
export function splittingRequest(inquiry: Inquiry, best: Fit, rival: Fit, isSafe: IsSafe): RunRequest | undefined {
  const { habits, effort } = inquiry;
  const isLarge = habits.size.rows * habits.size.columns > LARGE_BOARD;
  const quiet = (cellType: number, pattern: Grid): RunRequest =>
    requestOf({ grid: centred(habits.size, pattern), cellType }, habits.lengths.at(-1) ?? 1, habits);
  const makers = habits.types.flatMap((type) => [
    ...Array.from({ length: isLarge ? 1 : 6 }, () => () => freshRequest(inquiry, type, isSafe)),
    ...(best.model.timing.stops === rival.model.timing.stops ? [] : QUIET_PATTERNS).map(
      (each) => () => quiet(type, each),
    ),
  ]);
  for (const make of makers) {
    const request = make();
    if (!request || !isSafe(request)) continue;
    effort.spendOnSteps(habits.size, 2 * request.generations);
    const [one, other] = [new Simulation(best.model, request.start), new Simulation(rival.model, request.start)];
    if (differOn(request, one, other, habits.media)) return request;
  }
  return undefined;
}
