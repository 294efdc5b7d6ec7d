import { expect, test } from 'vitest';
import type { RunRequest } from '../../src/assignment/assignment.ts';
import { livePoints } from '../../src/life/grid.ts';
import { inCells, withPart, withUpdate } from '../../src/model/edits.ts';
import { diagnosisOf, firstPartOf, following, kindsIn, modelWith, type Subject } from './subjects.ts';

const classic = await firstPartOf('classic');
const right = following(modelWith(classic), classic);

/** Shows the start, and then crashes where the condition holds. */
function crashing(when: (request: RunRequest) => boolean, detail: string, otherwise = right): Subject {
  const failure = { reason: 'crashed', message: 'The program stopped with exit code 1.', detail } as const;
  return (request) => (when(request) ? { ...otherwise({ ...request, keep: [0] }), failure } : otherwise(request));
}

const startsAtFarEdge = ({ start: { grid } }: RunRequest): boolean =>
  livePoints(grid).some(({ row, column }) => Math.max(row, column) === grid.rows - 1);
const isFredkin = ({ start }: RunRequest): boolean => start.cellType === 1;

test.each<[string, (request: RunRequest) => boolean, string, RegExp]>([
  ['crash/starts-at-edge', startsAtFarEdge, 'IndexError', /^0 3\n\d \d\n$/],
  ['crash/size-10', ({ start: { grid } }) => grid.rows > 9 && grid.cells.includes(1), 'IndexError', /^0 10\n\d \d\n$/],
  ['crash/Fredkin:always', isFredkin, 'NameError', /^1 3\n$/],
  ['crash/never-made', () => true, 'java.lang.NullPointerException', /^0 3\n$/],
])('%s is found, and shown on a small board', async (key, when, error, board) => {
  expect(await diagnosisOf(crashing(when, error), classic)).toMatchObject({
    verdict: 'explained',
    mistakes: [{ key }],
    counterexample: { board: expect.stringMatching(board), confirmed: true },
  });
});

test('a crash does not hide the mistake in the boards that are shown', async () => {
  const inPlace = following(modelWith(classic, inCells(withUpdate({ sweep: 'rows' }))), classic);
  expect(kindsIn(await diagnosisOf(crashing(isFredkin, 'NameError', inPlace), classic))).toEqual([
    'crash',
    'update-order',
  ]);
});

test('a crash with no known cause is still told beside a mistake that is named', async () => {
  const swapped = following(modelWith(classic, withPart('placement', { swapped: true })), classic);
  const subject = crashing(() => true, 'TypeError', swapped);
  expect((await diagnosisOf(subject, classic)).message).toContain('also crashes in its first step, in every run');
});

test.each([
  [0, 'generations/shows-only-the-start'],
  [1, 'generations/takes-only-one-step'],
])('a program that ends quietly after generation %i is not said to stop when stable', async (last, key) => {
  const subject: Subject = (request) =>
    right({ ...request, keep: request.keep.filter((generation) => generation <= last) });
  expect((await diagnosisOf(subject, classic)).mistakes).toMatchObject([{ key }]);
});

test('a crash with no known cause is described, and not explained', async () => {
  expect(
    await diagnosisOf(
      crashing(() => true, 'TypeError'),
      classic,
    ),
  ).toMatchObject({
    verdict: 'unexplained',
    message: expect.stringContaining('crashes in its first step, in every run'),
  });
});
