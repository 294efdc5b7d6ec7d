import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { versionNeeded } from '../../../src/languages/python/newer-python.ts';
import { parse } from '../../../src/languages/syntax.ts';
import { graded } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';

const SYNTAX = 'SyntaxError: invalid syntax';
const NAME = "NameError: name 'Board' is not defined";

test.each([
  ['match n:\n    case 3: pass', SYNTAX, 10],
  ['type Grid = list[int]', SYNTAX, 12],
  ['def first[T](all: list[T]): pass', SYNTAX, 12],
  ['class Grid[T]: pass', SYNTAX, 12],
  ['print(f"{"".join(row)}")', SYNTAX, 12],
  [String.raw`print(f"{'\n'.join(rows)}")`, SYNTAX, 12],
  ['def copy(old: list[Board]) -> Board: pass', NAME, 14],
  ['def copy(old: Board = Board()): pass', NAME, 0],
  [`print(f"{''.join(row)}", n=1, 2)`, SYNTAX, 0],
  ['print "hello"', SYNTAX, 0],
  ['print(f"{"".join(row)}"', SYNTAX, 0],
  ['return 1\ntype Grid = int', SYNTAX, 0],
])('%j with %s needs the minor version %i', async (text, error, version) => {
  expect(versionNeeded(await parse({ text: `${text}\n` }, 'python'), 1, error)).toBe(version);
});

const before314 = {
  name: 'a Python before 3.14',
  present: spawnSync('python3', ['-c', 'import sys; sys.exit(sys.version_info >= (3, 14))']).status === 0,
};

describeWith([before314], 'code for a newer Python waits for a person', () => {
  const object = { accepts: ['object'], object: { class: 'Life', step: 'step', read: 'board' } };
  test.each([
    ['a program', {}, 'import sys\ntry: sys.argv\nexcept KeyError, OSError: pass\n'],
    ['a class', object, 'class Life:\n    def step(self) -> Life: pass\n'],
  ])('%s', async (_, settings, text) => {
    expect((await graded(settings, { 'hw/life.py': text })).check('block/text')).toMatchObject({
      reason: 'needs-person',
      message: expect.stringContaining('needs Python 3.14'),
    });
  });
});
