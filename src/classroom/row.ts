import { diagnosesOf } from '../report/account/outcome.ts';
import { findingName } from '../report/account/wording.ts';
import { gist } from '../report/class/wording.ts';
import type { ClassRow, Comment, Symptom } from '../result/class.ts';
import { commonestFailure, reviewOf } from '../result/review.ts';
import type { Result } from '../result/schema.ts';
import { maximumOf } from '../result/score.ts';
import { listed } from '../support/words.ts';
import { assess } from './assess.ts';
import type { Entry } from './entry.ts';
import { type Lateness, latenessOf } from './lateness/lateness.ts';
import type { Adjustment } from './sheets/adjustments.ts';
import type { StaffSheets } from './staff-sheets.ts';
import type { Manifest } from './store/manifest.ts';
import type { GradeRecord } from './store/record.ts';
import { differences, partialNotice, type Terms } from './terms.ts';

export interface Graded {
  readonly entry: Entry;
  readonly folder: string;
  readonly record: GradeRecord;
  readonly adjustments: readonly Adjustment[];
  readonly comments: readonly Comment[];
  /** Undefined without a due date. */
  readonly lateness?: Lateness | undefined;
}

/** Joins a record to all that may have changed since it was graded: what staff wrote, the parts that they mark, and the due date. */
export function gradedOf(
  { entry, folder, record }: Pick<Graded, 'entry' | 'folder' | 'record'>,
  sheets: Pick<StaffSheets, 'adjustments' | 'comments'>,
  { byHand, points, due, entries }: Manifest,
): Graded {
  const isOwn = (row: { entry: string }): boolean => row.entry === entry.key;
  return {
    entry,
    folder,
    record: { ...record, result: { ...record.result, byHand } },
    lateness: due && latenessOf(entry, entries, due, maximumOf({ points, byHand })),
    adjustments: sheets.adjustments.filter(isOwn),
    comments: sheets.comments.filter(isOwn).map(({ file, line, text }) => ({ file, line, text })),
  };
}

/** Boils a record down to what the class's reports need. */
export function rowOf({ entry, folder, record, adjustments, comments, lateness }: Graded, terms: Terms): ClassRow {
  const { result } = record;
  const isOutdated = (adjustment: Adjustment): boolean => record.adjusted[keyOf(adjustment)] !== result.submission.hash;
  const assessment = assess(result, adjustments, isOutdated, lateness);
  const diagnoses = diagnosesOf(result).filter(({ diagnosis }) => diagnosis.mistakes.length > 0);
  const mistakes = diagnoses.flatMap(({ part, diagnosis }) => diagnosis.mistakes.map((each) => ({ part, ...each })));
  // An interrupted run can leave a score for other checks than the class's.
  const isComparable = partialNotice(record.terms) === partialNotice(terms);
  return {
    ...assessment,
    ...(!isComparable && { automatic: undefined, grade: undefined, status: 'needs-person' }),
    folder,
    name: entry.name,
    students: entry.students,
    late: lateness?.isLate ?? entry.late,
    comments,
    notes: [
      ...entry.notes,
      ...(record.replacement ? ['A mended copy was graded in place of what was handed in.'] : []),
      ...(record.command ? [`It was run with a command of its own: ${record.command}`] : []),
      ...(record.choose ? [`Of its several versions, the staff chose ${record.choose}.`] : []),
    ],
    concerns: [...assessment.concerns.map(forOneStudent), ...concernsOf(entry, record, terms)],
    checks: result.checks.map(({ id, status }) => ({ id, status })),
    review: result.review ?? reviewOf(result),
    symptom: mistakes.length === 0 ? symptomOf(result) : undefined,
    mistakes,
    counterexamples: diagnoses.flatMap(({ part, diagnosis: { counterexample } }) =>
      counterexample ? [{ part, ...counterexample }] : [],
    ),
  };
}

/** Ties each adjustment that is new to the submission that its writer had seen. Editing a row makes it new. */
export function withAdjustmentsNoted(
  record: GradeRecord,
  adjustments: readonly Adjustment[],
  seen: Result,
): GradeRecord {
  const noted = Object.fromEntries(adjustments.map((adjustment) => [keyOf(adjustment), seen.submission.hash]));
  return { ...record, adjusted: { ...noted, ...record.adjusted } };
}

function keyOf({ item, amount, isPercentage, reason }: Adjustment): string {
  return JSON.stringify([item, amount, isPercentage, reason]);
}

/** The advice is worded for `verify`. Here a bare `--command` would run the whole class that way. */
function forOneStudent(concern: string): string {
  return concern.replace('with --command', 'with --student ID --command');
}

function concernsOf({ students }: Entry, record: GradeRecord, current: Terms): string[] {
  const { terms, replacement, result, superseded, unopened = [] } = record;
  const changes = differences(terms, current);
  const isEmpty = result.submission.kind === 'unknown' && result.status === 'failed';
  return [
    students.some(({ id }) => id === '') && 'Nothing gives the id of this student. Add a row to the --roster.',
    changes.length > 0 && `It was graded before a change of ${listed(changes)}. Grade the whole class again.`,
    superseded &&
      result.submission.hash !== '' &&
      'The files have changed since it was graded. Grade the whole class again.',
    replacement &&
      replacement.madeFor !== replacement.handedIn &&
      'The student has handed in other files since the mended copy was made.',
    isEmpty && 'It holds no program, and so failed every check. See whether the upload went wrong.',
    ...(result.status === 'failed' ? unopened : []),
    ...(result.findings ?? []).map(findingName),
  ].filter((concern) => typeof concern === 'string');
}

function symptomOf({ checks }: Result): Symptom | undefined {
  const failure = commonestFailure(checks);
  return failure && { label: failure.label, message: gist(failure.check.message) };
}
