import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Board, history, type Laws } from '../../src/life/board.ts';
import { Cell, State } from '../../src/life/cell.ts';
import { describeFate } from '../../src/life/fate.ts';
import { FredkinCell } from '../../src/life/fredkin-cell.ts';
import { drawnGrid, emptyGrid } from '../../src/life/grid.ts';
import { Phase } from '../../src/life/phase.ts';
import { cellClassFor } from '../../src/life/rule.ts';
import { rowsText } from '../../src/life/text.ts';
import { anyGrid, naiveStep } from './naive.ts';

function after(steps: number, rows: string, laws: Partial<Laws> = {}) {
  const board = new Board(drawnGrid(...rows.split(' ')), laws);
  board.step(steps);
  return rowsText(board.grid(), { alive: '@', dead: '.', separator: '' }).trim().replaceAll('\n', ' ');
}

describe('boards worked out on paper', () => {
  const torus = { edges: 'torus' } as const;
  const fredkin = { cell: FredkinCell };
  test.each<[string, number, string, string, Partial<Laws>?]>([
    ['a blinker turns', 1, '... @@@ ...', '.@. .@. .@.'],
    ['a block in a corner stays', 5, '@@. @@. ...', '@@. @@. ...'],
    ['a glider moves down and right', 4, '.@... ..@.. @@@.. ..... .....', '..... ..@.. ...@. .@@@. .....'],
    ['a full board keeps its corners', 1, '@@@ @@@ @@@', '@.@ ... @.@'],
    ['a blinker on a dead edge shrinks', 1, '@@@ ... ...', '.@. .@. ...'],
    ['a blinker turns across the seam', 1, '.@@@. ..... ..... .....', '..@.. ..@.. ..... ..@..', torus],
    ['the four corners are a block', 3, '@..@ .... .... @..@', '@..@ .... .... @..@', torus],
    ['a dead ring is dead from the start', 0, '@@@ @@@ @@@', '... .@. ...', { edges: 'dead-ring' }],
    ['nothing is born in a dead ring', 1, '..... .@@@. ..... .....', '..... ..@.. ..@.. .....', { edges: 'dead-ring' }],
    ['a frozen ring stays, and is counted', 1, '@@@ ... ...', '@@@ .@. ...', { edges: 'frozen-ring' }],
    ['a lone cell of side 1 dies', 1, '@', '.'],
    ['on a torus of side 1 a cell is its own eight neighbours', 1, '@', '.', torus],
    ['on a torus of side 2 a neighbour counts twice', 1, '@@ ..', '@@ ..', torus],
    ['three cells of side 2 make a block', 1, '@@ @.', '@@ @@'],
    ['a single row', 1, '@@@@.', '.@@..'],
    ['a Fredkin cell makes four', 1, '... .@. ...', '.@. @.@ .@.', fredkin],
    ['and then four further out', 2, '..... ..... ..@.. ..... .....', '..@.. ..... @...@ ..... ..@..', fredkin],
    ['a full Fredkin board keeps its sides', 1, '@@@ @@@ @@@', '.@. @.@ .@.', fredkin],
  ])('%s', (_, steps, start, end, laws) => expect(after(steps, start, laws)).toBe(end));
});

test('any rule on any board steps as the naive stepper does', () => {
  const counts = fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  const rules = fc.record({ birth: counts, survival: counts, diagonals: fc.boolean(), wraps: fc.boolean() });
  const property = fc.property(anyGrid, rules, (start, rule) => {
    const digits = (set: number[]) => set.filter((count) => rule.diagonals || count <= 4).join('');
    const cell = cellClassFor(`B${digits(rule.birth)}/S${digits(rule.survival)}${rule.diagonals ? '' : 'V'}`);
    const grids = history(start, 3, { cell, edges: rule.wraps ? 'torus' : 'dead' });
    const expected = [start];
    while (expected.length < 4) expected.push(naiveStep(expected.at(-1), rule));
    expect(grids.map(({ cells }) => cells.join(''))).toEqual(expected.map(({ cells }) => cells.join('')));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('the rows of any board print as their symbols joined', () => {
  const styles = fc.constantFrom(
    ['@', '.', ' '],
    ['1', '0', ''],
    ['■', '□', ', '],
    ['█', ' ', ''],
    ['on', 'off', '\t'],
  );
  const property = fc.property(anyGrid, styles, (grid, [alive, dead, separator]) => {
    const symbols = [...grid.cells].map((cell) => (cell ? alive : dead));
    const rows = Array.from({ length: grid.rows }, () => `${symbols.splice(0, grid.columns).join(separator)}\n`);
    expect(rowsText(grid, { alive, dead, separator })).toBe(rows.join(''));
  });
  fc.assert(property, { seed: 2 });
});

test("toString is the handout's text", () => {
  const board = new Board(drawnGrid('.@.', '.@.', '.@.'));
  board.step();
  expect(String(board)).toBe('generation 1:\n. . .\n@ @ @\n. . .\n');
});

test('phases tell each cell of two generations', () => {
  const board = new Board(drawnGrid('.@.', '.@.', '.@.'));
  const { DEAD, BORN, DIED, ALIVE } = Phase;
  expect([...board.phases().cells.slice(0, 3)]).toEqual([DEAD, BORN, DEAD]);
  board.step();
  expect([...board.phases().cells]).toEqual([DEAD, DIED, DEAD, BORN, ALIVE, BORN, DEAD, DIED, DEAD]);
});

test('a new kind of cell needs only its own class', () => {
  class FallingCell extends Cell {
    offsets = [[-1, 0]] as const;
    getNewState(liveNeighbors: number) {
      return liveNeighbors === 1 ? State.ALIVE : State.DEAD;
    }
  }
  expect(after(1, '@. .@ ..', { cell: FallingCell })).toBe('.. @. .@');
});

test("a cell's fate is told with its count", () => {
  expect(describeFate(drawnGrid('...', '@@@', '...'), 0, 2, new Board(drawnGrid('.')).laws)).toBe(
    'Row 0, column 2 is dead with 2 live neighbours, so it stays dead.',
  );
});

test.each([0, 4097])('a side of %i is refused', (rows) => {
  expect(() => new Board(emptyGrid({ rows, columns: 1 }))).toThrow('from 1 to 4096');
});
