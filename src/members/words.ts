import { type Grid, livePoints, sizeName } from '../life/grid.ts';
import { rowsText } from '../life/text.ts';
import type { Ruling } from '../result/verdict.ts';
import { counted, listed } from '../support/words.ts';
import { answerLines, answerText, sameAnswer } from './answers.ts';
import { type Difference, gridOfRows, type Terms } from './compare.ts';

const MOST_CELLS_NAMED = 6;
const MOST_CELLS_DRAWN = 64 * 64;
const LONGEST_IN_A_SENTENCE = 60;
const SHARING = {
  'one-row': 'gives a grid whose rows are all the same list, so a change to one row changes them all',
  'given-rows': 'gives the rows that it was given and no copy, so a change to one grid changes the other',
};

/** Says what differs, and shows the board. */
export function rulingOn(difference: Difference, grid: Grid, { answersBy }: Terms): Ruling {
  const where = `On ${boardText(grid)}${difference.steps > 0 ? `, after ${counted(difference.steps, 'step')}` : ''}`;
  const board = drawn(difference.steps > 0 ? 'The board at the start' : 'The board', grid);
  const detailOf = (...pieces: (string | undefined)[]): string => [board, ...pieces].filter(Boolean).join('\n\n');
  if (difference.failure) {
    const { failure, call } = difference;
    if (!call) return failure;
    return {
      ...failure,
      message: `${where}, ${call} gives no answer. ${failure.message}`,
      detail: detailOf(failure.detail),
    };
  }
  const { expected, actual } = difference;
  const wrong = (what: string, ...pieces: (string | undefined)[]): Ruling => ({
    reason: 'mismatch',
    message: `${where}, ${actual.call} ${what}.`,
    detail: detailOf(...pieces),
  });
  if (sameAnswer(expected.answer, actual.answer)) {
    if (actual.shares && !expected.shares) return wrong(SHARING[actual.shares]);
    const what = !expected.leaves
      ? 'changes the board, and it should not'
      : !actual.leaves
        ? 'does not change the board, and it should'
        : 'leaves the wrong board';
    return wrong(
      what,
      expected.leaves && drawn('It should leave', gridOfRows(expected.leaves)),
      actual.leaves && drawn('It leaves', gridOfRows(actual.leaves)),
    );
  }
  const verb = answersBy === 'printing' ? 'print' : 'give';
  const [wanted, given] = [answerText(expected.answer), answerText(actual.answer)];
  const hasLines = [expected, actual].some(({ answer }) => typeof answer === 'string' && answer.trim().includes('\n'));
  if (!hasLines && Math.max(wanted.length, given.length) <= LONGEST_IN_A_SENTENCE)
    return wrong(`${verb}s ${given}, but it should ${verb} ${wanted}`);
  return wrong(
    `${verb}s the wrong answer`,
    `It should ${verb}:\n${answerLines(expected.answer)}`,
    `It ${verb}s:\n${answerLines(actual.answer)}`,
  );
}

function boardText(grid: Grid): string {
  const live = livePoints(grid).map(({ row, column }) => `(${row}, ${column})`);
  if (live.length === 0) return `an empty ${sizeName(grid)} board`;
  const where = live.length <= MOST_CELLS_NAMED ? ` at ${listed(live)}` : '';
  return `a ${sizeName(grid)} board with ${counted(live.length, 'live cell')}${where}`;
}

function drawn(title: string, grid: Grid): string | undefined {
  return grid.cells.length > MOST_CELLS_DRAWN ? undefined : `${title}:\n${rowsText(grid).trimEnd()}`;
}
