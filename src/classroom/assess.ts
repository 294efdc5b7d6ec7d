import { gist } from '../report/class/wording.ts';
import type { AppliedAdjustment, Assessment } from '../result/class.ts';
import { MISTAKE_ITEM } from '../result/class-statistics.ts';
import type { Check, HandPart, Result } from '../result/schema.ts';
import { gradeOf, isOurFault, maximumOf, rounded, totalOf } from '../result/score.ts';
import { matchesGlob } from '../support/glob.ts';
import { groupedBy } from '../support/groups.ts';
import { comparable, counted } from '../support/words.ts';
import type { Lateness } from './lateness/lateness.ts';
import type { Adjustment } from './sheets/adjustments.ts';

/** A result while adjustments are made to it. */
interface Marks {
  readonly checks: readonly Check[];
  /** Stands in for all the checks. */
  readonly total?: number;
  /** The points given for parts marked by hand, by their names. */
  readonly byHand: ReadonlyMap<string, number>;
  readonly added: number;
  /** What people have said that mistakes cost, by key, and their reasons for the checks that they have set, by id. */
  readonly charged: ReadonlyMap<string, number>;
  readonly settled: ReadonlyMap<string, string>;
}

const ON_TIME: Lateness = { isLate: false };

/** What one adjustment does, or why it cannot be made. */
type Step =
  { readonly marks: Marks; readonly effect: string; readonly warning?: string } | { readonly problem: string };

/** An item made of these words alone reads as the score itself, where "bonus points" does not. */
const WORDS_FOR_THE_SCORE = /^(?:(?:the|new|set|final|overall|total|sum|result|(?:score|grade|point|pt|mark)s?) ?)+$/;

/** A submission's grade once people have had their word. An adjustment that makes no sense leaves it empty. */
export function assess(
  result: Result,
  adjustments: readonly Adjustment[],
  isOutdated: (adjustment: Adjustment) => boolean,
  lateness?: Lateness,
): Assessment {
  let marks: Marks = { checks: result.checks, byHand: new Map(), added: 0, charged: new Map(), settled: new Map() };
  const applied: AppliedAdjustment[] = [];
  const problems: string[] = [];
  const warnings: string[] = [];
  for (const adjustment of adjustments) {
    const step = stepFor(adjustment, marks, result);
    if ('problem' in step) {
      problems.push(`${adjustment.place}: ${step.problem}`);
      continue;
    }
    marks = step.marks;
    if (step.warning) warnings.push(`${adjustment.place}: ${step.warning}`);
    const { item, reason } = adjustment;
    applied.push({ item, reason, effect: step.effect, outdated: isOutdated(adjustment) });
  }
  const { penalty, doubt } = adjustments.some(({ item }) => isOnLateness(item, result))
    ? ON_TIME
    : (lateness ?? ON_TIME);
  if (penalty) {
    marks = { ...marks, added: marks.added - penalty.points };
    applied.push({ item: 'late', reason: penalty.reason, effect: `-${penalty.points}`, outdated: false });
  }
  const base = marks.total ?? gradeOf({ ...result, ...totalOf(marks.checks), checks: [...marks.checks] });
  const toMark = (result.byHand ?? []).filter(({ name }) => !marks.byHand.has(name));
  const earned = [...marks.byHand.values()].reduce((sum, given) => sum + given, (base ?? 0) + marks.added);
  const isSettled = base !== undefined && problems.length === 0;
  const grade = isSettled && toMark.length === 0 ? Math.max(0, rounded(earned)) : undefined;
  const maximum = maximumOf(result);
  const open = marks.total === undefined ? marks.checks.filter((check) => check.status === 'error') : [];
  const automatic = gradeOf(result);
  const settled = marks.checks.flatMap(({ id, status, points }) => {
    const reason = marks.settled.get(id);
    return reason === undefined ? [] : { id, status, points, reason };
  });
  // It may be a bonus, or a total out of 100 for an assignment of 20.
  const isLifted = grade !== undefined && grade > rounded(maximum + Math.max(0, (automatic ?? 0) - result.points));
  return {
    automatic,
    grade,
    maximum,
    status: isSettled ? settledStatus(marks, result.points, toMark) : waitingStatus(open),
    toMark,
    adjustments: applied,
    total: marks.total,
    settled: settled.length > 0 ? settled : undefined,
    concerns: [
      ...problems,
      ...warnings,
      ...(doubt ? [doubt] : []),
      ...(isLifted ? [`Adjustments give ${grade} of ${maximum} points. See that this is meant.`] : []),
      ...openQuestions(open, marks.checks),
      ...(base === undefined && open.length === 0 ? ['No check applies to this kind of submission.'] : []),
      ...adjustments
        .filter(isOutdated)
        .map(({ place }) => `${place}: the submission has changed since it was written.`),
    ],
  };
}

/** A person's word on lateness takes the place of ours, so that nobody pays twice. `late,0` waives a penalty. */
function isOnLateness(item: string, { checks, byHand = [] }: Result): boolean {
  const isOther =
    checks.some((check) => isNamedBy(item, check)) || byHand.some(({ name }) => comparable(name) === comparable(item));
  return !isOther && !item.startsWith(MISTAKE_ITEM) && /\blate(?:ness)?\b/.test(comparable(item));
}

function stepFor({ item, amount, isPercentage, reason }: Adjustment, marks: Marks, result: Result): Step {
  const { points, byHand = [] } = result;
  const outOf = (worth: number): number => rounded(isPercentage ? (amount * worth) / 100 : amount);
  if (item.toLowerCase() === 'total') {
    if (amount < 0) return { problem: 'a total cannot be below 0. Give a penalty a name of its own, such as "late".' };
    if (byHand.length > 0 && outOf(points) > points) {
      return { problem: `a total stands for the checks, which give ${points} points. Mark the other parts by name.` };
    }
    return { marks: { ...marks, total: outOf(points) }, effect: `set to ${outOf(points)} of ${points}` };
  }
  if (item.toLowerCase().startsWith(MISTAKE_ITEM))
    return recharge(item.slice(MISTAKE_ITEM.length), outOf(points), marks, result);
  const part = byHand.find(({ name }) => comparable(name) === comparable(item));
  if (part) return mark(part, outOf(part.points), marks);
  const meant = marks.checks.filter((check) => isNamedBy(item, check));
  if (meant.length > 0) return settle(meant, outOf, reason, marks);
  // A mistyped check must not turn into bonus points.
  if (/^\S*[/*]\S*$/.test(item)) return { problem: `the result has no check "${item}".` };
  const added = outOf(maximumOf(result));
  const warning = `"${item}" adds ${added} to the score. To set the score, write "total" in its place.`;
  return {
    marks: { ...marks, added: marks.added + added },
    effect: `${amount < 0 ? '' : '+'}${added}`,
    ...(amount >= 0 && WORDS_FOR_THE_SCORE.test(comparable(item)) && { warning }),
  };
}

/** Says what a mistake costs, on the assignment's scale. A check that a person has settled stays as they set it. */
function recharge(key: string, cost: number, marks: Marks, result: Result): Step {
  const items = (result.deductions ?? []).filter((each) => each.key === key.trim());
  if (items.length === 0) return { problem: `the result has no deduction for the mistake "${key}".` };
  // A cost is written either way round, as 5 or as -5.
  const wanted = (Math.abs(cost) * result.maxScore) / result.points;
  const change = (marks.charged.get(key) ?? items.reduce((sum, { points }) => sum + points, 0)) - wanted;
  const own = result.checks.filter(({ id }) => items.some(({ checks }) => checks.includes(id)));
  const worth = own.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const checks = marks.checks.map((check) =>
    own.some(({ id }) => id === check.id) && !marks.settled.has(check.id)
      ? { ...check, points: check.points + (change * check.maxPoints) / worth }
      : check,
  );
  return {
    marks: { ...marks, checks, charged: new Map(marks.charged).set(key, wanted) },
    effect: `costs ${Math.abs(cost)}`,
  };
}

function mark({ name, points }: HandPart, given: number, marks: Marks): Step {
  if (given < 0 || given > points) return { problem: `the points must be from 0 to ${points}, not ${given}.` };
  return { marks: { ...marks, byHand: new Map(marks.byHand).set(name, given) }, effect: `${given} of ${points}` };
}

/** A case's name means all its checks. */
export function isNamedBy(item: string, { id, case: caseName = id }: Check): boolean {
  return [id, caseName].some((name) => matchesGlob(name.toLowerCase(), item.toLowerCase()));
}

/** Checks share the points that they are given in proportion to their worth. */
function settle(meant: readonly Check[], outOf: (worth: number) => number, reason: string, marks: Marks): Step {
  const worth = rounded(meant.reduce((sum, check) => sum + check.maxPoints, 0));
  const given = outOf(worth);
  if (given < 0 || given > worth) return { problem: `the points must be from 0 to ${worth}, not ${given}.` };
  const share = given === worth ? 1 : given / worth;
  const status = share === 1 ? 'passed' : 'failed';
  const checks = marks.checks.map(
    (check): Check => (meant.includes(check) ? { ...check, status, points: check.maxPoints * share } : check),
  );
  const settled = new Map([...marks.settled, ...meant.map(({ id }) => [id, reason] as const)]);
  return { marks: { ...marks, checks, settled }, effect: `set to ${given} of ${worth}` };
}

function waitingStatus(open: readonly Check[]): Assessment['status'] {
  return open.some(isOurFault) ? 'error' : 'needs-person';
}

function settledStatus({ total, checks }: Marks, points: number, toMark: readonly HandPart[]): Assessment['status'] {
  if (toMark.length > 0) return 'to-mark';
  return (total === undefined ? totalOf(checks).status === 'passed' : total >= points) ? 'passed' : 'failed';
}

/** The staff page has the whole message. One that holds up every check needs to name none. */
function openQuestions(open: readonly Check[], all: readonly Check[]): string[] {
  const counting = all.filter(({ status }) => status !== 'skipped');
  return [...groupedBy(open, ({ message }) => gist(message))].map(([message, [first, ...others]]) => {
    if (others.length + 1 === counting.length) return message;
    return `${first.id}${others.length > 0 ? ` and ${counted(others.length, 'other check')}` : ''}: ${message}`;
  });
}
