import type { Part } from '../../../../assignment/assignment.ts';
import { placed } from '../../../../formats/board/pattern.ts';
import { history, type Laws } from '../../../../life/board.ts';
import {
  emptyGrid,
  type Grid,
  gridOf,
  livePoints,
  population,
  type Size,
  sameGrid,
  valueAt,
} from '../../../../life/grid.ts';
import { randomInteger, seededRandom } from '../../../../support/random.ts';
import { descriptionOf } from '../description.ts';

/** Where a board lies on a larger one. */
export interface Corner {
  readonly row: number;
  readonly column: number;
}

/** A lively board is clicked in, so it is no larger than this. */
const PATCH = 12;

/** Where the handout fixes no size, that of a case is one that the program must be able to take. */
export function usualSize({ world, cases, settings }: Part): Size {
  const isHandy = ({ rows, columns }: Size): boolean => Math.min(rows, columns) >= 8 && Math.max(rows, columns) <= 60;
  const words = descriptionOf(settings).arguments.join(' ');
  const given = cases.map(({ start }) => start.grid).filter((grid) => isHandy(grid) && canAskFor(words, grid));
  // An oblong shows rows and columns that are mixed up.
  const { rows, columns } = world.size ?? given[0] ?? { rows: 12, columns: words.includes('{columns}') ? 16 : 12 };
  return { rows, columns };
}

export function canAskFor(words: string, { rows, columns }: Size): boolean {
  return rows === columns || !words.includes('{size}');
}

/** At 10×10 with dead edges, the first of these goes on changing for over 200 generations. */
export function livelyBoard(size: Size, number = 0): Grid {
  const random = seededRandom(`lively ${1070 + number}`);
  return gridOf(size, (row, column) => row < PATCH && column < PATCH && random() < 0.45);
}

/**
 * Blocks stay as they are, even under most wrong rules, so it does not matter how soon a program starts to run. They
 * touch each side, and lie differently when the board is turned or flipped.
 */
export function boardOfBlocks(size: Size): Grid {
  const { rows, columns } = size;
  const random = seededRandom('blocks');
  const inside = Array.from({ length: 4 }, () =>
    [rows, columns].map((side) => randomInteger(random, 0, Math.max(0, side - 2))),
  );
  const corners = [[0, 0], [rows - 2, columns >> 1], [(rows >> 1) + 1, columns - 2], [0, 3], ...inside];
  const board = emptyGrid(size);
  for (const [row = 0, column = 0] of corners) {
    const at = (down: number, across: number): number =>
      ((row + down + rows) % rows) * columns + ((column + across + columns) % columns);
    const isFree = [-2, -1, 0, 1, 2, 3].every((down, _, all) => all.every((across) => !board.cells[at(down, across)]));
    if (!isFree || row < 0 || column < 0 || row + 2 > rows || column + 2 > columns) continue;
    for (const cell of [at(0, 0), at(0, 1), at(1, 0), at(1, 1)]) board.cells[cell] = 1;
  }
  return board;
}

/** The box round the live cells. */
export function trimmed(grid: Grid): Grid {
  const points = livePoints(grid);
  const span = (lines: readonly number[]): [number, number] => [
    lines.reduce((least, line) => Math.min(least, line), lines[0] ?? 0),
    lines.reduce((most, line) => Math.max(most, line), 0),
  ];
  const [[top, bottom], [left, right]] = [span(points.map(({ row }) => row)), span(points.map(({ column }) => column))];
  return cropped(grid, { rows: bottom - top + 1, columns: right - left + 1 }, { row: top, column: left });
}

export function cropped(grid: Grid, size: Size, corner: Corner): Grid {
  return gridOf(size, (row, column) => valueAt(grid, row + corner.row, column + corner.column));
}

/** A place on a larger board where a case goes just as it does on its own, under each of the laws that are accepted. */
export function placeFor(start: Grid, generations: number, size: Size, ...accepted: Laws[]): Corner | undefined {
  const [down, across] = [size.rows - start.rows, size.columns - start.columns];
  if (down < 0 || across < 0) return undefined;
  const corners = [down >> 1, 0, down].flatMap((row) => [across >> 1, 0, across].map((column) => ({ row, column })));
  const goesAlike = (corner: Corner, laws: Laws): boolean => {
    const own = history(start, generations, laws);
    return history(placed(start, size, corner) ?? start, generations, laws).every((grid, generation) => {
      const wanted = own[generation] ?? start;
      return population(grid) === population(wanted) && sameGrid(cropped(grid, start, corner), wanted);
    });
  };
  return corners.find((corner) => accepted.every((laws) => goesAlike(corner, laws)));
}
