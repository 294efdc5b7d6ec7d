import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compareText } from '../../src/grader.ts';
import { builtCommand, lifecheck, run, verify } from '../helpers/command.ts';
import { courseWith } from '../helpers/course.ts';

const piped = (file: string, ...args: string[]) =>
  run('sh', ['-c', 'cat "$0" | "$@"', file, process.execPath, builtCommand, ...args]);

test('one text or picture is judged alone, whatever the course accepts', async () => {
  const course = await courseWith('accepts: [program]\npicture: { shown: required }');
  const golden = (name: string) => join(course, 'expected/hw/blinker', name);
  const named = ['--course', course, '--case', 'blinker', '--outputs'];
  const { code, result } = await verify([...named, golden('generations.txt')]);
  expect([code, ...result.checks.map(({ id }) => id)]).toEqual([0, 'blinker/text']);
  expect(result.notes).toEqual([expect.stringContaining('Only the text of blinker was judged')]);
  const picture = await piped(golden('generation-1.png'), 'verify', ...named, '-', '--generation', '1');
  expect([picture.code, picture.stdout]).toEqual([0, expect.stringContaining('Only the picture of generation 1')]);
  expect((await verify([...named, golden('generation-1.png'), '--generation', '2'])).code).toBe(1);
});

test('a case that several parts have is named with its part, and a title picks the run', async () => {
  const course = await courseWith('parts: { one: {}, two: { text: { title: Second } } }');
  const text = readFileSync(join(course, 'expected/hw/two/blinker/generations.txt'), 'utf8');
  await expect(compareText(text, 'blinker', { course })).rejects.toThrow('one/blinker or two/blinker');
  for (const output of [text, `First\n${text.replaceAll('@', '.')}\nSecond\n${text}`])
    expect((await compareText(output, 'two/blinker', { course })).staff.status).toBe('passed');
});

test.each([
  [['--generation', '1'], '--generation needs the picture'],
  [['--outputs', '-', '--watch'], 'cannot watch standard input'],
  [['--outputs', '-'], 'standard input: one output shows one case'],
])('verify %j is wrong usage', async (args, message) => {
  expect(await lifecheck(['verify', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('run - reads a board from standard input', async () => {
  const { stdout } = await piped('fixtures/classic/conway_blinker.txt', 'run', '-');
  expect(stdout.trimEnd()).toBe(readFileSync('expected/classic/conway_blinker/generations.txt', 'utf8').trimEnd());
  expect(await lifecheck(['run', '-'])).toMatchObject({ code: 2, stderr: expect.stringContaining('standard input') });
});
