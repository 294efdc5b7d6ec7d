import type { Part } from '../assignment/assignment.ts';
import type { RecordedMember, Round } from '../assignment/recorded.ts';
import { requestOn } from '../assignment/samples.ts';
import type { Signature } from '../assignment/settings/signature.ts';
import { shrink } from '../diagnosis/shrink/shrink.ts';
import type { AskMember } from '../kinds/member.ts';
import type { Start } from '../life/world.ts';
import { statusFor } from '../result/kinds.ts';
import type { Ruling } from '../result/verdict.ts';
import { counted } from '../support/words.ts';
import { drawnBoards, publishedBoards } from './boards.ts';
import { type Compared, compare, type Difference, gridOfRows, roundOf, type Terms } from './compare.ts';
import { rulingOn } from './words.ts';

const MOST_TRIES_TO_SHRINK = 150;

export interface Contest {
  readonly part: Part;
  readonly signature: Signature;
  readonly member: RecordedMember;
  readonly student: AskMember;
  /** Without it, only the answers that were published are known. */
  readonly solution: AskMember | undefined;
  readonly seed: string;
}

/** Calls one member of the student's on the boards for which the solution's answer is known. */
export async function judgeMember(contest: Contest): Promise<Ruling> {
  const { part, member, solution, seed, signature } = contest;
  const terms: Terms = { answersBy: member.answersBy, copies: member.copies, object: part.settings.object };
  const trials: { start: Start; rounds?: readonly Round[] }[] = solution
    ? [...publishedBoards(part, signature), ...drawnBoards(part, seed)].map((start) => ({ start }))
    : (member.published ?? []).map(({ board, cellType, rounds }) => ({
        start: { grid: gridOfRows(board), cellType },
        rounds,
      }));
  let [tried, shown] = [0, 0];
  for (const { start, rounds } of trials) {
    const compared = await comparedOn(start, contest, terms, rounds);
    if (!compared) continue;
    if (compared.difference) {
      const smallest = await shrunk(start, compared.difference, contest, terms);
      return rulingOn(smallest.difference, smallest.start.grid, terms);
    }
    tried++;
    shown += Number(compared.isShown);
  }
  if (2 * tried <= trials.length)
    return { reason: 'setup', message: `The instructor's solution gives no answer for ${signature.name} here.` };
  if (2 * shown <= tried) {
    const message = `${signature.name} cannot be checked while the object shows wrong boards, or none. Fix that first.`;
    return { reason: 'mismatch', message };
  }
  const notes = solution
    ? undefined
    : [
        'Only the boards that come with the assignment were tried here. When your work is graded, new boards are tried too.',
      ];
  return { message: `${signature.name} gives the right answer on ${counted(shown, 'board')}.`, notes };
}

/** Undefined where the solution has no answer. */
async function comparedOn(
  start: Start,
  { signature, student, solution }: Contest,
  terms: Terms,
  stored?: readonly Round[],
): Promise<Compared | undefined> {
  const printed = terms.answersBy === 'printing';
  const heard = await solution?.(signature, start, printed);
  const expected =
    stored ?? (heard?.some(({ failure }) => failure) ? undefined : heard?.map((each) => roundOf(each, terms)));
  return expected && compare(expected, await student(signature, start, printed), terms);
}

/** Takes rows, columns and live cells away for as long as the two still differ in the same way. */
async function shrunk(
  start: Start,
  difference: Difference,
  contest: Contest,
  terms: Terms,
): Promise<{ start: Start; difference: Difference }> {
  let smallest = { start, difference };
  const { failure } = difference;
  const isQuick = !failure || (failure.reason === 'crashed' && difference.call !== undefined);
  if (!contest.solution || !isQuick) return smallest;
  let tries = MOST_TRIES_TO_SHRINK;
  const shows = async ({ start: smaller }: { start: Start }): Promise<boolean> => {
    tries--;
    const found = (await comparedOn(smaller, contest, terms))?.difference;
    if (found?.failure && (found.failure.reason === 'timeout' || statusFor(found.failure.reason) === 'error'))
      tries = 0;
    if (!found || found.failure?.cause !== failure?.cause || found.failure?.reason !== failure?.reason) return false;
    smallest = { start: smaller, difference: found };
    return true;
  };
  const { world, readings } = contest.part;
  const habits = { readings, isSizeFixed: world.size !== undefined, lengths: [], showsAll: true };
  await shrink(requestOn(start), shows, habits, () => tries > 0);
  return smallest;
}
