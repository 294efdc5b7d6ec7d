import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { rightStep } from '../helpers/called.ts';
import { lifecheck, run } from '../helpers/command.ts';
import { contentsOf } from '../helpers/course.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';
import { solvedCourse } from '../helpers/solved.ts';

const functions = `${rightStep.python}
def groups(g):
    left = {(r, c) for r, line in enumerate(g) for c, v in enumerate(line) if v}
    found = 0
    while left:
        found, todo = found + 1, [left.pop()]
        for r, c in todo:
            near = left & {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            left -= near
            todo += near
    return found
def show(g):
    for line in g: print("".join(".#"[v] for v in line))
def blank(rows, columns):
    return [[0] * columns for _ in range(rows)]
`;

describeWith(['python3'], 'other functions', () => {
  it('are compared with the solution, here and in the exports', async () => {
    const course = await solvedCourse(
      {
        accepts: ['function'],
        function: { name: 'following' },
        members: ['groups', 'show', 'blank(rows, columns)'],
        generated: { count: 1 },
        scoring: 'mistakes',
        checks: { 'member/groups': 3 },
      },
      { 'life.py': `# a private remark\n${functions}` },
    );
    expect(course.updated).toMatchObject({ code: 0, stderr: '' });

    const wrong = {
      'life.py': functions
        .replace('for j in (-1, 0, 1)}', 'for j in (-1, 0, 1) if not (i and j)}')
        .replace('def show', 'def display')
        .replace('    return [[0]', '    print("debugging")\n    return [[False]')
        .replace('== 3 or', 'in (3, 6) or'),
    };
    const { result, check, lost } = await course.grade(wrong);
    expect(lost.filter((id) => id.startsWith('member/'))).toEqual(['member/groups', 'member/show']);
    expect(check('member/groups')?.message).toMatch(
      /^On a 3×4 board with 2 live cells at .*gives 2, but it should give 1\.$/,
    );
    expect(check('member/show')).toMatchObject({ reason: 'missing' });
    expect(check('generated_1/text')).toBeDefined();
    expect(result.diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(['rule']);
    expect(result.deductions).toContainEqual(expect.objectContaining({ key: 'other', points: 4 }));

    const starter = scratch();
    expect((await lifecheck(['export', 'student', '--out', starter], { cwd: course.folder })).code).toBe(0);
    expect(Object.values(contentsOf(starter)).join()).not.toContain('a private remark');
    writeFiles(starter, wrong);
    const atHome = await run('node', ['.lifecheck/verify.mjs', '--check', 'member/*', '--reporter', 'json'], {
      cwd: starter,
    });
    expect(JSON.parse(atHome.stdout).checks.map(({ status }: { status: string }) => status)).toEqual([
      'failed',
      'failed',
      'passed',
    ]);

    const zip = join(scratch(), 'autograder.zip');
    await lifecheck(['export', 'gradescope', '--out', zip], { cwd: course.folder });
    expect(Object.keys(unzipSync(readFileSync(zip)))).toContain('lifecheck/solution/life.py');

    appendFileSync(join(course.folder, 'solution', 'life.py'), 'groups = len\n');
    const stale = await lifecheck(['verify', scratch(wrong)], { cwd: course.folder });
    expect(stale).toMatchObject({ code: 2, stderr: expect.stringContaining('the solution has changed') });
  });

  it('refuses one that cannot be compared', async () => {
    const { updated } = await solvedCourse(
      { function: { name: 'following' }, members: ['noise'] },
      { 'life.py': `${rightStep.python}import os\ndef noise(g): return os.urandom(8).hex()\n` },
    );
    expect(updated).toMatchObject({ code: 2, stderr: expect.stringContaining('noise(grid) does not answer alike') });
  });
});

const javascript = `${rightStep.javascript}
class Life {
  constructor(g) { this.g = g; }
  step() { this.g = following(this.g); }
  board() { return this.g; }
  living() { return this.g.flat().filter(Boolean).length; }
  flip(r, c) { this.g[r][c] = 1 - this.g[r][c]; }
  print() { for (const line of this.g) console.log(line.join(' ')); }
  static lives(alive, count) { return count === 3 || (alive && count === 2); }
}`;

const object = { class: 'Life', step: 'step', read: 'board' };

it('asks an object after steps, and does not charge a wrong step twice', async () => {
  const members = ['living', 'flip(row, column)', 'print', 'lives(alive, count)'];
  const course = await solvedCourse({ accepts: ['object'], object, members }, { 'life.js': javascript });
  expect(course.updated.stderr).toBe('');
  const only = ['--check', 'member/*'];
  expect((await course.grade({ 'life.js': javascript.replace('=== 3 || (v', '>= 3 || (v') }, only)).lost).toEqual([]);

  const slips = javascript
    .replace('living() { return', 'living() { return this.kept ??=')
    .replace('= 1 - this.g[r][c]', '= 1')
    .replace("join(' ')", "join('')")
    .replace('alive && count === 2', 'count === 2');
  const { result, check } = await course.grade({ 'life.js': slips }, only);
  expect(result.checks.map(({ message }) => message)).toEqual([
    expect.stringMatching(/with 1 live cell .* after 1 step, living\(\) gives 1, but it should give 0\.$/),
    expect.stringMatching(/flip\(\d, \d\) (leaves the wrong board|does not change the board)/),
    expect.stringContaining('print() prints the wrong answer.'),
    expect.stringContaining('lives(false, 2) gives 1, but it should give 0.'),
  ]);
  expect(check('member/print')?.detail).toMatch(/It should print:\n0 0 0 0\n.*It prints:\n0000\n/s);
});

const java = `import java.util.*;
public class Life {
  int[][] g;
  Life(int[][] g) { this.g = g; }
  void step() { g = following(g); }
  int[][] board() { return g; }
  Set<Integer> rowsInUse() {
    Set<Integer> rows = new HashSet<>();
    for (int r = 0; r < g.length; r++) for (int v : g[r]) if (v == 1) rows.add(r);
    return rows;
  }
  static void print(int[][] g) { for (int[] line : g) System.out.println(Arrays.toString(line)); }
  boolean isAlive(int r, int c) { return r >= 0 && g[r][c] == 1; }
${rightStep.java}}`;

describeWith(['java'], 'members in Java', () => {
  it('may be static, print, give a set, and take constants', async () => {
    const members = ['rowsInUse', 'print(grid)', 'isAlive(row, column)', 'isAlive(-1, 0)'];
    const course = await solvedCourse({ accepts: ['object'], object, members }, { 'Life.java': java });
    expect(course.updated.stderr).toBe('');
    const own = java.replace('Set<Integer> rowsInUse', 'Collection<Integer> rowsInUse').replace('r >= 0 && ', '');
    const { lost, check } = await course.grade({
      'Life.java': own.replace('return rows;', 'return new ArrayList<>(rows);'),
    });
    expect(lost).toEqual(['member/isAlive-2']);
    expect(check('member/isAlive-2')).toMatchObject({ reason: 'crashed', place: { file: 'Life.java', line: 13 } });
  });
});

describeWith(['python3', 'java'], 'a grid that a function gives', () => {
  const settings = {
    accepts: ['function'],
    function: { name: 'following' },
    members: ['blank(rows, columns)', 'copy'],
  };

  it.each([
    {
      file: 'life.py',
      code: (blank, copy) => `${rightStep.python}def blank(m, n): return ${blank}\ndef copy(g): return ${copy}`,
      right: ['[[0] * n for _ in range(m)]', '[row[:] for row in g]'],
      tied: ['[[0] * n] * m', 'g[:]'],
    },
    {
      file: 'life.js',
      code: (blank, copy) => `${rightStep.javascript}const blank = (m, n) => ${blank}, copy = (g) => ${copy};`,
      right: ['Array.from(Array(m), () => Array(n).fill(0))', 'g.map((row) => [...row])'],
      tied: ['Array(m).fill(Array(n).fill(0))', 'g'],
    },
    {
      file: 'Life.java',
      code: (blank, copy) => `import java.util.*; class Life {${rightStep.java}
  static int[][] blank(int m, int n) { return ${blank}; }
  static int[][] copy(int[][] g) { return ${copy}; } }`,
      right: ['new int[m][n]', 'Arrays.stream(g).map(int[]::clone).toArray(int[][]::new)'],
      tied: ['Collections.nCopies(m, new int[n]).toArray(new int[0][])', 'g.clone()'],
    },
  ])('needs rows of its own in $file', async ({ file, code, right, tied }) => {
    const course = await solvedCourse(settings, { [file]: code(...right) });
    const { check } = await course.grade({ [file]: code(...tied) }, ['--check', 'member/*']);
    expect(check('member/blank')?.message).toContain('rows are all the same list');
    expect(check('member/copy')?.message).toContain('the rows that it was given');
  });

  it('may reuse the rows of a grid that it changes, but not swap its sizes, even where all cases are square', async () => {
    const code = (rows, flipped) => ({
      'life.py': `${rightStep.python}def blank(m, n): return [[0] * ${rows}]\ndef flip(g): return ${flipped}`,
    });
    const course = await solvedCourse(
      { ...settings, members: ['blank(rows, columns)', 'flip'] },
      code('n for _ in range(m)', '[row[:] for row in g[::-1]]'),
      { 'crowded.cells': 'OO.\n.O.\n...\n' },
    );
    const { lost } = await course.grade(code('m for _ in range(n)', 'g.reverse() or g'));
    expect(lost).toEqual(['member/blank']);
  });
});
