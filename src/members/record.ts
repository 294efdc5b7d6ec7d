import { isDeepStrictEqual } from 'node:util';
import type { Part } from '../assignment/assignment.ts';
import type { RecordedMember } from '../assignment/recorded.ts';
import type { MemberCheck } from '../assignment/settings/members.ts';
import { signatureText } from '../assignment/settings/signature.ts';
import type { AskMember, HeardRound } from '../kinds/member.ts';
import { digitRows, sameGrid } from '../life/grid.ts';
import { LifecheckError } from '../support/errors.ts';
import { opaqueIn, sameAnswer } from './answers.ts';
import { publishedBoards } from './boards.ts';
import { compare, roundOf } from './compare.ts';
import { rulingOn } from './words.ts';

const USE_TESTS = 'Take it out of "members". A test of your own, under "tests", can check it.';

/** Finds how a member of the solution answers, and what it answers on the published boards. */
export async function recordMember(
  { id, signature }: MemberCheck,
  solution: AskMember,
  part: Part,
  path: string,
): Promise<RecordedMember> {
  const { object } = part.settings;
  const about = `${path}: ${signatureText(signature)}`;
  const trials = [];
  for (const start of publishedBoards(part, signature)) {
    const heard = await solution(signature, start, true);
    const { steps = 0, failure, call } = heard.find((round) => round.failure) ?? {};
    if (failure) {
      const { message, detail } = rulingOn({ steps, failure, call }, start.grid, { answersBy: 'giving', object });
      throw new LifecheckError(`${about} is under "members", but the solution does not answer it. ${message}`, detail);
    }
    trials.push({ start, heard });
  }
  const rounds = trials.flatMap(({ heard }) => heard);
  const answersBy = wayOf(rounds);
  if (!answersBy) {
    const opaque = rounds.flatMap(({ replies }) => replies.map(({ gave }) => opaqueIn(gave))).find(Boolean);
    const cause = opaque
      ? `gives ${opaque}, which cannot be compared`
      : 'gives nothing, prints nothing and changes no board';
    throw new LifecheckError(`${about} ${cause}.`, USE_TESTS);
  }
  const copies = rounds.every(givesItsBoard) || undefined;
  const terms = { answersBy, copies, object };
  const published = [];
  for (const { start, heard } of trials) {
    const expected = heard.map((round) => roundOf(round, terms));
    const again = await solution(signature, start, true);
    const hasSameBoards = isDeepStrictEqual(
      again.map(({ board }) => board),
      heard.map(({ board }) => board),
    );
    if (compare(expected, again, terms).difference || !hasSameBoards)
      throw new LifecheckError(
        `${about} does not answer alike each time, so no student's can be compared with it.`,
        USE_TESTS,
      );
    published.push({ board: digitRows(start.grid), cellType: start.cellType, rounds: expected });
  }
  return { id, answersBy, copies, published };
}

function givesItsBoard({ board, replies }: HeardRound): boolean {
  const cells = board && digitRows(board).map((row) => [...row].map(Number));
  return cells !== undefined && replies.every(({ gave }) => sameAnswer(cells, gave));
}

/** What it returns comes first, so that a student's extra prints cost nothing. One that changes the board may return its object. */
function wayOf(rounds: readonly HeardRound[]): RecordedMember['answersBy'] | undefined {
  const replies = rounds.flatMap(({ board, replies }) => replies.map((reply) => ({ ...reply, board })));
  const isOpaque = replies.some(({ gave }) => opaqueIn(gave));
  if (!isOpaque && replies.some(({ gave }) => gave !== null)) return 'giving';
  if (replies.some(({ board, after }) => board && after && !sameGrid(board, after))) return 'changing';
  return !isOpaque && replies.some(({ printed }) => printed.trim()) ? 'printing' : undefined;
}
