import { expect, test } from 'vitest';
import { ruleName, ruleOf } from '../../../src/life/rule.ts';
import { drawing, read, refusal } from './reading.ts';

const rle = { name: 'b.rle' };

test.each([
  '#N Glider\n#C x = 9\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\nText after the end.\n',
  'x=3,y=3,rule=b3/s23\r\nbo$2b\r\no$3\r\no\r\n',
  'X = 3, Y = 3, Rule = 23/3\n.A$2.A$3A!',
  'x = 0, y = 0, rule = Life\nbo$2bo$3o$!',
  'x = 2, y = 1\nbo$2bo$3o!',
  'bo$2bo$3o!',
])('reads the glider %j, whatever the file is called', (content) => {
  expect(drawing(content, rle)).toBe('.@./..@/@@@');
  expect(drawing(content)).toBe('.@./..@/@@@');
});

test('keeps the margins of the header’s box, and counts of rows', () => {
  expect(drawing('x = 3, y = 4\no2$o!', rle)).toBe('@../.../@../...');
});

test('takes the size and the edges from :T and :P, width first', () => {
  expect(drawing('x = 1, y = 1, rule = B3/S23:T4,3\no!', rle)).toBe('..../..@./....');
  expect(read('x = 1, y = 1, rule = B3/S23:T4,3\no!', rle).edges).toBe('torus');
  expect(read('x = 1, y = 1, rule = B3/S23:p4\no!', rle)).toMatchObject({ edges: 'dead', grid: { rows: 4 } });
  expect(read('x = 1, y = 1, rule = B3/S23\no!', rle).edges).toBeUndefined();
});

test('places a pattern by #CXRLE, but only on a board with edges', () => {
  expect(drawing('#CXRLE Pos=-2,1 Gen=4\nx = 2, y = 1, rule = B3/S23:P4,3\n2o!', rle)).toBe('..../..../@@..');
  expect(drawing('#CXRLE Pos=-200,1\nx = 2, y = 1\n2o!', rle)).toBe('@@');
});

test('picks the cell type by the rule, and takes another rule only when asked to', () => {
  const highLife = 'x = 1, y = 1, rule = B36/S23\no!';
  expect(read('x = 1, y = 1, rule = B13/S13V\no!', rle)).toMatchObject({ cellType: 1 });
  expect(refusal(highLife, rle)).toBe(
    "b.rle:1: the rule is B36/S23, but this assignment's cells are Conway or Fredkin.",
  );
  const { cell } = read(highLife, { ...rle, anyRule: true });
  expect(cell && ruleName(ruleOf(cell))).toBe('B36/S23');
});

test.each([
  ['#C nothing\n', ':1: the file holds no board'],
  ['#C\nx = three\no!', ':2: the header is "x = three"'],
  ['x = 5000, y = 1\no!', ':1: the pattern is too large'],
  ['x = 1, y = 1\n99999999999o!', ':2: this run is too long'],
  ['x = 1, y = 1\n4096$o!', ':2: the pattern is too large'],
  ['x = 1, y = 1\no$\nz!', ':3: "z" is not RLE'],
  ['x = 1, y = 1\no$3\n', ':2: the count 3 has no cell after it'],
  ['x = 1, y = 1, rule = WireWorld\no!', ':1: unknown rule "WireWorld"'],
  ['x = 1, y = 1, rule = B3/S23:K4*,4\no!', 'a Klein bottle'],
  ['x = 1, y = 1, rule = B3/S23:C4,4\no!', 'a cross-surface'],
  ['x = 1, y = 1, rule = B3/S23:S4\no!', 'a sphere'],
  ['x = 1, y = 1, rule = B3/S23:T4+1,4\no!', 'a shifted torus'],
  ['x = 1, y = 1, rule = B3/S23:T0,4\no!', 'infinite in one direction'],
  ['x = 1, y = 1, rule = B3/S23:T9000,4\no!', 'the board is too large'],
  ['x = 3, y = 1, rule = B3/S23:T2,2\n3o!', 'the 1×3 pattern does not fit on a 2×2 board'],
  ['#CXRLE Pos=2,0\nx = 1, y = 1, rule = B3/S23:T4,4\no!', ':2: #CXRLE Pos puts live cells off the 4×4 board'],
])('refuses %j', (content, message) => {
  expect(refusal(content, rle)).toContain(message);
});

test('reads x and y as live cells, but not as the start of a many-state tag', () => {
  expect(drawing('x = 4, y = 2, rule = B3/S23\nbx2y$yb!')).toBe('.@@@/@...');
  expect(drawing('xby$2x!')).toBe('@.@/@@.');
  expect(refusal('x = 2, y = 1\nxA!')).toContain('"x" is not RLE');
});
