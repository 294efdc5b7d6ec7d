import type { RunRequest } from '../../assignment/assignment.ts';
import { emptyGrid, type Grid } from '../../life/grid.ts';
import { startUnder } from '../../life/ring.ts';
import { withMargins } from '../../model/geometry.ts';
import { type Habits, requestOf } from '../evidence/habits.ts';

/** Whether a request still shows what is being looked for. */
export type Shows = (request: RunRequest) => boolean | Promise<boolean>;

type Bounds = Pick<Habits, 'isSizeFixed' | 'lengths' | 'showsAll' | 'readings'>;

/** On a smaller board every cell is at an edge, and a learner cannot see the neighbourhood. */
export const SMALLEST_SIDE = 3;

/** Takes generations, lines and live cells away for as long as the request still shows it. */
export async function shrink(
  request: RunRequest,
  shows: Shows,
  habits: Bounds,
  mayGoOn = (): boolean => true,
): Promise<RunRequest> {
  let smallest = request;
  const firstOf = async (candidates: Iterable<RunRequest>): Promise<boolean> => {
    for (const candidate of candidates) {
      if (!mayGoOn()) break;
      if (!(await shows(candidate))) continue;
      smallest = candidate;
      return true;
    }
    return false;
  };
  for (let before: RunRequest | undefined; before !== smallest; ) {
    before = smallest;
    await firstOf(shorter(smallest, habits));
    while (!habits.isSizeFixed && (await firstOf(onGrids(smallest, cropped(smallest.start.grid), habits)))) {}
    while (await firstOf(onGrids(smallest, thinned(smallest.start.grid), habits))) {}
  }
  return smallest;
}

function shorter({ start, generations }: RunRequest, habits: Bounds): RunRequest[] {
  return habits.lengths.filter((length) => length < generations).map((length) => requestOf(start, length, habits));
}

function* onGrids(request: RunRequest, grids: Iterable<Grid>, { readings }: Bounds): Generator<RunRequest> {
  for (const grid of grids)
    yield { ...request, name: 'probe', start: { ...request.start, grid: startUnder(grid, readings) } };
}

/** Rows and columns go together, so that a square board stays square. Large cuts come first. */
function* cropped(grid: Grid): Generator<Grid> {
  const spare = Math.min(grid.rows, grid.columns) - SMALLEST_SIDE;
  for (let lines = spare; lines > 0; lines >>= 1) {
    for (const [top, left] of [
      [0, 0],
      [lines, lines],
      [0, lines],
      [lines, 0],
    ] as const) {
      yield withMargins(grid, { top: -top, left: -left, bottom: top - lines, right: left - lines });
    }
  }
}

/** The board without half of its live cells, then without a quarter, and so on down to one. */
function* thinned(grid: Grid): Generator<Grid> {
  const live: number[] = [];
  for (let index = grid.cells.indexOf(1); index >= 0; index = grid.cells.indexOf(1, index + 1)) live.push(index);
  for (let count = Math.max(1, live.length >> 1); count > 0; count >>= 1) {
    for (let first = 0; first < live.length; first += count) {
      const thinner = emptyGrid(grid);
      for (const index of live.toSpliced(first, count)) thinner.cells[index] = 1;
      yield thinner;
    }
  }
}
