import { describe, expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { generatedCases } from '../../src/assignment/generated.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { partSettings } from '../../src/assignment/settings/schema.ts';
import { explain } from '../../src/grading/explain.ts';
import { judgeCases } from '../../src/grading/judge-cases.ts';
import { scoredByMistakes } from '../../src/grading/score.ts';
import { packagePath } from '../../src/host/package.ts';
import { gradeOf, scored, totalOf } from '../../src/result/score.ts';
import { seededRandom } from '../../src/support/random.ts';
import { graded, rightStep } from '../helpers/called.ts';
import { describeWith } from '../helpers/needs.ts';

const [classic] = (await loadAssignment(await findCourse(packagePath()), 'classic')).parts;

/** A program for the classic assignment, right but for what is given. It runs in this process. */
function program({
  lives = (alive, count) => count === 3 || (alive && count === 2),
  at = (rows, row, column) => rows[row]?.[column] ?? 0,
  after = (rows, _request) => rows,
  inPlace = false,
  stepsEach = 1,
  alive = '@',
  lacksFredkin = false,
  ignoresType = false,
  parity = (count) => count % 2,
} = {}) {
  const block = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
  return (request) => {
    const { grid } = request.start;
    const cellType = ignoresType ? 0 : request.start.cellType;
    let rows = Array.from({ length: grid.rows }, (_, row) => [
      ...grid.cells.subarray(row * grid.columns, (row + 1) * grid.columns),
    ]);
    const around = block.filter(([down, right]) => (cellType === 1 ? !down !== !right : down || right));
    let text = '';
    try {
      for (let generation = 0; generation <= request.generations; generation++) {
        text += `generation ${generation}:\n${rows.map((row) => row.map((cell) => (cell ? alive : '.')).join(' ')).join('\n')}\n`;
        for (let step = 0; step < stepsEach && !(lacksFredkin && cellType === 1); step++) {
          const next = inPlace ? rows : rows.map((row) => [...row]);
          for (const [row, cells] of rows.entries()) {
            for (const [column, cell] of cells.entries()) {
              const count = around.reduce((sum, [down, right]) => sum + at(rows, row + down, column + right, cell), 0);
              next[row][column] = Number(cellType === 1 ? parity(count) : lives(cell, count));
            }
          }
          rows = after(next, request, rows);
        }
      }
    } catch (error) {
      const place = { file: 'life.py', line: 9 };
      return {
        text,
        failure: { reason: 'crashed', message: 'It crashed.', cause: 'IndexError', error: error.message, place },
      };
    }
    return { text };
  };
}

async function marked(run, { settings = {}, hidden = '', cutShort = undefined } = {}) {
  const { deductions, text } = partSettings.parse(settings);
  const cases = classic.cases.map((each) => ({ ...each, hidden: each.name === hidden }));
  const part = { ...classic, cases, settings: { ...classic.settings, deductions, text } };
  const all = [...cases, ...generatedCases(part, 'seed')];
  const judged = await judgeCases(
    all.map((testCase) => ({ testCase, media: ['text'], observation: run(testCase) })),
    part,
    undefined,
  );
  const submission = { askable: true, observe: async (request) => run(request) };
  const diagnosis = await explain({ part, submission, judged, seed: 'seed', verdicts: [], shownRuns: [] });
  const byCases = judged.verdicts.map((verdict) => scored(verdict, { points: 4, extra: false }));
  const { checks, deductions: items = [] } = await scoredByMistakes(
    byCases,
    diagnosis && { ...diagnosis, cutShort },
    judged,
    part,
  );
  const { score, maxScore, status } = totalOf(checks);
  if (!cutShort) {
    expect(checks.map((check) => check.status)).toEqual(byCases.map((check) => check.status));
    expect(checks.filter((check) => check.status === 'passed' && check.points !== 4)).toEqual([]);
    expect(items.reduce((sum, { points }) => sum + points, 0)).toBeCloseTo(maxScore - score, 1);
  }
  return {
    percent: Math.round((100 * score) / maxScore),
    keys: items.map(({ key }) => key.split('/')[0]),
    labels: items.map(({ label }) => label),
    mistakes: diagnosis?.mistakes,
    checks,
    status,
  };
}

const crowded = { lives: (alive, count) => count === 3 || (alive && (count === 2 || count === 4)) };
const blindAtTop = { at: (rows, row, column) => (row > 0 ? (rows[row]?.[column] ?? 0) : 0) };
const every = (value) => ({ after: (rows) => rows.map((row) => row.map(value)) });

describe('one slip is charged once', () => {
  const crashesBelow = (rows, row, column, cell) => {
    if (cell && row === rows.length) throw new Error('IndexError: list index out of range');
    return rows[row]?.[column] ?? 0;
  };

  test.each([
    ['edges', blindAtTop, 85],
    ['layout', { alive: '*' }, 85],
    ['crash', { at: crashesBelow }, 85],
    ['rule', crowded, 70],
    ['update-order', { inPlace: true }, 70],
    ['generations', { stepsEach: 2 }, 70],
  ])('%s', async (kind, slip, percent) => {
    expect(await marked(program(slip))).toMatchObject({ percent, keys: [kind] });
  });

  test('a further slip takes its share of what is left', async () => {
    expect(await marked(program({ ...crowded, ...blindAtTop }))).toMatchObject({
      percent: 60,
      keys: ['rule', 'edges'],
    });
  });

  test('more entries cost more, so a wholly wrong rule is no slip', async () => {
    const earns = async (slip) => (await marked(program(slip))).percent;
    expect(await earns({ lives: (alive, count) => count === 3 || (alive && count >= 2) })).toBeLessThan(70);
    const lives = (_, count) => count % 2 === 1;
    expect(await earns({ lives, parity: (count) => count === 2 })).toBeLessThan(20);
    // The other kind of cell keeps its points.
    const { checks } = await marked(program({ lives }));
    expect(checks.filter(({ status, points }) => status === 'failed' && Math.abs(points) > 1e-9)).toEqual([]);
  });

  test('the settings set its cost, a written layoutCredit wins, and nothing is free', async () => {
    const earns = async (slip, settings) => (await marked(program(slip), { settings })).percent;
    expect(await earns(crowded, { deductions: { rule: '50%' } })).toBe(50);
    expect(await earns({ alive: '*' }, { deductions: { layout: 0 } })).toBe(99);
    expect(await earns({ alive: '*' }, { deductions: { layout: 0.1 }, text: { layoutCredit: 0.25 } })).toBe(25);
  });

  test('a hidden case costs its own points only if the model does not foretell it', async () => {
    const hidden = 'conway_dense_8';
    expect((await marked(program(crowded), { hidden })).percent).toBe(70);
    const after = (rows, { name }) => (name === hidden ? rows.toReversed() : rows);
    const { checks, keys } = await marked(program({ ...crowded, after }), { hidden });
    expect([checks.find((check) => check.hidden).points, keys]).toEqual([0, ['rule', 'other']]);
  });
});

describe('what is no slip', () => {
  const random = seededRandom('stub');
  const stored = (request) =>
    classic.cases.some(({ name }) => name === request.name) ? program()(request) : { text: '' };

  test.each([
    ['empty', program(every(() => 0))],
    ['full', program(every(() => 1))],
    ['unchanged', program({ stepsEach: 0 })],
    ['unchanged, in another layout', program({ stepsEach: 0, alive: '*' })],
    ['random', program(every(() => Number(random() < 0.3)))],
    ['stored', stored],
  ])('%s boards earn a tenth at most', async (_, run) => {
    const { percent, keys } = await marked(run);
    expect([percent <= 10, keys]).toEqual([true, ['stub']]);
  });

  test('a kind of cell that is left out earns nothing for its cases', async () => {
    const { checks, keys } = await marked(program({ lacksFredkin: true }));
    expect(checks.filter(({ status }) => status === 'failed').map(({ points }) => points)).toEqual(
      checks.filter(({ status }) => status === 'failed').map(() => 0),
    );
    expect(keys).toEqual(['left-out']);
  });

  test('that is not charged again as a slip', async () => {
    expect((await marked(program({ ignoresType: true, ...blindAtTop }))).keys).toEqual(['left-out', 'edges']);
  });

  test('a program that no model explains is marked on the cells that it gets right', async () => {
    const after = (rows) =>
      rows.map((row, at) => row.map((cell, column) => (at === 2 && column === 1 ? 1 - cell : cell)));
    const { percent, keys } = await marked(program({ after }));
    expect(keys).toEqual(['unexplained']);
    expect(percent).toBeGreaterThan(65);
    expect(percent).toBeLessThanOrEqual(85);
  });

  test.each([
    ['prints nothing', () => '', 'No board was printed.'],
    ['stops between boards', (text) => text.split('generation 2')[0], 'Generation 2 is missing.'],
    [
      'stops inside a board',
      (text) => text.split('\n').slice(0, 16).join('\n'),
      'Generation 2 has only 3 of its 5 rows. The rest is missing.',
    ],
  ])('a program that %s on one board is told so, and no mistake is named', async (_, cut, message) => {
    const right = program();
    const { checks, labels, mistakes } = await marked((request) =>
      request.name === 'conway_blinker' ? { text: cut(right(request).text) } : right(request),
    );
    expect(checks.filter(({ status }) => status === 'failed')).toMatchObject([{ message }]);
    expect([mistakes, labels]).toEqual([[], ['boards that are missing or incomplete']]);
  });

  test('a diagnosis that the clock cut short gives no score yet', async () => {
    const { status, checks } = await marked(program(crowded), { cutShort: 'clock' });
    expect([status, checks.some((check) => check.status === 'failed')]).toEqual(['error', false]);
  });
});

describeWith(['python3'], 'a class', () => {
  const object = { class: 'Life', construct: '(grid)', otherConstructors: ['()'], step: 'step', read: 'get_board' };
  const earns = async (step: string) => {
    const text = `${rightStep.python}\nclass Life:\n    def __init__(self, g=None): self.g = g\n    def step(self): ${step}\n    def get_board(self): return self.g\n`;
    return gradeOf(await graded({ accepts: ['object'], scoring: 'mistakes', object }, { 'life.py': text }));
  };

  test('with an empty step ranks below one that crashes for one slip', async () => {
    const stub = await earns('pass');
    expect(stub).toBeLessThan(10);
    expect(await earns('self.g = following(self.g[9])')).toBeGreaterThan(stub);
  });
});
