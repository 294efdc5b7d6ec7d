import { expect, test } from 'vitest';
import { Coverage } from '../../../../src/kinds/window/observe/coverage.ts';
import { history, type Laws } from '../../../../src/life/board.ts';
import { ConwayCell } from '../../../../src/life/conway-cell.ts';
import { emptyGrid, type Grid, valueAt } from '../../../../src/life/grid.ts';

const SIZE = { rows: 10, columns: 12 };
const OFFSETS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across] as const)).toSpliced(4, 1);

function designs(laws: Laws): Grid[] {
  const coverage = new Coverage(SIZE, laws, ['sides', 'corners', 'counts']);
  const boards: Grid[] = [];
  while (!coverage.isComplete && boards.length < 12) {
    const board = coverage.design(history(boards.at(-1) ?? emptyGrid(SIZE), 1, laws)[1] ?? emptyGrid(SIZE));
    coverage.add(board);
    boards.push(board);
  }
  expect(coverage.zones).toEqual([]);
  return boards;
}

test('designed boards show every corner that reads one neighbour in the place of another, or leaves it out', () => {
  const boards = designs({ cell: ConwayCell, edges: 'torus' });
  const slips = [0, 9].flatMap((row) =>
    [0, 11].flatMap((column) =>
      OFFSETS.flatMap((right) =>
        [...OFFSETS, undefined].flatMap((read) => (read === right ? [] : { row, column, right, read })),
      ),
    ),
  );
  const unseen = slips.filter(({ row, column, right, read }) =>
    boards.every((board) => {
      const at = ([down, across]: readonly [number, number]) =>
        valueAt(board, (row + down + 10) % 10, (column + across + 12) % 12);
      const count = OFFSETS.reduce((sum, offset) => sum + at(offset), 0);
      const lives = (neighbours: number) => neighbours === 3 || (neighbours === 2 && at([0, 0]) === 1);
      return lives(count) === lives(count - at(right) + (read ? at(read) : 0));
    }),
  );
  expect([slips.length, unseen]).toEqual([256, []]);
});

test('dead edges are covered in a few boards', () => {
  expect(designs({ cell: ConwayCell, edges: 'dead' }).length).toBeLessThan(9);
});

test('a board in which nothing happens covers no corner', () => {
  const coverage = new Coverage(SIZE, { cell: ConwayCell, edges: 'torus' }, ['corners']).add(emptyGrid(SIZE));
  expect(coverage.zones).toHaveLength(4);
});
