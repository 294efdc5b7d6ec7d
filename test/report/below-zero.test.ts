import { expect, test } from 'vitest';
import { gradescopeResults } from '../../src/publish/gradescope/results.tsx';
import { stepSummary } from '../../src/report/ci/step-summary.ts';
import { htmlReport } from '../../src/report/html/page.tsx';
import { blinker, check, resultOf } from './results.ts';

const REMARK = 'costs more than this check is worth, so it takes another 0.06 points off the score.';

const resultAt = (points) =>
  resultOf([check('block/text'), check('blinker/text', { ...blinker, points, maxPoints: 1 })], { points: 6 });

test('a check that loses more than it is worth says so in words', async () => {
  const result = resultAt(-0.06);
  const page = await htmlReport(result);
  for (const text of [page, stepSummary(result)]) {
    expect(text).toContain('0/1, minus 0.06');
    expect(text).toContain('4.94/6');
    expect(text).not.toContain('-0.06/1');
  }
  expect(page).toContain(REMARK);
  expect(gradescopeResults(result)).toMatchObject({
    score: 4.94,
    tests: [{ score: 5 }, { score: -0.06, output: expect.stringContaining(REMARK) }],
  });
});

test.each([0, -0.0001])('a check with %d points shows a plain 0', async (points) => {
  const page = await htmlReport(resultAt(points));
  expect(page).toContain('>0/1<');
  expect(page).not.toContain('costs more than');
});
