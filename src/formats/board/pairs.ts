import { emptyGrid, type Grid, MAX_SIDE, type Size, sizeName } from '../../life/grid.ts';
import { cellName } from '../../life/rule.ts';
import type { PairOrder, World } from '../../life/world.ts';
import { listed } from '../../support/words.ts';
import { Numbers, PAIRS_FORM } from './numbers.ts';
import { type Pattern, SIDE_LIMIT } from './pattern.ts';
import { fault, type Source } from './source.ts';

/** The handout's format: the cell type, the size, then a pair for each live cell. Lines matter no more than to a Scanner. */
export function readPairs(source: Source, world: World): Pattern {
  const numbers = new Numbers(source);
  const cellType = readCellType(source, numbers, world);
  const grid = emptyGrid(readSize(source, numbers));
  const { at } = numbers;
  readLiveCells(source, numbers, grid, world.order);
  return { grid, isBoard: true, at, cellType };
}

function readCellType(source: Source, numbers: Numbers, { cells }: World): number {
  if (!numbers.next()) throw fault(source, 0, 'the file holds no board', PAIRS_FORM);
  if (cells.has(numbers.value)) return Math.abs(numbers.value);
  const types = Array.from(cells, ([type, Kind]) => `${type} (${cellName(Kind)})`);
  throw fault(
    source,
    numbers.at,
    `unknown cell type ${numbers.spelt()}: expected ${listed(types, 'or')}`,
    `${PAIRS_FORM} A drawn board has no line of sizes.`,
  );
}

function readSize(source: Source, numbers: Numbers): Size {
  const readSide = (): number => {
    if (!numbers.next()) throw fault(source, numbers.at, 'the size is missing after the cell type', PAIRS_FORM);
    if (numbers.value >= 1 && numbers.value <= MAX_SIDE) return numbers.value;
    throw fault(source, numbers.at, `the size is ${numbers.spelt()}, but ${SIDE_LIMIT}`);
  };
  const rows = readSide();
  return { rows, columns: numbers.skipTimes() || startsWithColumns(numbers.rest()) ? readSide() : rows };
}

/** A third number that ends the first line is the columns, if whole pairs follow. Otherwise it starts a pair. */
function startsWithColumns(rest: Numbers): boolean {
  if (!rest.next() || rest.startsLine) return false;
  if (!rest.next() || !rest.startsLine) return false;
  let count = 1;
  while (rest.next()) count++;
  return count % 2 === 0;
}

function readLiveCells(source: Source, numbers: Numbers, grid: Grid, order: PairOrder): void {
  const [first, second] = order === 'row-first' ? (['row', 'column'] as const) : (['column', 'row'] as const);
  const indexPart = (axis: 'row' | 'column'): number => {
    const count = axis === 'row' ? grid.rows : grid.columns;
    if (numbers.value >= 0 && numbers.value < count) return numbers.value * (axis === 'row' ? grid.columns : 1);
    const cause = `${axis} ${numbers.spelt()} is off the ${sizeName(grid)} board, whose ${axis}s run from 0 to ${count - 1}`;
    throw fault(source, numbers.at, cause);
  };
  // One missing number puts every later pair astride two lines. The fault is where that began, not at the file's end.
  let astrideSince: number | undefined;
  while (numbers.next()) {
    const { at } = numbers;
    const index = indexPart(first);
    if (numbers.startsLine) astrideSince = undefined;
    if (!numbers.next())
      throw fault(source, astrideSince ?? at, `a pair is incomplete: a ${first} has no ${second}`, PAIRS_FORM);
    if (numbers.startsLine) astrideSince ??= at;
    grid.cells[index + indexPart(second)] = 1;
  }
}
