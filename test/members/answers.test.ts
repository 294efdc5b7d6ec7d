import { expect, test } from 'vitest';
import { sameAnswer } from '../../src/members/answers.ts';

test.each([
  [0.1 + 0.2, 0.3, true],
  [1 / 3, Math.fround(1 / 3), true],
  [1 / 3, 0.33, false],
  [10_000_000, 10_000_001, false],
  [3, '3', false],
  [0, null, false],
  [null, null, true],
  ['@ .\n. @\n', '\n@ . \r\n. @', true],
  [' @\n@', '@\n@', false],
  [[1, 2], [2, 1], false],
  [[1, 2], [1, 2, 3], false],
  [
    {
      set: [
        [0, 1],
        [2, 0],
      ],
    },
    [
      [2, 0],
      [0, 1],
    ],
    true,
  ],
  [{ set: [1, 2] }, [1, 1], false],
  [{ other: 'a value of type Cell' }, { other: 'a value of type Cell' }, false],
])('%j against %j is %s', (expected, actual, isSame) => {
  expect(sameAnswer(expected, actual)).toBe(isSame);
});
