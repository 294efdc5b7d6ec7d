import { describe, expect, it } from 'vitest';
import type { PartOutline } from '../../src/assignment/assignment.ts';
import { partSettings } from '../../src/assignment/settings/schema.ts';
import { readingsOf } from '../../src/assignment/settings/world.ts';
import { judgeSymbols } from '../../src/judge/judge-symbols.ts';
import { emptyGrid } from '../../src/life/grid.ts';
import type { Verdict } from '../../src/result/verdict.ts';

const header = 'Generation = {generation}, Population = {population}.';
const first =
  '*** Life<FredkinCell> 2x4 ***\n\nGeneration = 0, Population = 2.\n-9--\n--0-\n\nGeneration = 5, Population = 3.\n-+-1\n--2-\n';
const second = '*** Life<Cell> 1x2 ***\n\nGeneration = 0, Population = 1.\n*-\n';
const golden = `${first}\n${second}`;

function judge(text: string, own = {}, expected = golden): Verdict {
  const settings = partSettings.parse({ text: { header, dead: '-', ...own } });
  const readings = readingsOf(settings.world);
  const part: PartOutline = { settings, world: readings[0], readings, fixturesFolder: '', expectedFolder: '' };
  const start = { grid: emptyGrid({ rows: 1, columns: 1 }), cellType: 0 };
  return judgeSymbols({ text }, { name: 'case', start, generations: 0, keep: [0] }, expected, part);
}

describe('boards that are compared as symbols', () => {
  it.each([
    ['the golden', golden],
    ['no empty lines, so that a title of four words touches a board four wide', golden.replaceAll('\n\n', '\n')],
    ['Windows line ends and trailing spaces', golden.replaceAll('\n', ' \r\n')],
    ['headers without a full stop', golden.replaceAll('.\n', '\n')],
    ['chatter', golden.replace('--0-\n', '--0-\n==========\nworking...\n')],
    ['every number one higher', golden.replace('= 5', '= 6').replaceAll('Generation = 0', 'Generation = 1')],
  ])('pass as %s', (_, text) => {
    expect(judge(text)).toMatchObject({ message: '3 boards are right.' });
    expect(judge(text).reason).toBeUndefined();
  });

  it("pass with a further run of the student's own, unless the text must be exact", () => {
    expect(judge(golden + second).reason).toBeUndefined();
    expect(judge(golden + second).notes).toEqual([expect.stringContaining('1 more run')]);
    expect(judge(golden + second, { strict: true }).reason).toBe('layout');
  });

  it.each([
    [
      'mismatch',
      'Run 1 of 2: Generation 5 differs in 1 cell, first at row 1, column 2',
      golden.replace('--2-', '--3-'),
    ],
    ['mismatch', 'Run 2 of 2: Generation 0 differs', golden.replace('\n*-', '\n2-')],
    ['mismatch', 'Run 2 of 2: Generation 0 is missing', first],
    ['mismatch', 'Generation 5 is missing', golden.replace('= 5', '= 4')],
    ['mismatch', 'Generation 5 has rows of different lengths', golden.replace('-+-1', '-10-1')],
    ['mismatch', 'Generation 0 has rows of different lengths', golden.replace('--0-\n', '--0-\n--\n')],
    ['mismatch', 'is 3×4', golden.replace('--0-\n', '--0-\n----\n')],
    ['layout', 'A header reads "Generation = 5, Population = 4."', golden.replace('= 3', '= 4')],
    ['layout', 'should not have spaces', golden.replace('\n*-', '\n* -')],
    ['layout', '1 board is printed in addition to', `${golden}\nGeneration = 1, Population = 0.\n.-\n`],
    ['unreadable', 'no board', 'Cannot open the file\n'],
    ['no-output', 'No board', '\n'],
  ])('fail as %s: %s', (reason, message, text) => {
    expect(judge(text)).toMatchObject({ reason, message: expect.stringContaining(message) });
  });

  it('pair up in order where there are no headers', () => {
    expect(judge('01\n--\n\n12\n--\n', { header: '' }, '01\n--\n\n12\n--\n').reason).toBeUndefined();
    expect(judge('12\n--\n\n01\n--\n', { header: '' }, '01\n--\n\n12\n--\n').reason).toBe('mismatch');
  });

  it('keep their places where a dead cell is a space', () => {
    const blank = (rows: string): string => `Generation = 0, Population = 2.\n${rows}`;
    expect(judge(blank(' 1\n2\n'), { dead: ' ' }, blank(' 1 \n2  \n   \n')).reason).toBeUndefined();
    expect(judge(blank('1\n 2\n'), { dead: ' ' }, blank(' 1 \n2  \n   \n')).reason).toBe('mismatch');
  });

  it("are never the student's fault when the golden cannot be read", () => {
    expect(judge(golden, { header: 'Round {generation}' }, '--\n').reason).toBe('grader-fault');
  });
});
