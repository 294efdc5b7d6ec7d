import type { Size } from './grid.ts';
import { Point } from './point.ts';

/** A step from a cell to one that touches it: rows down, then columns to the right. */
export type Offset = readonly [row: -1 | 0 | 1, column: -1 | 0 | 1];

/** Beyond the board lie dead cells, or the opposite side. Or its own outer cells are always dead, or never change. */
export const EDGES = ['dead', 'torus', 'dead-ring', 'frozen-ring'] as const;
export type Edges = (typeof EDGES)[number];

/** Each follows "a board that". */
export const EDGES_IN_WORDS: Readonly<Record<Edges, string>> = {
  dead: 'ends at its edges',
  torus: 'wraps round',
  'dead-ring': 'keeps its outer ring dead',
  'frozen-ring': 'never changes its outer ring',
};

// biome-ignore format: laid out as the cells lie
export const EIGHT_NEIGHBOURS: readonly Offset[] = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];

// biome-ignore format: laid out as the cells lie
export const FOUR_NEIGHBOURS: readonly Offset[] = [
           [-1, 0],
  [0, -1],          [0, 1],
           [ 1, 0],
];

/** On a torus each offset counts, even where two reach the same cell or the cell itself. */
export function neighboursOf(at: Point, offsets: readonly Offset[], { rows, columns }: Size, edges: Edges): Point[] {
  const points = offsets.map(([down, right]) => new Point(at.row + down, at.column + right));
  return edges === 'torus'
    ? points.map(({ row, column }) => new Point((row + rows) % rows, (column + columns) % columns))
    : points.filter(({ row, column }) => row >= 0 && row < rows && column >= 0 && column < columns);
}
