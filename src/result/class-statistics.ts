import { type Group, groupedBy } from '../support/groups.ts';
import type { ClassRow } from './class.ts';
import type { Counterexample, Mistake, Review } from './schema.ts';
import { rounded } from './score.ts';

export interface MistakeGroup {
  readonly mistake: Mistake;
  readonly rows: readonly ClassRow[];
  /** The smallest counterexample among those with the fewest other mistakes. */
  readonly example: { readonly row: ClassRow; readonly counterexample: Counterexample } | undefined;
}

export interface PassRate {
  readonly id: string;
  readonly passed: number;
  /** Those that passed or failed. A skipped check, or one in error, says nothing about the class. */
  readonly judged: number;
}

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** An item of `adjustments.csv` such as `mistake:edges/wraps` names one of a result's deductions. */
export const MISTAKE_ITEM = 'mistake:';

const BANDS = 10;

/** The commonest first. A submission with two mistakes is in two groups. */
export function mistakeGroups(rows: readonly ClassRow[]): MistakeGroup[] {
  const made = rows.flatMap((row) => row.mistakes.map((mistake) => ({ mistake, row })));
  return [...groupedBy(made, ({ mistake }) => JSON.stringify([mistake.part, mistake.kind, mistake.key])).values()]
    .map((group) => mistakeGroup(group[0].mistake, [...new Set(group.map(({ row }) => row))]))
    .sort((one, other) => headcount(other.rows) - headcount(one.rows));
}

/** The failed submissions for which no mistake was named, by what was seen. The commonest first. */
export function symptomGroups(rows: readonly ClassRow[]): [symptom: string, rows: Group<ClassRow>][] {
  const ailing = rows.filter((row) => row.symptom !== undefined);
  return [...groupedBy(ailing, (row) => row.symptom?.label ?? '')].sort(
    ([, one], [, other]) => other.length - one.length,
  );
}

/** The scores that are worth a look, by cause. The commonest first. */
export function reviewGroups(rows: readonly ClassRow[]): [cause: string, Group<{ row: ClassRow } & Review>][] {
  const listed = rows.flatMap((row) => row.review.map((review) => ({ ...review, row })));
  return [...groupedBy(listed, ({ cause }) => cause)].sort(([, one], [, other]) => other.length - one.length);
}

/** The hardest check first. */
export function passRates(rows: readonly ClassRow[]): PassRate[] {
  const judged = rows.flatMap((row) => row.checks).filter(({ status }) => status === 'passed' || status === 'failed');
  return [...groupedBy(judged, ({ id }) => id)]
    .map(([id, checks]) => ({
      id,
      passed: checks.filter(({ status }) => status === 'passed').length,
      judged: checks.length,
    }))
    .sort((one, other) => one.passed / one.judged - other.passed / other.judged);
}

/** One for each student who has a grade, from the lowest. */
export function gradesOf(rows: readonly ClassRow[]): number[] {
  return rows.flatMap(({ grade, students }) => students.flatMap(() => grade ?? [])).sort((one, other) => one - other);
}

/** Tenths of the points. The last band also holds full marks and extra credit. */
export function distribution(grades: readonly number[], points: number): Band[] {
  const bandOf = (grade: number): number =>
    Math.min(BANDS - 1, Math.floor(rounded((grade * BANDS * 100) / points) / 100));
  return Array.from({ length: BANDS }, (_, band) => ({
    from: rounded((band * points) / BANDS),
    to: rounded(((band + 1) * points) / BANDS),
    count: grades.filter((grade) => bandOf(grade) === band).length,
  }));
}

export function averages(grades: readonly number[]): { mean: number; median: number } | undefined {
  const [lower, upper] = [grades[(grades.length - 1) >> 1], grades[grades.length >> 1]];
  if (lower === undefined || upper === undefined) return undefined;
  const sum = grades.reduce((total, grade) => total + grade, 0);
  return { mean: rounded(sum / grades.length), median: rounded((lower + upper) / 2) };
}

/** Counts each member of a group. */
export function headcount(rows: readonly ClassRow[]): number {
  return rows.reduce((count, row) => count + row.students.length, 0);
}

function mistakeGroup(mistake: Mistake, rows: readonly ClassRow[]): MistakeGroup {
  const [example] = rows
    .flatMap((row) => row.counterexamples.map((counterexample) => ({ row, counterexample })))
    .filter(({ counterexample }) => counterexample.part === mistake.part)
    .sort(
      (one, other) =>
        one.row.mistakes.length - other.row.mistakes.length ||
        one.counterexample.board.length - other.counterexample.board.length,
    );
  return { mistake, rows, example };
}
