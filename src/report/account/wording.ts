import type { SandboxLevel } from '../../result/kinds.ts';
import type { Check, Counterexample, Finding, PartResult, Result } from '../../result/schema.ts';
import { maximumOf, rounded } from '../../result/score.ts';
import { capitalised, counted, grouped, listed, shellQuoted } from '../../support/words.ts';
import { isReference } from './outcome.ts';

/** What to call the two sides of a comparison. */
export interface Sides {
  readonly expected: string;
  readonly actual: string;
}

export const STUDENT_SIDES: Sides = { expected: 'expected', actual: 'yours' };

export const SANDBOX_NAMES: Readonly<Record<SandboxLevel, string>> = {
  bubblewrap: 'bubblewrap (it keeps the program away from the rest of the computer)',
  user: 'user (the program runs in a separate account, with limits)',
  none: 'none (time and output limits only)',
};

export const BY_HAND = 'graded by hand';

export const SKIPPED_COST_NOTHING = 'Skipped checks do not count in this score.';

export const STALE_GOLDENS = 'The goldens differ from what the reference gives.';

export function sidesOf(result: Result): Sides {
  return isReference(result) ? { expected: 'golden', actual: 'reference' } : STUDENT_SIDES;
}

/** "classic: 4 of 14 cases pass, 38/100". */
export function headline(result: Result): string {
  const score = isReference(result) ? '' : `, ${scoreOf(result)}`;
  const rest = outsideTheTally(result);
  return `${result.assignment}: ${tally(result)}${score}${rest ? ` (${rest})` : ''}`;
}

/** "4 of 14 cases pass". A case passes when all its checks do. Without cases, the checks are counted. */
export function tally({ checks }: Result): string {
  if (isUngraded(checks)) return 'not graded yet';
  const required = checks.some(isRequired) ? checks.filter(isRequired) : checks.filter(isChecked);
  const inCases = required.filter((check) => check.case !== undefined);
  const [noun, members] = inCases.length > 0 ? ['cases', inCases] : ['checks', required];
  const count = (some: Check[]): number => new Set(some.map((check) => check.case ?? check.id)).size;
  const all = count(members);
  const passing = all - count(members.filter((check) => check.status !== 'passed'));
  return all === 0 ? 'nothing was checked' : `${grouped(passing)} of ${grouped(all)} ${noun} pass`;
}

/** What the tally alone would hide: failures that belong to no case, and checks that have no mark yet. */
export function outsideTheTally({ checks }: Result): string {
  const required = checks.filter(isRequired);
  const hasCases = required.some((check) => check.case !== undefined);
  const others = required.filter((check) => hasCases && check.case === undefined && check.status === 'failed').length;
  const open = checks.filter((check) => check.status === 'error').length;
  return [
    others && counted(others, 'other check fails', 'other checks fail'),
    open && !isUngraded(checks) && `${counted(open, 'check')} not graded`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Where nothing could be graded, a zero would be read as the student's. */
export function scoreOf({ checks, score, maxScore }: Result): string {
  return isUngraded(checks) ? `?/${rounded(maxScore)}` : fraction(score, maxScore);
}

/** "3/4". Below 0 it reads "0/4, minus 0.5", since nobody takes "-0.5/4" for a mark. */
export function fraction(points: number, maxPoints: number): string {
  const earned = rounded(points);
  return earned < 0 ? `0/${rounded(maxPoints)}, minus ${-earned}` : `${earned}/${rounded(maxPoints)}`;
}

/** Under `scoring: mistakes`, why a check's points are below 0. */
export function belowZeroRemark(points: number): string | undefined {
  const excess = -rounded(points);
  if (excess <= 0) return undefined;
  return `What went wrong costs more than this check is worth, so it takes another ${counted(excess, 'point')} off the score.`;
}

/** Where the assignment accepts several readings, the one that the work was held to. */
export function readingRemark(reading: string): string {
  return `The assignment leaves you a choice, and this work was graded for: ${reading}`;
}

/** Where a check first differs. A mismatch in a case or in text has the comparison's own message, which says so. */
export function unsaidPlace({ reason, comparison, firstDifference: at, case: caseName }: Check): string | undefined {
  if (!at || (reason === 'mismatch' && (caseName !== undefined || comparison?.medium === 'text'))) return undefined;
  return `The first difference is at generation ${at.generation}, row ${at.row}, column ${at.column}.`;
}

export function partName({ name, score, maxScore, reading }: PartResult): string {
  return `${name} ${fraction(score, maxScore)}${reading ? ` (graded for: ${reading})` : ''}`;
}

export function findingName({ file, line, message }: Finding): string {
  return file === undefined ? message : `${file}${line === undefined ? '' : `:${line}`}: ${message}`;
}

export function counterexampleIntroduction({ confirmed, isOwn }: Counterexample, probes: number | undefined): string {
  if (isOwn) return 'A board that your program showed, on which it went wrong:';
  if (confirmed && probes === 0) return 'The smallest case that shows the problem:';
  return confirmed
    ? 'The smallest board found that shows the problem (your program was run on it):'
    : 'The smallest board found that shows the problem, by simulation (your program was not run on it):';
}

/** Each remark once, however many checks make it. */
export function notesOf(result: Result): string[] {
  const { notes, checks } = result;
  return [...new Set([...byHandNote(result), ...notes, ...checks.flatMap((check) => check.notes ?? [])])];
}

export function byHandNote({ points, byHand = [] }: Pick<Result, 'points' | 'byHand'>): string[] {
  if (byHand.length === 0) return [];
  const parts = listed(byHand.map((part) => `${part.name} (${counted(part.points, 'point')})`));
  const share = `The checks here give ${points} of the assignment's ${maximumOf({ points, byHand })} points.`;
  return [`${share} The rest is marked by hand: ${parts}.`];
}

export function extraCreditOf({ checks }: Result): number {
  return rounded(checks.reduce((sum, check) => sum + (check.extra ? check.points : 0), 0));
}

/** For goldens that differ from the reference. */
export function updateAdvice(command: string, { assignment }: Result): string {
  return `If the fixtures or settings were changed on purpose, run: ${command} update -a ${shellQuoted(assignment)}`;
}

function isUngraded(checks: readonly Check[]): boolean {
  const required = checks.filter(isRequired);
  return required.length > 0 && required.every(({ status }) => status === 'error');
}

function isChecked({ status }: Check): boolean {
  return status !== 'skipped';
}

function isRequired(check: Check): boolean {
  return isChecked(check) && !check.extra;
}

/** What only staff are told: why the score is worth a look, and what each version earns. */
export function staffRemarks({ review = [], versions = [] }: Result): Record<'Worth a look' | 'Versions', string[]> {
  return {
    'Worth a look': review.map(({ cause, message }) => `${capitalised(cause)}. ${message}`),
    Versions: versions.map(
      ({ path, part, isGraded, score, maxScore, message }) =>
        `${path}${part ? ` (${part})` : ''} earns ${fraction(score, maxScore)}${isGraded ? ', and is the one in this report' : ''}. ${message}`,
    ),
  };
}

/** The itemised score, as "−4.8: updates in place, as explained above". A mistake's label is too short to stand alone. */
export function deductionNames({ deductions = [] }: Result): string[] {
  return deductions.map(
    ({ points, label, part, kind }) =>
      `−${rounded(points)}: ${label}${part ? ` (${part})` : ''}${kind ? ', as explained above' : ''}`,
  );
}
