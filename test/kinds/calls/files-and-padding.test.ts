import { describe, expect, test } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';

const drawn = { format: 'grid', alive: '1', dead: '0' };
const PADDED_STEP = `${rightStep.python}
def advance(g):
    inner = following([line[1:-1] for line in g[1:-1]])
    return [[0] * len(g[0])] + [[0] + line + [0] for line in inner] + [[0] * len(g[0])]
`;

describe('a call that takes a file', () => {
  const pond = (start: string) => `${rightStep.python}
class Pond:
    def ${start}(self, path):
        self.cells = [[int(word == 'true') for word in line.split()] for line in open(path)]
    def advance(self):
        self.cells = following(self.cells)
`;
  const input = { format: 'grid', alive: true, dead: false, separator: ' ' };
  const object = { class: 'Pond', step: 'advance', read: 'cells' };

  test.each([
    ['__init__', { construct: '(file)' }],
    ['open_file', { construct: '()', load: 'openFile' }],
  ])('may be %s of a class', async (start, own) => {
    const settings = { accepts: ['object'], object: { ...object, ...own }, input };
    expect((await graded(settings, { 'work/pond.py': pond(start) })).status).toBe('passed');
  });

  test('may be the step itself, which then reads its own last board', async () => {
    const code = `${rightStep.javascript}
const next = (path) => following(require('fs').readFileSync(path, 'utf8').trim().split('\\n').map((line) => [...line].map(Number)));`;
    const settings = { accepts: ['function'], function: { name: 'next(file)' }, input: drawn };
    expect((await graded(settings, { 'life.js': code })).status).toBe('passed');
  });

  test('may be a Java method that reads a ragged file into an array with a ring', async () => {
    const code = `import java.util.*;
class Life {${rightStep.java}
  static int[][] read(Scanner in) {
    List<String> lines = new ArrayList<>();
    while (in.hasNextLine()) lines.add(in.nextLine());
    if (lines.stream().map(String::length).distinct().count() == 1 && lines.size() == 4) throw new Error("not ragged");
    int[][] g = new int[lines.size() + 2][lines.stream().mapToInt(String::length).max().getAsInt() + 2];
    for (int r = 0; r < lines.size(); r++)
      for (int c = 0; c < lines.get(r).length(); c++) g[r + 1][c + 1] = lines.get(r).charAt(c) - '0';
    return g;
  }
  static int[][] advance(int[][] g) {
    int[][] all = following(g), next = new int[g.length][g[0].length];
    for (int r = 1; r < g.length - 1; r++) System.arraycopy(all[r], 1, next[r], 1, g[0].length - 2);
    return next;
  }
}`;
    const own = { name: 'advance', load: 'read', padded: true };
    const settings = { accepts: ['function'], function: own, input: { ...drawn, ragged: true } };
    expect((await graded(settings, { 'Life.java': code })).status).toBe('passed');
  });
});

test.each([
  [
    'life.py',
    `${rightStep.python}def step(g):\n    return [['.*'[v] for v in l] for l in following([['.*'.index(v) for v in l] for l in g])]`,
  ],
  [
    'life.js',
    `${rightStep.javascript}const step = (g) => following(g.map((l) => l.map((v) => '.*'.indexOf(v)))).map((l) => l.map((v) => '.*'[v]));`,
  ],
  [
    'Life.java',
    `class Life {${rightStep.java}
  static void step(char[][] g) {
    int[][] next = following(java.util.Arrays.stream(g).map(l -> new String(l).chars().map(".*"::indexOf).toArray()).toArray(int[][]::new));
    for (int r = 0; r < g.length; r++) for (int c = 0; c < g[r].length; c++) g[r][c] = ".*".charAt(next[r][c]);
  }
}`,
  ],
])('cells may be characters in %s', async (file, code) => {
  const own = { name: 'step', characters: { alive: '*', dead: '.' } };
  expect((await graded({ accepts: ['function'], function: own }, { [file]: code })).status).toBe('passed');
});

describe('a padded board', () => {
  const settings = { accepts: ['function'], function: { name: 'advance', padded: true } };

  test('is diagnosed without its ring', async () => {
    const { diagnosis } = await graded(
      settings,
      { 'life.py': PADDED_STEP.replace('== 2', '== 4') },
      {},
      { lines: false },
    );
    expect(diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(['rule']);
  });

  test('fails where its ring comes to life', async () => {
    const result = await graded(settings, { 'life.py': `${rightStep.python}advance = following` });
    expect(result.lost).toEqual(['crowded/text']);
    expect(result.check('crowded/text')?.message).toContain('in the ring around the board');
    expect(result.diagnosis?.mistakes.map(({ key }) => key)).toEqual(['edges/live-ring']);
    expect(result.check('crowded/text')).not.toHaveProperty('clue');
  });

  test.each([
    ['alone costs what a slip at the edge does', (following) => following, ['edges'], 85],
    ['hides no slip in the rule', (following) => following.replace('== 2', '== 4'), ['rule', 'edges'], 59.5],
  ])('with a live ring %s', async (_, changed, kinds, earned) => {
    const marked = { ...settings, scoring: 'mistakes', checks: { '*': 50 } };
    const code = `${changed(rightStep.python)}advance = following`;
    const atEdge = { 'edge.cells': '.OOO.\n.....\n.....\n' };
    const { diagnosis, score, maxScore } = await graded(marked, { 'life.py': code }, atEdge, { lines: false });
    expect(diagnosis?.verdict).toBe('explained');
    expect(diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(kinds);
    expect(diagnosis?.message).not.toMatch(/Every cell|does not explain/);
    expect((100 * score) / maxScore).toBeCloseTo(earned);
  });

  test('has its rows and columns numbered from 1 for an object', async () => {
    const code = `${PADDED_STEP}
class Pond:
    def __init__(self, rows, columns):
        self.g = [[0] * (columns + 2) for _ in range(rows + 2)]
    def put(self, r, c):
        self.g[r][c] = 1
    def step(self):
        self.g = advance(self.g)
    def count(self, r, c):
        return sum(sum(line[c - 1:c + 2]) for line in self.g[r - 1:r + 2]) - self.g[r][c]
`;
    const members = { construct: '(rows-2, columns-2)', place: 'put', step: 'step', read: 'g', neighbours: 'count' };
    const own = { accepts: ['object'], object: { class: 'Pond', ...members, padded: true } };
    expect((await graded(own, { 'pond.py': code })).status).toBe('passed');
  });
});
