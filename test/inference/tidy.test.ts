import { expect, test } from 'vitest';
import { inputFile } from '../../src/assignment/input.ts';
import { type Draft, partFor } from '../../src/inference/draft.ts';
import { boardUnder, firstProbe } from '../../src/inference/laws.ts';
import type { Output, Runner } from '../../src/inference/program/built.ts';
import { tidy } from '../../src/inference/program/tidy.ts';

const start = firstProbe({ rows: 9, columns: 9 });
const style = { alive: 'X', dead: '+', separator: '', header: '' };

/** Tidies the input of a program that prints its last board, and heeds only what `read` takes from its file's numbers. */
async function tidied(input: Draft['input'], read: (numbers: number[]) => { steps?: number; rule?: string }) {
  const run: Runner = async (draft, request) => {
    const numbers = String(inputFile(request, partFor(draft)).content).match(/-?\d+/g) ?? [];
    const { steps = request.generations, rule = 'B3/S23' } = read(numbers.map(Number));
    const board = boardUnder(start, { rule, edges: 'dead' });
    board.step(steps);
    const cells = Array.from(board.grid().cells, (cell) => (cell ? 'X' : '+')).join('');
    const places: Output['places'] = new Map([['stdout', Buffer.from(cells.replace(/.{9}/g, '$&\n'))]]);
    return { places } as Output;
  };
  const { draft, guesses } = await tidy(
    run,
    { draft: { input }, reading: { from: 'stdout', style, boards: [] } },
    start,
    false,
  );
  return { ...draft.input, guesses };
}

test('a first number that picks the rule is the type, and no size', async () => {
  const input = await tidied({ format: 'pairs', header: '{rows} {columns}' }, ([type]) => ({
    rule: type ? 'B36/S23' : 'B3/S23',
  }));
  expect(input.header).toBe('{type} {size}');
});

test('an unknown number that counts the generations is named so, and dead cells look as they are printed', async () => {
  const grid = { format: 'grid', alive: 'X', dead: '.', separator: '' } as const;
  const input = await tidied({ ...grid, header: '1', footer: '{generations}' }, ([steps]) => ({ steps }));
  expect(input).toEqual({ ...grid, dead: '+', header: '{generations}', guesses: [] });
});

test('a number that stays unknown is owned up to', async () => {
  const input = await tidied({ format: 'pairs', header: '{size} {generations} 1' }, ([, steps]) => ({ steps }));
  expect(input).toMatchObject({ header: '{size} {generations} 1', guesses: [expect.stringContaining('always 1')] });
});

test.each([
  ['{size} {population}', undefined],
  ['{size}', '-1 -1'],
])('under the header %s, the end mark of the pairs is %s', async (header, footer) => {
  expect((await tidied({ format: 'pairs', header, footer: '-1 -1' }, () => ({}))).footer).toBe(footer);
});
