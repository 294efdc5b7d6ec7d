import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { graded, rightStep } from '../helpers/called.ts';
import { describeWith } from '../helpers/needs.ts';

const FUNCTION = { accepts: ['function'], function: { name: 'following' } };
const PROGRAM = { accepts: ['program'] };
const withLines = (settings, files, fixtures = {}) => graded(settings, files, fixtures, { lines: true });
const linesOf = ({ diagnosis }) => diagnosis?.places?.map(({ line }) => line);
const example = (...path) => readFileSync(packagePath('examples', ...path), 'utf8');

/** Makes the edits of a result, as a review page would. */
function mended(text, { diagnosis }) {
  const lines = text.split('\n');
  const changes = diagnosis.places.flatMap(({ line, edit }) => [{ line, ...edit }, ...(edit.others ?? [])]);
  for (const { line, before, after } of changes.sort((one, other) => other.line - one.line))
    expect(lines.splice(line - 1, before.split('\n').length, after).join('\n')).toBe(before);
  return lines.join('\n');
}

const python = `def around(grid, r, c):
    total = 0
    for i in range(r - 1, r + 2):
        for j in range(c - 1, c + 2):
            if 0 <= i < len(grid) and 0 <= j < len(grid[0]):
                total += grid[i][j]
    return total - grid[r][c]

def following(grid):
    new = [list(row) for row in grid]
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            n = around(grid, r, c)
            if n < 2 or n > 3:
                new[r][c] = 0
            elif n == 3:
                new[r][c] = 1
    return new
`;

describeWith(['python3'], 'the line of a Python function', () => {
  it('is found for each of two slips, with edits that mend it, and no score moves', async () => {
    const text = python.replace('n > 3', 'n > 4').replace('0 <= i', '0 < i');
    const result = await withLines(FUNCTION, { 'life.py': text });
    expect(result.diagnosis?.places).toMatchObject([
      { file: 'life.py', line: 5, kind: 'edges' },
      { file: 'life.py', line: 14, kind: 'rule', context: { firstLine: 12 } },
    ]);
    expect((await graded(FUNCTION, { 'life.py': mended(text, result) })).status).toBe('passed');
    expect(result.checks).toEqual((await graded(FUNCTION, { 'life.py': text })).checks);
  });

  it('is where a single grid is written, and the edit names the other lines that it needs', async () => {
    const text = python.replace(/ +new = .*\n/, '').replace(/\bnew\b/g, 'grid');
    const result = await withLines(FUNCTION, { 'life.py': text });
    expect(result.diagnosis?.places).toMatchObject([{ kind: 'update-order' }]);
    expect((await graded(FUNCTION, { 'life.py': mended(text, result) })).status).toBe('passed');
  });

  it("is the student's own behind an adapter", async () => {
    const settings = { accepts: ['adapter'], adapter: { file: 'adapter.py', uses: 'following' } };
    const adapter =
      'def run(student, grid, count, show):\n    for n in range(count):\n        grid = student.following(grid)\n        show(n + 1, grid)\n';
    const result = await withLines(
      settings,
      { 'life.py': python.replace('n > 3', 'n > 4') },
      { 'adapter.py': adapter },
    );
    expect(result.diagnosis?.places).toMatchObject([{ file: 'life.py', line: 14 }]);
  });

  it('is not guessed for a stub', async () => {
    const result = await withLines(FUNCTION, {
      'life.py': 'def following(g):\n    return [[0 for v in r] for r in g]\n',
    });
    expect([result.status, linesOf(result)]).toEqual(['failed', undefined]);
  });

  it('is that of a crash that no edit cures', async () => {
    const result = await withLines(FUNCTION, { 'life.py': 'def following(g):\n    raise NotImplementedError\n' });
    expect(result.diagnosis?.places).toMatchObject([{ line: 2, kind: 'crash' }]);
    expect(result.diagnosis?.places?.[0].edit).toBeUndefined();
  });

  it('never comes from a hidden case', async () => {
    const text = python.replace('    return new', '    assert len(grid) != 5\n    return new');
    const settings = { ...FUNCTION, cases: { five: { hidden: true } } };
    const result = await withLines(settings, { 'life.py': text }, { 'five.cells': 'O....\n'.repeat(5) });
    expect([result.lost, linesOf(result)]).toEqual([['five/text'], undefined]);
  });

  it.each([
    ['a missing colon', 'elif n == 3:', 'elif n == 3', 16],
    ['a missing bracket', 'around(grid, r, c)\n', 'around(grid, r, c\n', 13],
    ['a print of Python 2', '    return new', '    print "done"\n    return new', 18],
    ['a line that is indented too far', '    return new', '     return new', 18],
    ['a misspelt name', 'return total', 'return totl', 7],
  ])('comes with the score that one edit would give, for %s', async (_, right, wrong, line) => {
    const result = await withLines(FUNCTION, { 'life.py': python.replace(right, wrong) });
    expect(result.score).toBe(0);
    const cure = result.review?.find(({ cause }) => cause === 'one edit away');
    expect(cure?.message).toMatch(new RegExp(`life.py:${line} .* The score would be 2 of 2\\.$`));
  });
});

describeWith(['javac'], 'the line of Java', () => {
  it('is found in a method, past edits that do not compile or never end', async () => {
    const text = `class Life {${rightStep.java.replace('int r = 0; r <', 'int r = 1; r <')}}`;
    expect(linesOf(await withLines(FUNCTION, { 'Life.java': text }))).toEqual([10]);
  });

  it('is named with its cure where a constructor never makes its grid', async () => {
    const text = `class Life {
      int rows, columns;
      int[][] cells;
      Life(int[][] start) {
        rows = start.length;
        columns = start[0].length;
        for (int r = 0; r < rows; r++) cells[r] = start[r].clone();
      }
      void clear() { cells = new int[rows][columns]; }
      int[][] board() { return cells; }
      void step() { cells = Rules.following(cells); }
    }`;
    const settings = { accepts: ['object'], object: { class: 'Life', step: 'step', read: 'board' } };
    const { review } = await withLines(settings, {
      'Life.java': text,
      'Rules.java': `class Rules {${rightStep.java}}`,
    });
    expect(review?.find(({ cause }) => cause === 'one edit away')?.message).toContain('new int[rows][columns]');
  });

  it('is named with its cure where a semicolon is missing', async () => {
    const text = `class Life {${rightStep.java.replace('return n;', 'return n')}}`;
    const { review } = await withLines(FUNCTION, { 'Life.java': text });
    expect(review?.at(-1)?.message).toContain('change `return n` to `return n;`. The score would be 2 of 2.');
  });
});

describeWith(['gcc'], 'the line of other languages', () => {
  it('is found in a C program', async () => {
    const text = example('c', 'right', 'life.c').replace('r >= 0', 'r > 0');
    expect(linesOf(await withLines(PROGRAM, { 'life.c': text }))).toEqual([13]);
  });

  it('is found in a TypeScript function', async () => {
    const text = `export ${rightStep.javascript.replace('(g)', '(g: number[][])').replace('=== 2', '=== 1')}`;
    expect(linesOf(await withLines(FUNCTION, { 'life.ts': text }))).toEqual([3]);
  });
});
