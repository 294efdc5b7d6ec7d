import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../../src/assignment/settings/parse.ts';
import { lifecheck } from '../../helpers/command.ts';
import { courseWith } from '../../helpers/course.ts';
import { scratch } from '../../helpers/scratch.ts';

const FUNCTION = 'accepts: [function]\nfunction: { name: f }\n';
const idleKeys = (text: string) => readSettings(text, 'a.yaml').idle.map((line) => line.split(': ', 2).join(' '));

test.each([
  [`${FUNCTION}program: { run: ./life, python: python3 }`, ['a.yaml:3 program.run']],
  [`${FUNCTION}input: { format: grid, alive: "*" }`, ['a.yaml:3 input.format', 'a.yaml:3 input.alive']],
  ['accepts: [function]\nfunction: { name: f, load: read }\ninput: { format: grid, alive: "*" }', []],
  [`${FUNCTION}input: { format: pairs, via: argument }`, []],
  [`${FUNCTION}members: count(file)\nreference: { solution: s }\ninput: { format: grid }`, []],
  ['input: { alive: "*" }', ['a.yaml:1 input.alive']],
  ['window: { handout: conrad, delay: 1 }', ['a.yaml:1 window.delay']],
  ['world: { size: 9 }\ngenerated: { count: 1, largest: 9 }', ['a.yaml:2 generated.largest']],
  ['input: { alive: "*" }\nparts: { a: { input: { format: grid } }, b: {} }', []],
  ['input: { alive: "*" }\nparts: { a: {}, b: {} }', ['a.yaml:1 input.alive']],
  ['parts:\n  a: { input: { format: grid } }\n  b: { input: { dead: o } }', ['a.yaml:3 parts.b.input.dead']],
])('what has no effect in %j', (text, keys) => {
  expect(idleKeys(text)).toEqual(keys);
});

test.each(['deductions: { rule: 10% }', 'input: { ragged: true }'])(
  'a newer setting is refused at once: %s',
  (text) => {
    expect(() => readSettings(text, 'a.yaml')).toThrow(/^a.yaml:1: \S+: this has no effect. It counts only /);
  },
);

test('a stored course with an idle setting is graded with a warning, but neither updated nor exported', async () => {
  const cwd = await courseWith('generations: 1\ninput: { alive: "*" }\ncases: { blinker.txt: {} }');
  const told = /assignment.yaml:2: input.alive: this has no effect.*\n.*"blinker.txt" under "cases" sets nothing/;
  const graded = await lifecheck(['verify', '--outputs', 'expected/hw'], { cwd });
  expect(graded).toMatchObject({ code: 0, stderr: expect.stringMatching(told) });
  for (const command of [['update'], ['export', 'student', '--out', join(scratch(), 'out')]])
    expect(await lifecheck(command, { cwd })).toMatchObject({ code: 2, stderr: expect.stringMatching(told) });
});
