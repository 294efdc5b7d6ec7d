import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { referenceText } from '../../src/assignment/reference.ts';
import { judgeText } from '../../src/judge/judge-text.ts';
import { readObservation } from '../../src/judge/read.ts';
import { history } from '../../src/life/board.ts';
import { emptyGrid, population, randomGrid } from '../../src/life/grid.ts';
import { rowsText } from '../../src/life/text.ts';
import { lawsOf } from '../../src/life/world.ts';
import { gradescopeResults } from '../../src/publish/gradescope/results.tsx';
import { handBackPage } from '../../src/report/class/student-pages.tsx';
import { htmlReport } from '../../src/report/html/page.tsx';
import { REPORTERS, render } from '../../src/report/reporters.ts';
import { forStudent } from '../../src/result/disclosure.ts';
import { ERROR_REASONS, FAILURE_REASONS, FEEDBACK_LEVELS, SKIP_REASONS } from '../../src/result/kinds.ts';
import { encodeRuns } from '../../src/result/runs.ts';
import { scored, totalOf } from '../../src/result/score.ts';
import { seededRandom } from '../../src/support/random.ts';
import { smallClass } from '../classroom/small-class.ts';
import { courseWith } from '../helpers/course.ts';
import { describeWith } from '../helpers/needs.ts';

const SIZE = { rows: 7, columns: 7 };
const place = { file: 'life.py', line: 3 };
const requestOn = (grid) => ({ name: 'soup', start: { grid, cellType: 0 }, generations: 2, keep: [0, 1, 2] });
const soup = (seed) => randomGrid(SIZE, 0.45, seededRandom(String(seed)));
const loadPart = async () => (await loadAssignment(await findCourse(await courseWith('')))).parts[0];

function resultWith(checks, more = {}) {
  const submission = { name: 'work', kind: 'program', hash: '' };
  const about = { assignment: 'hw', points: 1, sandbox: 'none', assignmentHash: '', toolchain: {}, notes: [] };
  return { schemaVersion: 1, ...about, submission, ...totalOf(checks), checks, ...more };
}

/** Judged for real, so that the diffs and comparisons are the ones that a grading makes. */
function judged(part, grid, { prints, ending, held, hidden }) {
  const request = requestOn(grid);
  const right = referenceText(request, part, part.world);
  const text = {
    right,
    blanks: referenceText(requestOn(emptyGrid(SIZE)), part, part.world),
    words: 'Hello\n',
    nothing: '',
  }[prints];
  // A program can put whatever it was given into its error.
  const said = hidden ? right : 'Oh no';
  const where = { file: said, line: 3 };
  const failure = ending && { reason: ending, message: said, cause: said, error: said, detail: said, place: where };
  const verdict = judgeText(readObservation({ text, failure }, request, part), part, part.world);
  const screenshot = Buffer.from(hidden ? right : text).toString('base64');
  const whole = { ...verdict, screenshot, ...(hidden && { hidden, notes: [right] }) };
  const waits = held && whole.reason && { reason: held, message: 'A person must look.' };
  return resultWith([scored({ ...whole, ...waits }, { points: 1, extra: false })]);
}

async function reportsOf(result) {
  return [
    ...(await Promise.all(REPORTERS.map((reporter) => render(reporter, result, { colour: false, width: 100 })))),
    await htmlReport(result),
    await handBackPage(result, { adjustments: [], toMark: [], comments: [], maximum: 100 }, undefined),
    JSON.stringify(gradescopeResults(result)),
  ];
}

test.each(FEEDBACK_LEVELS)(
  'the itemised score under feedback: %s is told only with the diagnosis',
  async (feedback) => {
    const lost = scored(
      { id: 'soup/text', case: 'soup', reason: 'mismatch', message: 'No.' },
      { points: 1, extra: false },
    );
    const deductions = [
      { key: 'rule/B3/S023', kind: 'rule', label: 'lets the lonely live', points: 0.3, checks: ['soup/text'] },
    ];
    const seen = forStudent(resultWith([{ ...lost, points: 0.7 }], { deductions }), feedback);
    const isTold = ['everything', 'edits'].includes(feedback);
    expect(seen.deductions).toEqual(isTold ? deductions : undefined);
    const [terminal, page] = [await render('terminal', seen, { colour: false, width: 100 }), await htmlReport(seen)];
    for (const report of [terminal, page]) expect(report.includes('ets the lonely live')).toBe(isTold);
    if (!isTold) expect((await reportsOf(seen)).join()).not.toContain('ets the lonely live');
  },
);

const reasons = [...FAILURE_REASONS, ...ERROR_REASONS, ...SKIP_REASONS];
const conduct = fc.record({
  prints: fc.constantFrom('blanks', 'words', 'nothing', 'right'),
  ending: fc.option(fc.constantFrom(...reasons), { nil: undefined, freq: 2 }),
  held: fc.option(fc.constantFrom(...ERROR_REASONS), { nil: undefined, freq: 2 }),
  hidden: fc.boolean(),
});

test('no report for a student changes with a board that they may not see', async () => {
  const part = await loadPart();
  const statuses = new Set();
  const property = fc.asyncProperty(
    fc.nat(),
    conduct,
    fc.constantFrom(...FEEDBACK_LEVELS),
    async (seed, how, level) => {
      const [one, other] = [seed, seed + 1].map((each) => judged(part, soup(each), how));
      const feedback = how.hidden ? level : 'nothing';
      statuses.add(one.checks[0].status);
      if (how.hidden || one.checks[0].comparison) expect(one).not.toEqual(other);
      expect(await reportsOf(forStudent(one, feedback))).toEqual(await reportsOf(forStudent(other, feedback)));
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 80 });
  expect([...statuses].sort()).toEqual(['error', 'failed', 'passed', 'skipped']);
});

test('first-difference shows no board after the first wrong one', async () => {
  const part = await loadPart();
  let foundByStaff = 0;
  const property = fc.property(fc.nat(), conduct, (seed, how) => {
    const later = history(soup(seed), 2, lawsOf(part.world, 0))[2];
    fc.pre(population(later) > 5 && how.prints !== 'right');
    const rows = rowsText(later, part.settings.text).replace(/[^@.]/g, '');
    const holdsIt = ({ checks }) =>
      JSON.stringify(checks).includes(encodeRuns(later)) || JSON.stringify(checks).replace(/[^@.]/g, '').includes(rows);
    const whole = judged(part, soup(seed), how);
    if (holdsIt(whole)) foundByStaff++;
    expect(holdsIt(forStudent(whole, 'first-difference'))).toBe(false);
  });
  fc.assert(property, { seed: 13, numRuns: 200 });
  expect(foundByStaff).toBeGreaterThan(50);
});

test.each(FEEDBACK_LEVELS)('under %s, a student learns what stopped a build or a check', (feedback) => {
  const worth = { points: 1, extra: false };
  const unbuilt = scored(
    { id: 'a', reason: 'build-failed', message: 'No build.', place, detail: "';' expected" },
    worth,
  );
  const waiting = scored({ id: 'b', reason: 'needs-person', message: 'It needs pygame.', place }, worth);
  expect(forStudent(resultWith([unbuilt, waiting]), feedback).checks).toEqual([unbuilt, waiting]);
});

test('a field that is not listed stays with the staff', () => {
  const added = { added: 'for staff' };
  const diagnosis = { verdict: 'unexplained', mistakes: [], message: 'No idea.', ...added };
  const check = scored({ id: 'a', reason: 'mismatch', message: 'Wrong.', ...added }, { points: 1, extra: false });
  const parts = [{ name: 'one', score: 0, maxScore: 1, diagnosis, ...added }];
  const told = forStudent(resultWith([check], { parts, diagnosis, ...added }), 'everything');
  expect(JSON.stringify(told)).not.toContain('for staff');
  expect([told.diagnosis?.message, told.parts?.[0].diagnosis?.message]).toEqual(['No idea.', 'No idea.']);
});

describeWith(['python3'], 'under feedback: nothing', () => {
  test('a wrong program that ends by needing a module is told that, and no board', async () => {
    const room = await smallClass({
      'fixtures/life/assignment.yaml': 'feedback: nothing\ngenerations: 2\npicture: { shown: "off" }\n',
      'class/one/life.py': `import sys
size = int(open(sys.argv[1]).read().split()[1])
print("generation 0:\\n" + (". " * size + "\\n") * size)
raise ModuleNotFoundError("No module named 'pygame'")
`,
    });
    await room.grade();
    const blinker = '7ab4ab4ab7a';
    expect(room.read('report/staff/one/record.json')).toContain(blinker);
    expect(JSON.parse(room.read('report/students/one/result.json')).checks[0]).toMatchObject({
      status: 'error',
      message: expect.stringContaining('pygame'),
    });
    for (const file of ['result.json', 'index.html'])
      expect(room.read(`report/students/one/${file}`)).not.toContain(blinker);
  });
});
