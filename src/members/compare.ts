import { isDeepStrictEqual } from 'node:util';
import type { RecordedMember, Reply, Round } from '../assignment/recorded.ts';
import type { PartSettings } from '../assignment/settings/schema.ts';
import type { HeardRound } from '../kinds/member.ts';
import { digitRows, type Grid, gridOf, sameGrid } from '../life/grid.ts';
import type { Failure } from '../result/verdict.ts';
import { sameAnswer } from './answers.ts';

/** How the answers of one member are read. */
export interface Terms {
  readonly answersBy: RecordedMember['answersBy'];
  readonly copies?: RecordedMember['copies'];
  readonly object: PartSettings['object'];
}

export type Difference = { readonly steps: number } & (
  | { readonly failure: Failure; readonly call?: string | undefined }
  | { readonly failure?: undefined; readonly expected: Reply; readonly actual: Reply }
);

export interface Compared {
  /** Where the member was given the right board, and answered wrongly. */
  readonly difference?: Difference | undefined;
  /** Whether it was seen to answer rightly. */
  readonly isShown: boolean;
}

/** What counts of a round. A function that returns its answer may use up the grid that it was given. */
export function roundOf({ steps, board, replies }: HeardRound, { answersBy, copies, object }: Terms): Round {
  const keepsBoard = object !== undefined || answersBy !== 'giving';
  return {
    steps,
    board: board && digitRows(board),
    replies: replies.map(({ call, gave, printed, shares, after }) => ({
      call,
      answer: { giving: gave, printing: printed, changing: null }[answersBy],
      shares: (answersBy === 'giving' && (shares === 'one-row' || copies) && shares) || undefined,
      leaves: keepsBoard && board && after && !sameGrid(board, after) ? digitRows(after) : undefined,
    })),
  };
}

/** After a wrong step the object holds another board, and a right member then gives another answer. That is passed over. */
export function compare(solution: readonly Round[], heard: readonly HeardRound[], terms: Terms): Compared {
  let isShown = false;
  for (const expected of solution) {
    const own = heard.find(({ steps }) => steps === expected.steps);
    if (!own) continue;
    const { steps, failure, call } = own;
    if (failure && !call) return { difference: { steps, failure }, isShown };
    if (steps === 0 && solution.length > 1 && terms.object?.checkGenerationZero === false) continue;
    const actual = roundOf(own, terms);
    if (terms.answersBy === 'changing' && !actual.board) continue;
    const difference = firstDifference(expected, actual) ?? (failure && { steps, failure, call });
    const isFair = steps === 0 || (actual.board !== undefined && isDeepStrictEqual(expected.board, actual.board));
    if (difference && isFair) return { difference, isShown };
    isShown ||= !difference;
  }
  return { isShown };
}

function firstDifference({ steps, replies, board }: Round, own: Round): Difference | undefined {
  for (const [index, actual] of own.replies.entries()) {
    const expected = replies[index];
    if (!expected) continue;
    const leavesAlike = !board || !own.board || isDeepStrictEqual(expected.leaves, actual.leaves);
    const isTied = actual.shares && !expected.shares;
    if (!sameAnswer(expected.answer, actual.answer) || !leavesAlike || isTied) return { steps, expected, actual };
  }
  return undefined;
}

export function gridOfRows(rows: readonly string[]): Grid {
  return gridOf({ rows: rows.length, columns: rows[0]?.length ?? 0 }, (row, column) => rows[row]?.[column] === '1');
}
