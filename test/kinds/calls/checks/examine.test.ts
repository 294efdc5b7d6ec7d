import { expect, it, vi } from 'vitest';
import { graded, rightStep } from '../../../helpers/called.ts';
import { describeWith } from '../../../helpers/needs.ts';

vi.mock('../../../../src/diagnosis/diagnose.ts', () => import('../../../helpers/no-diagnosis.ts'));

const members = { class: 'Life', step: 'step', steps: 'run', read: 'get_board', neighbours: 'neighbors' };
const settings = (own = {}, rest = {}) => ({ accepts: ['object'], object: { ...members, ...own }, ...rest });

const rightMethods = {
  '__init__(self, grid)': 'self.board = grid',
  'get_board(self)': 'return self.board',
  'step(self)': 'self.board = following(self.board)',
  'run(self, n)': 'for _ in range(n): self.step()',
  'neighbors(self, r, c)': 'return around(self.board, r, c) - self.board[r][c]',
};

/** A right class, but for the methods given. One given as undefined is left out. */
function grade(methods, own, rest) {
  const body = Object.entries({ ...rightMethods, ...methods })
    .filter(([, code]) => code)
    .map(([head, code]) => `    def ${head}:\n        ${code}\n`);
  const around = 'def around(g, r, c): return sum(sum(line[max(c - 1, 0):c + 2]) for line in g[max(r - 1, 0):r + 2])';
  return graded(settings(own, rest), { 'life.py': `class Life:\n${body.join('')}${around}\n${rightStep.python}` });
}

describeWith(['python3'], 'the members of an object', () => {
  it('are each a check', async () => {
    const result = await grade({});
    expect(result.status).toBe('passed');
    expect(result.checks.map(({ id }) => id).filter((id) => id.startsWith('object/'))).toEqual(
      ['construct', 'read', 'step', 'steps', 'neighbours'].map((name) => `object/${name}`),
    );
  });

  it.each([
    [{ 'run(self, n)': 'for _ in range(n + 1): self.step()' }, 'steps', 'Given 1, it takes 2 steps.'],
    [{ 'run(self, n)': undefined }, 'steps', 'Life has no run(n).'],
    [{ 'neighbors(self, r, c)': 'return around(self.board, r, c)' }, 'neighbours', 'It counts the cell itself.'],
    [{ 'neighbors(self, r, c)': 'pass' }, 'neighbours', 'neighbors() gave None'],
    [{ 'neighbors(self, r, c)': 'return self.board[r + 1][c]' }, 'neighbours', 'at life.py:11 with IndexError'],
    [{ 'get_board(self)': undefined }, 'read', 'Life has no get_board().'],
    [{ 'get_board(self)': 'print(self.board)' }, 'read', 'get_board() gives nothing.'],
  ])('cost only themselves where nothing depends on them: %o', async (methods, name, message) => {
    const result = await grade(methods);
    expect(result.lost).toEqual([`object/${name}`]);
    expect(result.check(`object/${name}`)?.message).toContain(message);
    expect(result.diagnosis).toMatchObject({ verdict: 'explained', mistakes: [{ checks: [`object/${name}`] }] });
  });

  it('cost what depends on them: a wrong step leaves the constructor, the getter and the count', async () => {
    const result = await grade({ 'step(self)': 'self.board = following(following(self.board))' });
    expect(result.lost).toEqual(['crowded/text', 'object/step', 'object/steps']);
    expect(result.check('object/steps')?.message).toContain('fix that first');
    expect(result.diagnosis).toBeDefined();
  });

  const keeping = (field: string) => ({
    '__init__(self, grid)': `self.board = self.${field} = grid; self.size = len(grid)`,
  });

  it('are seen through the one field that holds the board, where there is no getter', async () => {
    const result = await grade(keeping('prev_board'), { read: 'cells', neighbours: 'neighbor' });
    expect(result.lost).toEqual(['object/read']);
    expect(result.check('object/read')?.message).toContain('It has get_board, neighbors, run and step.');
    expect(result.notes).toContain('No method returns the board, so it was read from the field board.');
  });

  it('are seen through that field whatever it and the others are called', async () => {
    const misnamed = {
      '__init__(self, grid)': 'self.board = self.current = self.old = grid',
      'step(self)': 'self.board, self.old = self.old, following(self.old)',
      'get_board(self)': undefined,
      'neighbors(self, r, c)': 'return around(self.old, r, c) - self.old[r][c]',
    };
    const result = await grade(misnamed);
    expect(result.lost).toEqual(['object/read']);
    expect(result.notes).toContain('No method returns the board, so it was read from the field old.');
  });

  it('ask for a person when either of two fields may hold the board', async () => {
    const takingTurns = {
      '__init__(self, grid)': 'self.board, self.world, self.odd = grid, [[0] * len(grid) for _ in grid], False',
      'step(self)':
        'self.odd = not self.odd; self.board, self.world = (self.board, following(self.board)) if self.odd else (following(self.world), self.world)',
      'neighbors(self, r, c)': 'g = self.world if self.odd else self.board; return around(g, r, c) - g[r][c]',
    };
    const result = await grade(takingTurns, { read: 'cells' });
    expect(result.check('block/text')).toMatchObject({ status: 'error', reason: 'needs-person' });
    expect(result.check('object/neighbours')?.status).toBe('passed');
  });

  it('may show and count an empty board until the first step, only where generation 0 is unchecked', async () => {
    const late = {
      '__init__(self, grid)': 'self.start, self.board = grid, [[0] * len(grid) for _ in grid]',
      'step(self)': 'self.start = self.board = following(self.start)',
    };
    expect((await grade(late, { checkGenerationZero: false })).status).toBe('passed');
    expect((await grade(late)).lost).toEqual([
      'block/text',
      'crowded/text',
      'object/read',
      'object/steps',
      'object/neighbours',
    ]);
  });

  it('earn nothing for a constructor that loses its board', async () => {
    const result = await grade(
      { '__init__(self, grid)': 'self.board = [[0] * len(grid) for _ in grid]' },
      { checkGenerationZero: false },
    );
    expect(result.check('object/construct')?.message).toContain('is lost');
  });

  it('must all follow one of the accepted readings', async () => {
    const wrapping =
      'g = self.board; return sum(g[(r + i) % len(g)][(c + j) % len(g)] for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j)';
    const world = { world: { edges: ['torus', 'dead'] } };
    expect((await grade({}, {}, world)).status).toBe('passed');
    const mixed = await grade({ 'neighbors(self, r, c)': wrapping }, {}, world);
    expect(mixed.lost).toEqual(['object/neighbours']);
    expect(mixed.check('object/neighbours')?.message).toContain('It wraps around the edges.');
  });

  it('may fill and read the board a cell at a time, column first, under private names', async () => {
    const methods = {
      '__init__(self, grid)': 'self.board = [[0] * grid for _ in range(grid)]',
      'grow(self, x, y)': 'self.board[y][x] = 1',
      '__alive(self, x, y)': 'return self.board[y][x] == 1',
    };
    const own = { construct: ['(grid)', '(size)'], place: 'grow(column, row)', read: 'alive(column, row)' };
    expect((await grade(methods, own)).status).toBe('passed');
  });
});

it('reaches the private members of a TypeScript class whose step returns a new object', async () => {
  const text = `class Base {}
export class Life extends Base {
  #cells: number[][];
  constructor(grid: number[][]) { super(); this.#cells = grid; }
  private step(): Life { return new Life(following(this.#cells)); }
}\n${rightStep.javascript}`;
  const object = { class: 'Life', extends: 'Base', step: 'step', read: 'cells' };
  expect((await graded({ object }, { 'life.ts': text })).status).toBe('passed');
});

describeWith(['javac'], 'the members of a Java object', () => {
  it('are found at any visibility and in a superclass, and a missing constructor costs only itself', async () => {
    const files = {
      'Grid.java': `class Grid { private int[][] board; Grid(int[][] start) { board = start; }
        private void step() { board = following(board); }
        int neighbours(int r, int c) { return count(board, r, c); } ${rightStep.java} }`,
      'Life.java': `class Life extends Grid { int[][] board;
        private Life(int[][] start) { super(start); }
        private Life(boolean[][] unfinished) { super(null); }
        Life(int size) { super(new int[size + 1][size]); } }`,
    };
    const own = { extends: 'Grid', otherConstructors: ['(size)', '()'], read: 'board', steps: undefined };
    const result = await graded(settings(own), files);
    expect(result.lost).toEqual(['object/construct-size', 'object/construct-default']);
    expect(result.check('object/construct-size')?.message).toContain('should make an empty 6×6 board, but makes a 7×6');
    expect(result.notes).toEqual(['neighbours was used in place of neighbors.']);
  });
});
