import { expect, test } from 'vitest';
import { assess } from '../../src/classroom/assess.ts';
import { scored, totalOf } from '../../src/result/score.ts';

/** Three checks of 1, 1 and 2 points, in an assignment of 100. */
function assessed(lastReason, ...rows) {
  return assessedWith({}, lastReason, ...rows);
}

function assessedWith({ byHand, lateness }, lastReason, ...rows) {
  const checks = [
    scored({ id: 'a/text', case: 'a', message: '' }, { points: 1, extra: false }),
    scored({ id: 'class/one', message: 'Unclear.', reason: lastReason }, { points: 1, extra: false }),
    scored({ id: 'class/two', message: 'Unclear.', reason: lastReason }, { points: 2, extra: false }),
  ];
  const adjustments = rows.map(([item, amount, unit]) => ({
    item,
    amount,
    isPercentage: unit === '%',
    reason: '',
    place: 'row 2',
  }));
  return assess({ checks, ...totalOf(checks), points: 100, byHand }, adjustments, () => false, lateness);
}

test.each([
  ['needs-person', [], undefined, 'needs-person'],
  ['setup', [['late', -5]], undefined, 'error'],
  ['needs-person', [['class/one', 1]], undefined, 'needs-person'],
  ['needs-person', [['class/*', 3]], 100, 'passed'],
  ['needs-person', [['class/*', 50, '%']], 62.5, 'failed'],
  [
    'grader-fault',
    [
      ['late', -10, '%'],
      ['Total', 80],
    ],
    70,
    'failed',
  ],
  [
    'mismatch',
    [
      ['class/two', 2],
      ['neat code', 1.5],
    ],
    76.5,
    'failed',
  ],
  [undefined, [['A', 0]], 75, 'failed'],
  ['mismatch', [['late', -90]], 0, 'failed'],
  [undefined, [['late (2 days)', -5]], 95, 'passed'],
])('%s with %j gives %s', (reason, rows, grade, status) => {
  expect(assessed(reason, ...rows)).toMatchObject({ grade, status });
});

test.each([
  [['class/tow', 2], 'row 2: the result has no check "class/tow".'],
  [['class/two', 3], 'row 2: the points must be from 0 to 2, not 3.'],
  [['total', -5], expect.stringContaining('cannot be below 0')],
])('%j leaves the score empty, and says why', (row, concern) => {
  expect(assessed('mismatch', row)).toMatchObject({ automatic: 25, grade: undefined, concerns: [concern] });
});

test('lists a grade that adjustments lift past the maximum', () => {
  expect(assessed('mismatch', ['total', 150])).toMatchObject({
    grade: 150,
    concerns: [expect.stringMatching(/150 of/)],
  });
  expect(assessed('mismatch', ['total', 100]).concerns).toEqual([]);
});

test('asks an open question once, however many checks it holds up', () => {
  expect(assessed('needs-person').concerns).toEqual(['class/one and 1 other check: Unclear.']);
});

test("a mistake's cost can be set, and set again, without undoing a check that was settled", () => {
  const failed = (id) => ({ id, status: 'failed', reason: 'mismatch', message: '', points: 7, maxPoints: 10 });
  const deductions = [{ key: 'rule/B3/S234', label: '', points: 6, checks: ['a/text', 'b/text'] }];
  const result = { checks: [failed('a/text'), failed('b/text')], score: 14, maxScore: 20, points: 100, deductions };
  const gradeAfter = (...rows) =>
    assess(
      result,
      rows.map(([item, amount]) => ({ item, amount, reason: '', place: 'row' })),
      () => false,
    ).grade;
  const mistake = 'mistake:rule/B3/S234';
  expect(gradeAfter([mistake, 10])).toBe(90);
  expect(gradeAfter([mistake, 10], [mistake, -40])).toBe(60);
  expect(gradeAfter(['a/text', 10], [mistake, 10])).toBe(95);
  expect(gradeAfter(['mistake:edges/other', 10])).toBeUndefined();
});

test.each(['score', 'Grade', 'points', 'mark', 'final_score', 'total points'])('%s still adds, and warns', (item) => {
  const concerns = [`row 2: "${item}" adds 60 to the score. To set the score, write "total" in its place.`];
  expect(assessed('mismatch', [item, 60])).toMatchObject({ grade: 85, concerns });
});

test('does not warn of a bonus or a deduction', () => {
  expect(assessed('mismatch', ['bonus points', 5], ['points', -2])).toMatchObject({ grade: 28, concerns: [] });
});

test.each([
  [undefined, [], { grade: undefined, status: 'to-mark', toMark: [{ name: 'style' }], concerns: [] }],
  ['needs-person', [], { status: 'needs-person', toMark: [{ name: 'style' }] }],
  ['needs-person', [['total', 40]], { grade: undefined, status: 'to-mark', concerns: [] }],
  [undefined, [['style', 20]], { grade: 120, maximum: 120, toMark: [], concerns: [] }],
  [
    undefined,
    [
      ['style', 0],
      ['late', -10, '%'],
    ],
    { grade: 88 },
  ],
  [undefined, [['style', 21]], { grade: undefined, concerns: ['row 2: the points must be from 0 to 20, not 21.'] }],
  [
    undefined,
    [
      ['style', 20],
      ['total', 110],
    ],
    { grade: undefined, status: 'needs-person' },
  ],
])('with a part marked by hand, %s and %j', (reason, rows, expected) => {
  expect(assessedWith({ byHand: [{ name: 'style', points: 20 }] }, reason, ...rows)).toMatchObject(expected);
});
