import { describe, expect, it, vi } from 'vitest';
import { graded, numpy, rightStep } from '../../helpers/called.ts';
import { describeWith } from '../../helpers/needs.ts';

vi.mock('../../../src/diagnosis/diagnose.ts', () => import('../../helpers/no-diagnosis.ts'));

const settings = (own = {}, rest = {}) => ({ accepts: ['function'], function: { name: 'evolve', ...own }, ...rest });
const quick = { limits: { cpuSeconds: 0.3 } };

/** The body of `evolve` starts on line 2. */
const evolve = (body) => `def evolve(grid):\n    ${body.replaceAll('\n', '\n    ')}\n${rightStep.python}`;
const right = evolve('return following(grid)');
const grade = (text, own, rest) => graded(settings(own, rest), { 'life.py': text });

describeWith(['python3'], 'a Python function', () => {
  describe('is loaded', () => {
    it('past top-level statements that fail, prompt, exit or never end, with a note', async () => {
      const text = `assert evolve([[1]]) == [[1]]
size = int(input("Size? "))
exit()
import unittest
unittest.main()
while True:
    try:
        print("@lifecheck {}", input())
    except:
        pass
${right}`;
      const result = await grade(text, {}, quick);
      expect(result.status).toBe('passed');
      expect(result.notes).toEqual([
        "The top-level statement at life.py:1 failed (NameError: name 'evolve' is not defined), so lifecheck skipped it.",
        expect.stringContaining('life.py:2 failed (EOFError'),
        expect.stringContaining('life.py:3 tried to end the program'),
        'Further down, 2 more statements failed too.',
      ]);
    });

    it('from a file of any name and encoding, with helpers whose own tests fail, and not from the starter', async () => {
      const result = await graded(settings(), {
        'hw 6/Student One - life.py': Buffer.from('# Zo\xeb\r\nfrom rules import following as evolve\r\n', 'latin1'),
        'hw 6/rules.py': `assert False\n${rightStep.python}`,
      });
      expect(result.status).toBe('passed');
      const chosen = await graded(settings(), { 'a.py': 'def evolve(grid):\n    pass\n', 'b.py': right });
      expect(chosen.status).toBe('passed');
      expect(chosen.notes).toEqual(['b.py was graded, and not a.py, where the same name is defined.']);
    });

    it('with the imports that stand beside a missing one, or under the guard of its demonstration', async () => {
      const text = `import not_installed.plot as plt, copy
${evolve('return following(copy.deepcopy(loads(str(grid))))')}
if __name__ == "__main__":
    from json import loads
    evolve = None`;
      expect((await grade(text)).status).toBe('passed');
    });

    it('from a notebook with magics and a broken cell', async () => {
      const cells = ['%matplotlib inline\n!ls', 'notes to self', right].map((source) => ({
        cell_type: 'code',
        source: [source],
      }));
      const result = await graded(settings(), { 'hw.ipynb': JSON.stringify({ cells }) });
      expect(result.status).toBe('passed');
      expect(result.notes[0]).toContain('hw.ipynb:4 failed (SyntaxError');
    });

    it('under another accepted name, with further parameters, inside a class', async () => {
      const text = `class Solution:\n    def next_gen(self, rows, grid):\n        assert rows == len(grid)\n        return following(grid)\n${rightStep.python}`;
      const result = await grade(text, { name: ['evolve', 'nextGen(rows', 'grid)'] });
      expect(result.status).toBe('passed');
      expect(result.notes).toEqual(['next_gen was used in place of nextGen.']);
    });
  });

  it.each([
    ['booleans in tuples', 'return tuple(tuple(map(bool, row)) for row in following(grid))'],
    [
      'floats, while insisting on integers',
      'assert type(grid[0][0]) is int\nreturn [list(map(float, row)) for row in following(grid)]',
    ],
    ['nothing, having changed its argument', 'grid[:] = following(grid)'],
    ['a grid, and prints megabytes', 'print("x" * 3_000_000)\nreturn following(grid)'],
  ])('passes when it returns %s', async (_, body) => {
    expect((await grade(evolve(body))).status).toBe('passed');
  });

  it.each([
    ['a 2', 'return [[2 * v for v in row] for row in following(grid)]', 'evolve() gave 2 at row 1, column 1.'],
    ['ragged rows', 'return following(grid)[:-1] + [[0]]', 'evolve() gave 4 cells in row 0, but 1 in row 3.'],
    ['a padded grid', 'return [row + [0] for row in following(grid)]', '4×5'],
    [
      'digits as text',
      'return [list(map(str, row)) for row in following(grid)]',
      'gave the text "0" at row 0, column 0',
    ],
    ['a set', 'return {(1, 1)}', 'evolve() gave a value of type set.'],
    ['None, having printed the grid', 'print(following(grid))', 'returns nothing, and never changes its argument'],
  ])('fails even the still life when it returns %s', async (_, body, message) => {
    const result = await grade(evolve(body));
    expect(result.score).toBe(0);
    expect(result.check('block/text')).toMatchObject({ status: 'failed', message: expect.stringContaining(message) });
  });

  it('must return its grid, or leave it in place, where the settings say which', async () => {
    const inPlace = await grade(evolve('grid[:] = following(grid)'), { result: 'returned' });
    expect(inPlace.check('block/text')?.message).toContain('evolve() gave None.');
    expect((await grade(right, { result: 'in-place' })).check('block/text')?.message).toContain(
      'never changes its argument',
    );
  });

  it('is fed its own result, so that a reused buffer shows from the second step', async () => {
    const body = `out = buffers.setdefault(len(grid), [row[:] for row in grid])
for r in range(len(grid)):
    out[r] = following(grid)[r]
return out`;
    const result = await grade(`${evolve(body)}buffers = {}`);
    expect(result.check('crowded/text')?.firstDifference?.generation).toBe(2);
  });

  it('carries no state from one case to the next', async () => {
    const text = `${evolve('calls.append(1)\nassert len(calls) <= 3\nreturn following(grid)')}calls = []`;
    expect((await grade(text)).status).toBe('passed');
  });

  it.each([
    ['crashed', 'grid[99]', 'The code stopped at life.py:3 with IndexError: list index out of range.'],
    ['crashed', 'exit(0)', 'The code ended the program at life.py:3'],
    ['crashed', 'import os; os._exit(0)', 'The code ended the program (exit code 0).'],
    ['timeout', 'while True: pass', 'The code was still running at life.py:3'],
    ['memory-limit', 'bytearray(2 ** 32)', 'MB of memory at life.py:3'],
  ])('fails one case alone as %s on `%s`', async (reason, statement, message) => {
    const result = await grade(evolve(`if len(grid) == 4:\n    ${statement}\nreturn following(grid)`), {}, quick);
    expect(result.lost).toEqual(['block/text']);
    expect(result.check('block/text')).toMatchObject({ reason, message: expect.stringContaining(message) });
  });

  it('says why it cannot be called', async () => {
    expect((await grade('def evolve(grid)\n    pass')).check('block/text')).toMatchObject({
      reason: 'build-failed',
      detail: 'life.py:1: def evolve(grid)',
    });
    expect((await grade('# def evolve(grid):\ndef step(grid): pass')).check('block/text')).toMatchObject({
      reason: 'missing',
      message: 'No file defines the function evolve. The submission defines step.',
    });
    expect((await grade('def evolve(grid, size): pass')).check('block/text')?.message).toBe(
      'life.py has no evolve(grid). Its evolve takes 2 parameters.',
    );
  });

  describe('that imports a package which is not installed', () => {
    const text = `import not_installed\n${evolve('return not_installed.step(grid)')}`;

    it("is the set-up's fault if the package is allowed", async () => {
      await expect(grade(text, { packages: ['not_installed'] })).rejects.toMatchObject({
        name: 'SetupError',
        fix: expect.stringContaining('-m pip install not_installed'),
      });
    });

    it('goes to a person if the settings list no packages', async () => {
      // None in sys.modules makes an import fail, whatever is installed.
      const needing = `import sys\nsys.modules['scipy'] = None\nimport scipy\n${evolve('return scipy.step(grid)')}`;
      expect((await grade(needing)).check('block/text')).toMatchObject({ status: 'error', reason: 'needs-person' });
      expect((await grade(needing, { packages: ['numpy'] })).check('block/text')?.status).toBe('failed');
    });

    it("is the student's where the settings list others, and matters only if the function needs it", async () => {
      expect((await grade(text, { packages: ['numpy'] })).check('block/text')).toMatchObject({
        status: 'failed',
        detail: expect.stringContaining("No module named 'not_installed'"),
      });
      expect((await grade(`import not_installed\n${right}`)).status).toBe('passed');
    });
  });
});

describeWith(['python3', numpy], 'a Python function with numpy', () => {
  it('is not failed for a name that numpy has since removed', async () => {
    const result = await grade(`import numpy\n${evolve('return numpy.array(following(grid), dtype=numpy.int)')}`);
    expect(result.checks.filter(({ status }) => status === 'failed')).toEqual([]);
  });

  it('gets the type of array that the settings name, and may return any', async () => {
    const body = 'assert grid.dtype == bool\nreturn numpy.matrix(following(grid.astype(int).tolist()), dtype=float)';
    expect((await grade(`import numpy\n${evolve(body)}`, { argument: 'numpy-booleans' })).status).toBe('passed');
  });
});
