import { expect, it } from 'vitest';
import { bind, holdsBoard } from '../../../src/languages/c/calls/bind.ts';

const int = { kind: 'integer', isConst: false, length: 0 };
const to = (item) => ({ ...int, kind: 'pointer', item });
const array = (length, item) => ({ ...int, kind: 'array', length, item });
const grid = to(to(int));
const size = { rows: 3, columns: 7 };
const declared = (types) => Object.entries(types).map(([name, type]) => ({ name, type })) as never;

it.each([
  [{ g: grid, m: int, n: int }, ['held'], ['held', 3, 7]],
  [{ w: int, h: int, g: grid }, ['held'], [7, 3, 'held']],
  [{ cells: to(int), num_cols: int, numRows: int }, ['held'], ['held', 7, 3]],
  [{ board: grid, boardSize: int, boardColSize: to(int) }, ['held'], ['held', 3, 7]],
  [{ a: grid, b: grid }, ['held'], ['held', 'blank']],
  [{ dst: grid, src: grid }, ['held'], ['blank', 'held']],
  [{ a: grid, b: to(to({ ...int, isConst: true })) }, ['held'], ['blank', 'held']],
  [{ g: grid, row: int, col: int, rows: int, cols: int }, ['held', 1, 2], ['held', 1, 2, 3, 7]],
  [{ g: grid, n: int, m: int, r: int, c: int }, ['held', 1, 2], ['held', 3, 7, 1, 2]],
  [{ g: grid, rows: int, cols: int, generations: int }, ['held'], undefined],
  [{ g: grid, xSize: int, ySize: int }, ['held'], undefined],
  [{ filename: to({ ...int, kind: 'character' }) }, ['held'], undefined],
  [{ rows: int, cols: int }, [5], undefined],
])('binds declaration %#', (types, given, expected) => {
  expect(bind(declared(types), given as never, size)).toEqual(expected);
});

it.each([
  [{ g: array(3, array(7, int)) }, false, true],
  [{ g: array(9, array(9, int)) }, true, false],
  [{ g: array(9, array(9, int)), rows: int, cols: int }, false, true],
  [{ g: array(5, array(5, int)), rows: int, cols: int }, false, false],
  [{ g: to(array(9, int)), rows: int }, false, false],
  [{ g: grid, n: int }, false, false],
  [{ g: grid }, false, false],
  [{ g: grid }, true, true],
])('knows whether declaration %# can hold a board', (types, isPromised, expected) => {
  const parameters = declared(types);
  expect(holdsBoard(parameters, bind(parameters, ['held'], size) ?? ['held'], size, isPromised)).toBe(expected);
});
