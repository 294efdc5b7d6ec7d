import type { Clue } from '../result/clue.ts';
import type { MistakeKind } from '../result/kinds.ts';
import type { Diagnosis, Mistake } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';

const covers = (kinds: Clue['passesFor'], kind: MistakeKind): boolean =>
  kinds === 'any' || Boolean(kinds?.includes(kind));

/** The diagnosis of a class in which one member keeps all the others from showing what they do. */
export function hiddenByMember(verdicts: readonly Verdict[], failed: readonly Verdict[]): Diagnosis | undefined {
  const mistake = verdicts.find(({ clue }) => clue?.passesFor === 'any' && clue.mistake)?.clue?.mistake;
  if (!mistake) return undefined;
  // What a member does without the broken one, such as being missing, is still its own mistake.
  const isApart = (clue: Clue): boolean =>
    clue.standsAlone || (mistake.kind !== 'constructor' && clue.counting !== undefined);
  const apart = failed.filter(({ clue }) => clue?.mistake && clue.mistake !== mistake && isApart(clue));
  const checks = failed.filter((each) => !apart.includes(each)).map(({ id }) => id);
  return {
    verdict: 'explained',
    mistakes: [
      { ...mistake, checks },
      ...apart.flatMap(({ id, clue }) => (clue?.mistake ? { ...clue.mistake, checks: [id] } : [])),
    ],
    message: 'Fix this first. Until then, mistakes in your steps cannot be seen.',
    probes: 0,
  };
}

/** Joins what the boards show to what the checks of single members show, so that neither contradicts the other. */
export function withMembers(
  boards: Diagnosis | undefined,
  verdicts: readonly Verdict[],
  failed: readonly Verdict[],
): Diagnosis | undefined {
  let mistakes = (boards?.mistakes ?? []).map((mistake) => withRemarks(mistake, verdicts));
  const charge = (id: string, isCharged: (mistake: Mistake) => boolean): boolean => {
    const charged = mistakes.filter(isCharged);
    mistakes = mistakes.map((each) =>
      charged.includes(each) ? { ...each, checks: [...new Set([...(each.checks ?? []), id])] } : each,
    );
    return charged.length > 0;
  };
  const own = failed.flatMap(({ id, clue }) => (clue ? [{ id, ...clue }] : []));
  const fromBoards = new Set(mistakes.map(({ key }) => key));
  const cases = new Set(failed.flatMap((each) => (each.case === undefined ? [] : each.id)));
  const showsInBoards = ({ key, checks = [] }: Mistake): boolean =>
    fromBoards.has(key) || checks.some((id) => cases.has(id));
  let isReplaced = false;
  // Those that can replace a mistake of the boards go first, so that the rest find what is left.
  for (const { id, mistake, passesFor, yieldsTo, follows } of own.toSorted((a, b) => rankOf(a) - rankOf(b))) {
    if (follows && charge(id, ({ checks }) => Boolean(checks?.includes(follows)))) continue;
    if (follows && failed.some((each) => each.id === follows)) continue;
    const isBehind = (other: Mistake): boolean => covers(yieldsTo, other.kind) && showsInBoards(other);
    if (charge(id, isBehind) || !mistake) continue;
    const seeming = mistakes.filter(({ key, kind }) => fromBoards.has(key) && covers(passesFor, kind));
    isReplaced ||= seeming.length > 0;
    const checks = [...new Set([id, ...seeming.flatMap((each) => each.checks ?? [])])];
    mistakes = [...mistakes.filter((each) => !seeming.includes(each)), { ...mistake, checks }];
  }
  const isWhole = failed.every(({ id, clue }) => !clue || mistakes.some(({ checks }) => checks?.includes(id)));
  if (!boards) {
    if (mistakes.length === 0) return undefined;
    const message = 'This was found by testing each constructor and method separately.';
    return { verdict: isWhole ? 'explained' : 'unexplained', mistakes, message, probes: 0 };
  }
  const isAdded = mistakes.some(({ key }) => !fromBoards.has(key));
  const message = isReplaced
    ? 'This was found by testing each constructor and method separately, and it explains the wrong boards.'
    : `${isAdded ? 'Each constructor and method was also tested separately. About the boards: ' : ''}${boards.message}`;
  return { ...boards, mistakes, message: boards.verdict === 'explained' || !isReplaced ? message : boards.message };
}

function rankOf({ follows, yieldsTo }: Clue): number {
  // The check that is followed most is that of the step, which may itself yield to anything.
  if (follows) return 2;
  return Number(yieldsTo === 'any');
}

function withRemarks(mistake: Mistake, verdicts: readonly Verdict[]): Mistake {
  const remarks = verdicts.flatMap(({ clue }) => (clue?.remark?.beside.includes(mistake.kind) ? clue.remark : []));
  const lookFor = mistake.kind !== 'crash' && remarks.find((remark) => remark.lookFor)?.lookFor;
  return {
    ...mistake,
    message: [mistake.message, ...remarks.map(({ text }) => text)].join(' '),
    ...(lookFor && { lookFor }),
  };
}
