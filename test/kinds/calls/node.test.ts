import { describe, expect, it, vi } from 'vitest';
import { graded, rightStep } from '../../helpers/called.ts';

vi.mock('../../../src/diagnosis/diagnose.ts', () => import('../../helpers/no-diagnosis.ts'));

const settings = (own = {}, rest = {}) => ({ accepts: ['function'], function: { name: 'evolve', ...own }, ...rest });
const quick = { limits: { cpuSeconds: 0.3 } };
const step = rightStep.javascript;

describe('a JavaScript or TypeScript function', () => {
  it.each([
    [
      'a script that exports nothing',
      { 'life.js': `const evolve = (grid) => { leaked = 1; return following(grid); };\n${step}` },
    ],
    [
      'CommonJS',
      { 'life.cjs': "exports.evolve = require('./rules');", 'rules.js': `module.exports = following;\n${step}` },
    ],
    ['a default export', { 'life.mjs': `export default (grid) => following(grid);\n${step}` }],
    [
      'TypeScript modules',
      {
        'src/life.ts': `import { following } from './rules.js';
enum Cell { Dead, Alive }
export function evolve(grid: Cell[][]): boolean[][] { return following(grid).map((row: Cell[]) => row.map((cell) => cell === Cell.Alive)); }
if (import.meta.url === process.argv[1]) throw new Error('run as a program');`,
        'src/rules.ts': `export ${step}`,
      },
    ],
    [
      'a method that works in place',
      { 'life.js': `class Game { evolve(grid) { grid.splice(0, 99, ...following(grid)); } }\n${step}` },
    ],
  ])('passes as %s', async (_, files) => {
    expect((await graded(settings(), files)).status).toBe('passed');
  });

  it('is loaded past top-level statements that fail, exit or never end', async () => {
    const text = `require('node:assert').deepStrictEqual(evolve([[1]]), [[1]]);
process.exit(1);
for (;;) try { console.log(require('fs').readFileSync(0, 'utf8')); } catch {}
const canvas = document.getElementById('board');
setInterval(() => process.stdout.write('@lifecheck {}\\n'), 1);
let calls = 0;
function evolve(grid) { if (++calls > 3 || !(grid instanceof Array)) throw new Error('stale'); return following(grid); }
${step}`;
    const result = await graded(settings({}, quick), { 'life.js': text });
    expect(result.status).toBe('passed');
    expect(result.notes).toEqual([
      expect.stringContaining('life.js:1 failed (ReferenceError'),
      expect.stringContaining('life.js:2 tried to end the program'),
      'The top-level statement at life.js:3 did not end, so lifecheck skipped it.',
      'Further down, 1 more statement failed too.',
    ]);
  });

  it.each([
    ['crashed', 'grid[99][0];', 'The code stopped at my life.ts:3 with TypeError'],
    ['crashed', 'process.exit(0);', 'The code ended the program at my life.ts:3'],
    ['timeout', 'for (;;) {}', 'The code was still running at my life.ts:3'],
    ['unreadable', 'return Promise.resolve(grid);', 'evolve() gave a value of type Promise.'],
  ])('fails one case alone as %s on `%s`', async (reason, statement, message) => {
    const text = `type Grid = number[][];\nexport function evolve(grid: Grid) { if (grid.length === 4) {\n${statement}\n} return following(grid); }\n${step}`;
    const result = await graded(settings({}, quick), { 'my life.ts': text });
    expect(result.lost).toEqual(['block/text']);
    expect(result.check('block/text')).toMatchObject({ reason, message: expect.stringContaining(message) });
  });

  it('does not build with a syntax error', async () => {
    const result = await graded(settings(), { 'life.js': 'function evolve(grid) {\n  return grid +;\n}' });
    expect(result.check('block/text')).toMatchObject({ reason: 'build-failed', detail: 'life.js:2: return grid +;' });
  });

  it('finds the set-up at fault when an allowed package is missing', async () => {
    const files = { 'life.js': "import step from 'not-installed/step';\nexport const evolve = step;" };
    await expect(graded(settings({ packages: ['not-installed'] }), files)).rejects.toMatchObject({
      name: 'SetupError',
    });
    expect((await graded(settings(), files)).check('block/text')).toMatchObject({
      status: 'failed',
      detail: expect.stringContaining("Cannot find package 'not-installed/step'"),
    });
  });
});
