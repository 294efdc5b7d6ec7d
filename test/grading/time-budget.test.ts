import { expect, test } from 'vitest';
import { TimeBudget } from '../../src/grading/observe.ts';

test.each([
  ['work', 0, 'timeout'],
  ['pauses', 9, 'needs-person'],
])('a case that is not reached because of %s', async (_, pausedSeconds, reason) => {
  const budget = new TimeBudget(10);
  const submission = { askable: true, observe: async () => ({ seconds: 10, pausedSeconds }) };
  await budget.observe(submission, {});
  expect((await budget.observe(submission, {})).failure?.reason).toBe(reason);
});
