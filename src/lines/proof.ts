import { diagnose } from '../diagnosis/diagnose.ts';
import type { ShownRun } from '../judge/shown.ts';
import { MEMBER_KINDS } from '../result/kinds.ts';
import type { FaultyLine, Mistake } from '../result/schema.ts';
import { endsInPath } from '../support/paths.ts';
import type { Draft } from './draft.ts';
import { distanceOf, freshBoards } from './measure.ts';
import { codeOf, type Running, type Subject } from './subject.ts';
import type { Trials } from './trials.ts';

/** What a draft is proved to put right: named mistakes, the ids of checks, and all the boards. It spoils nothing. */
type Gain = readonly (Mistake | string)[];

const BOARDS = 'boards';
const PROOF_DENSITIES = [0.3, 0.45, 0.55, 0.8];

/**
 * The lines of a draft that makes the program right, or removes a named mistake and adds none. A line is left out if
 * the draft does as much without its edit.
 */
export async function provedLines(whole: Draft, subject: Subject, trials: Trials): Promise<FaultyLine[]> {
  const gainOf = async (draft: Draft): Promise<Gain> =>
    draft.places.length === 0
      ? []
      : ((await trials.with(await codeOf(draft.files), [], ({ running }) => gainIn(running, subject, trials))) ?? []);
  const gain = await gainOf(whole);
  if (gain.length === 0) return [];
  let draft = whole;
  const kinds = new Map<string, FaultyLine['kind']>();
  for (const place of whole.places.toReversed()) {
    const rest = await gainOf(draft.without(place));
    const lost = gain.filter((each) => !rest.includes(each));
    const [named, ...others] = lost.filter((each) => typeof each !== 'string');
    if (lost.length === 0) draft = draft.without(place);
    else if (others.length === 0) kinds.set(`${place.file}:${place.line}`, named?.kind);
  }
  return draft.places.map(({ file, line, edit }) => {
    const kind = kinds.get(`${file}:${line}`);
    return { file, line, ...(kind && { kind }), edit };
  });
}

/** The edits are written into the source here, and no switch chooses them. */
async function gainIn(running: Running, subject: Subject, trials: Trials): Promise<Gain> {
  const { context, world, seed, evidence, diagnosis, ownVerdicts } = subject;
  const mistakes = diagnosis?.mistakes ?? [];
  const isOfMember = ({ kind }: Mistake): boolean => MEMBER_KINDS.some((each) => each === kind);
  const ofBoards = mistakes.filter((mistake) => !isOfMember(mistake));

  const own = ownVerdicts.length > 0 ? await running.examine(ownVerdicts.map(({ id }) => id)) : [];
  const failedBefore = ownVerdicts.filter(({ reason }) => reason).map(({ id }) => id);
  if (own.some(({ id, reason }) => reason && !failedBefore.includes(id))) return [];
  const mended = failedBefore.filter((id) => own.some((verdict) => verdict.id === id && !verdict.reason));
  const isMended = ({ checks = [] }: Mistake): boolean => {
    const named = failedBefore.filter((id) => checks.some((check) => endsInPath(check, id)));
    return named.length > 0 && named.every((id) => mended.includes(id));
  };
  const members = mistakes.filter(isOfMember).filter(isMended);

  const shownRuns: ShownRun[] = [];
  const isRight = (shownRun: ShownRun): boolean => distanceOf(shownRun, subject) === 0;
  // The search has never seen the new boards.
  for (const request of [
    ...evidence.map((each) => each.request),
    ...freshBoards(subject, 'proof', PROOF_DENSITIES, 3),
  ]) {
    const shownRun = await running.ask(request);
    shownRuns.push(shownRun);
    if ((mistakes.length < 2 || trials.diagnosesLeft === 0) && !isRight(shownRun)) return [];
  }
  if (shownRuns.every(isRight))
    return [...(evidence.every(isRight) ? [] : [BOARDS, ...ofBoards]), ...mended, ...members];

  trials.diagnosesLeft--;
  const after = await diagnose({ part: context.part, world, seed, shownRuns, ask: running.ask });
  const isIn = (list: readonly Mistake[], { key }: Mistake): boolean => list.some((mistake) => mistake.key === key);
  if (
    after.verdict !== 'explained' ||
    after.mistakes.length === 0 ||
    !after.mistakes.every((each) => isIn(mistakes, each))
  )
    return [];
  return [...ofBoards.filter((mistake) => !isIn(after.mistakes, mistake)), ...members];
}
