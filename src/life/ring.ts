import { type Grid, gridOf, type Size, valueAt } from './grid.ts';
import type { Edges } from './neighbourhood.ts';

/** Whether the rule passes the outer cells by. */
export function hasRing(edges: Edges): boolean {
  return edges === 'dead-ring' || edges === 'frozen-ring';
}

/** Whether a cell is in the first or last row or column. */
export function liesOnRing({ rows, columns }: Size, row: number, column: number): boolean {
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}

/**
 * A board that may start under each of these laws. A dead ring is dead in generation 0 too: on a board with life in it,
 * right programs would differ, since one clears the ring and another leaves it be.
 */
export function startUnder(grid: Grid, laws: readonly { readonly edges: Edges }[]): Grid {
  if (!laws.some(({ edges }) => edges === 'dead-ring')) return grid;
  return gridOf(grid, (row, column) => !liesOnRing(grid, row, column) && valueAt(grid, row, column));
}

/** A board file can say only whether the board wraps, so one that does not suits a ring too. */
export function suitsEdges(ofFile: Edges | undefined, edges: Edges): boolean {
  return ofFile === undefined || (ofFile === 'torus') === (edges === 'torus');
}
