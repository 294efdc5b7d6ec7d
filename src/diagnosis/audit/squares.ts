import type { RunRequest } from '../../assignment/assignment.ts';
import { type Grid, gridOf, type Size, sameGrid, valueAt } from '../../life/grid.ts';
import type { Model } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';

/**
 * Whether a request catches a program that uses one length for both sides. Where that is the longer one it runs off
 * the board. Otherwise it steps a square at the top left, and at best leaves the rest dead.
 */
export function catchesSquare(request: RunRequest, length: keyof Size, model: Model, right: Simulation): boolean {
  const { grid } = request.start;
  const side = grid[length];
  if (side > Math.min(grid.rows, grid.columns)) return request.generations > 0;
  const resized = (from: Grid, size: Size): Grid =>
    gridOf(size, (row, column) => row < side && column < side && valueAt(from, row, column));
  const own = new Simulation(model, { ...request.start, grid: resized(grid, { rows: side, columns: side }) });
  return request.keep.some((turn) => turn > 0 && !sameGrid(resized(own.boardAt(turn), grid), right.boardAt(turn)));
}
