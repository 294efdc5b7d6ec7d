import { diagnose } from '../diagnosis/diagnose.ts';
import type { ShownRun } from '../judge/shown.ts';
import type { MistakeKind } from '../result/kinds.ts';
import type { FaultyLine } from '../result/schema.ts';
import type { Draft } from './draft.ts';
import { distanceOf, freshBoards } from './measure.ts';
import { codeOf, type Subject } from './subject.ts';
import type { Trials } from './trials.ts';

/** What a draft is proved to do. It adds no mistake. */
interface Gain {
  readonly isRight: boolean;
  readonly removed: readonly MistakeKind[];
}

/**
 * The lines of a draft that makes the program right, or removes a named mistake and adds none. A line is left out if
 * the draft does as much without its edit.
 */
export async function provedLines(
  whole: Draft,
  subject: Subject,
  trials: Trials,
  mustBeRight: boolean,
): Promise<FaultyLine[]> {
  const gain = await gainOf(whole, subject, trials, !mustBeRight);
  if (!gain || (!gain.isRight && gain.removed.length === 0)) return [];
  let draft = whole;
  const kinds = new Map<string, MistakeKind | undefined>();
  for (const place of whole.places.toReversed()) {
    const less = draft.without(place);
    const needsNames = !gain.isRight || gain.removed.length > 1;
    const rest =
      less.places.length === 0 ? { isRight: false, removed: [] } : await gainOf(less, subject, trials, needsNames);
    const own = gain.removed.filter((kind) => !rest?.removed.includes(kind));
    if (rest && (gain.isRight ? rest.isRight : own.length === 0)) draft = less;
    else kinds.set(`${place.file}:${place.line}`, own.length === 1 ? own[0] : undefined);
  }
  return draft.places.map(({ file, line, edit }) => {
    const kind = kinds.get(`${file}:${line}`);
    return { file, line, ...(kind && { kind }), edit };
  });
}

/** The edits are written into the source here, and no switch is involved. */
async function gainOf(draft: Draft, subject: Subject, trials: Trials, needsNames: boolean): Promise<Gain | undefined> {
  const { context, world, seed, evidence, diagnosis, ownVerdicts } = subject;
  const mistakes = diagnosis?.mistakes ?? [];
  return trials.with(await codeOf(draft.files), [], async ({ running }) => {
    const shownRuns: ShownRun[] = [];
    let isRight = true;
    // The search has never seen these boards.
    for (const request of [
      ...evidence.map((each) => each.request),
      ...freshBoards(subject, 'proof', [0.3, 0.45, 0.55, 0.8], 3),
    ]) {
      const shownRun = await running.ask(request);
      shownRuns.push(shownRun);
      isRight &&= distanceOf(shownRun, subject) === 0;
      if (!isRight && !needsNames) return undefined;
    }
    const own = ownVerdicts.length > 0 ? await running.examine(ownVerdicts.map(({ id }) => id)) : [];
    const failedBefore = (id: string): boolean => ownVerdicts.some((verdict) => verdict.id === id && verdict.reason);
    if (own.some(({ id, reason }) => reason && !failedBefore(id))) return undefined;
    const wasWrong = evidence.some((shownRun) => distanceOf(shownRun, subject) > 0);
    const mendsCheck = own.some(({ id, reason }) => !reason && failedBefore(id));
    if (isRight && own.every(({ reason }) => !reason) && (wasWrong || mendsCheck))
      return { isRight, removed: [...new Set(mistakes.map(({ kind }) => kind))] };
    // The boards are right, and a check that has nothing to do with them still fails.
    if (isRight)
      return wasWrong && !subject.ownVerdicts.every(({ reason }) => !reason) && needsNames
        ? { isRight: false, removed: mistakes.map(({ kind }) => kind) }
        : undefined;
    if (mistakes.length < 2) return undefined;
    const after = await diagnose({ part: context.part, world, seed, shownRuns, ask: running.ask });
    const isOld = ({ key }: { key: string }): boolean => mistakes.some((mistake) => mistake.key === key);
    if (after.verdict !== 'explained' || after.mistakes.length === 0 || !after.mistakes.every(isOld)) return undefined;
    return {
      isRight,
      removed: mistakes.filter(({ key }) => !after.mistakes.some((left) => left.key === key)).map(({ kind }) => kind),
    };
  });
}
