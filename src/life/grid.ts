import type { Random } from '../support/random.ts';
import { Point } from './point.ts';

export const MAX_SIDE = 4096;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** One small number for each cell, row by row. For a generation's states, 0 is dead and 1 is alive. */
export interface Grid extends Size {
  readonly cells: Uint8Array;
}

export function emptyGrid({ rows, columns }: Size): Grid {
  return { rows, columns, cells: new Uint8Array(rows * columns) };
}

export function gridOf(size: Size, valueAt: (row: number, column: number) => number | boolean): Grid {
  const grid = emptyGrid(size);
  for (let row = 0, index = 0; row < size.rows; row++) {
    for (let column = 0; column < size.columns; column++) grid.cells[index++] = Number(valueAt(row, column));
  }
  return grid;
}

/** A grid from rows such as `'.@.'`, where `@` is alive. */
export function drawnGrid(...rows: string[]): Grid {
  return gridOf({ rows: rows.length, columns: rows[0]?.length ?? 0 }, (row, column) => rows[row]?.[column] === '@');
}

export function randomGrid(size: Size, probability: number, random: Random): Grid {
  return gridOf(size, () => random() < probability);
}

export function valueAt(grid: Grid, row: number, column: number): number {
  return grid.cells[row * grid.columns + column] ?? 0;
}

export function rowOf({ cells, columns }: Grid, row: number): Uint8Array {
  return cells.subarray(row * columns, (row + 1) * columns);
}

/** Each row as digits, such as `'010'`. */
export function digitRows(grid: Grid): string[] {
  return Array.from({ length: grid.rows }, (_, row) => rowOf(grid, row).join(''));
}

export function livePoints(grid: Grid): Point[] {
  const points: Point[] = [];
  grid.cells.forEach((value, index) => {
    if (value) points.push(pointAt(grid, index));
  });
  return points;
}

export function pointAt({ columns }: Size, index: number): Point {
  return new Point(Math.floor(index / columns), index % columns);
}

export function population({ cells }: Grid): number {
  let count = 0;
  for (let index = 0; index < cells.length; index++) if (cells[index]) count++;
  return count;
}

export function transposed(grid: Grid): Grid {
  return gridOf({ rows: grid.columns, columns: grid.rows }, (row, column) => valueAt(grid, column, row));
}

export function sameSize(one: Size, other: Size): boolean {
  return one.rows === other.rows && one.columns === other.columns;
}

export function sameGrid(one: Grid, other: Grid): boolean {
  return sameSize(one, other) && firstDifference(one, other) === undefined;
}

/** The first cell, in reading order, where two grids of one size differ. */
export function firstDifference(one: Grid, other: Grid): Point | undefined {
  for (let index = 0; index < one.cells.length; index++) {
    if (one.cells[index] !== other.cells[index]) return pointAt(one, index);
  }
  return undefined;
}

/** "5×7", rows first. */
export function sizeName({ rows, columns }: Size): string {
  return `${rows}×${columns}`;
}
