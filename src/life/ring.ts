import type { Size } from './grid.ts';

/** Whether a cell is in the first or last row or column. */
export function liesOnRing({ rows, columns }: Size, row: number, column: number): boolean {
  return row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
}
