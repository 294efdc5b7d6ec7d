import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardFileText, inputText, rleText } from '../../../src/formats/board/write.ts';
import { history } from '../../../src/life/board.ts';
import { drawnGrid, randomGrid } from '../../../src/life/grid.ts';
import { lawsOf } from '../../../src/life/world.ts';
import { seededRandom } from '../../../src/support/random.ts';
import { run } from '../../helpers/command.ts';
import { describeWith } from '../../helpers/needs.ts';
import { scratch } from '../../helpers/scratch.ts';
import { read, world } from './reading.ts';

const side = fc.integer({ min: 1, max: 40 });
const starts = fc
  .tuple(side, side, fc.constantFrom(0, 0.05, 0.5, 1), fc.constantFrom(0, 1))
  .map(([rows, columns, density, cellType]) => ({
    grid: randomGrid({ rows, columns }, density, seededRandom(`${rows} ${columns}`)),
    cellType,
  }));

test('a board file reads back as the same board, in either order', () => {
  fc.assert(
    fc.property(starts, fc.constantFrom('row-first', 'column-first'), (start, order) => {
      expect(read(boardFileText(start, order), { world: { ...world, order } })).toEqual(start);
    }),
    { seed: 1 },
  );
});

test('RLE reads back as the same board, in lines of 70 characters at most', () => {
  fc.assert(
    fc.property(starts, fc.constantFrom('dead', 'torus'), (start, edges) => {
      const text = rleText(start, lawsOf({ ...world, edges }, start.cellType));
      expect(read(text)).toEqual({ ...start, edges });
      expect(text).not.toMatch(/.{71}/);
    }),
    { seed: 1 },
  );
});

const style = { format: 'pairs', alive: '*', dead: '-', separator: '' } as const;

test.each([
  [['.@', '..'], {}, '1 2\n0 1\n'],
  [['..@'], {}, '1 1 3\n0 2\n'],
  [['..@'], { header: '' }, '0 2\n'],
  [['@.@'], { header: '{rows}\n{columns}\n{population} {generations}\n' }, '1\n3\n2 7\n0 0\n0 2\n'],
  [['.@', '..'], { format: 'grid' }, '-*\n--\n'],
  [['.@', '..'], { format: 'grid', header: '{size}', separator: ' ' }, '2\n- *\n- -\n'],
] as const)('writes %j as input in the style %j', (rows, changes, text) => {
  const request = { start: { grid: drawnGrid(...rows), cellType: 1 }, generations: 7 };
  expect(inputText(request, { ...style, ...changes }, 'row-first')).toBe(text);
});

test('hands over a verbatim fixture untouched', () => {
  const request = { start: { grid: drawnGrid('@'), cellType: 0 }, generations: 1, verbatim: '1\n1\n7' };
  expect(inputText(request, style, 'row-first')).toBe(request.verbatim);
});

describeWith(['bgolly'], 'beside Golly', () => {
  // Golly crops what it writes, so the patterns are ones whose next generation still touches every edge.
  test.each([
    ['our own RLE', rleText({ grid: drawnGrid('@@..@@', '@@..@.', '......', '.@@.@@', '@@..@@') }, lawsOf(world, 0))],
    ['a pattern centred with odd margins', 'x = 3, y = 3, rule = B13/S13V:P4,4\n3o$obo$2o!'],
    ['a pattern placed by #CXRLE', '#CXRLE Pos=-2,-2\nx = 3, y = 3, rule = B13/S13V:P4,4\n3o$obo$b2o!'],
  ])('%s steps to the same board', async (_, text) => {
    const cwd = scratch({ 'in.rle': text });
    await run('bgolly', ['-q', '-q', '-m', '1', '-o', 'out.rle', 'in.rle'], { cwd });
    const { grid, cellType } = read(text);
    const theirs = read(readFileSync(join(cwd, 'out.rle'), 'utf8').replace(/:P.*/, ''));
    expect(theirs.grid).toEqual(history(grid, 1, lawsOf(world, cellType))[1]);
  });
});
