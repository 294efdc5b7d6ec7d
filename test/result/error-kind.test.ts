import { expect, test } from 'vitest';
import { faultsIn } from '../../src/languages/c/memory/report.ts';
import { errorKindOf } from '../../src/result/error-kind.ts';
import { scored } from '../../src/result/score.ts';

const FRAME = '    #0 0x401136 in step /tmp/w/life.c:7';

test.each([
  ['heap-buffer-overflow on address 0x602000000014\nREAD of size 4', 'bad-index'],
  ['SEGV on unknown address 0x000000000008 (pc 0x401136)\n==1==Hint: address points to the zero page.', 'never-made'],
  ['heap-use-after-free on address 0x602000000014\nREAD of size 4', undefined],
])('the sort of the memory error %j does not rest on its wording', (heading, sort) => {
  const faults = faultsIn(`==1==ERROR: AddressSanitizer: ${heading}\n${FRAME}\n`, ['life.c']);
  expect(faults.map((fault) => errorKindOf({ ...fault, message: 'Other words.' }))).toEqual([sort]);
});

test('the sort of an error stays out of a result', () => {
  const verdict = { id: 'blinker/text', reason: 'crashed', message: 'It crashed.', errorKind: 'bad-index' } as const;
  expect(scored(verdict, { points: 1, extra: false })).not.toHaveProperty('errorKind');
});
