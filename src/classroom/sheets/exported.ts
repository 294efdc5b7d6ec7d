import type { Student } from '../../result/class.ts';
import { LifecheckError } from '../../support/errors.ts';
import { comparable, listed } from '../../support/words.ts';
import { parseNumber, withoutPoint } from './number.ts';
import { type Row, rowError, type Sheet, textAt } from './sheet.ts';

/** A gradebook that the instructor exported from a course platform. */
export interface Exported {
  readonly sheet: Sheet;
  readonly platform: string;
  /** Where the scores go. */
  readonly column: number;
  /** The only columns to send back, where the platform would take the others for changes. */
  readonly sent?: readonly number[];
  /** Whether the platform skips a score above its maximum. */
  readonly isCapped?: boolean;
  /** The rows that stand for students. */
  readonly students: readonly Row[];
  /** The cell that says what the assignment is worth there. Empty if there is none. */
  readonly maximum: string;
  nameOf(row: Row): string;
  /** In Moodle: who a row is, as the names of feedback folders say it. */
  readonly participantOf?: (row: Row) => { name: string; id: string };
  /** The rows of this student, or of this group's members. None where there is any doubt. */
  rowsOf(student: Student): Row[];
}

export interface ColumnChoice {
  /** The user's `--gradebook-column`. */
  readonly column?: string | undefined;
  /** The assignment's name and title. */
  readonly titles: readonly string[];
}

/** How one platform lays out its gradebook. */
export interface SheetFormat {
  isHeader(titles: readonly string[]): boolean;
  /** Undefined if the sheet turns out not to be this platform's. */
  read(sheet: Sheet, choice: ColumnChoice): Exported | undefined;
}

/** The only column among the candidates that is meant. Anything less certain is the user's to decide. */
export function onlyColumn(sheet: Sheet, candidates: readonly number[], isMeant: (title: string) => boolean): number {
  const titleOf = (column: number): string => sheet.header.cells[column]?.text ?? '';
  const [column, another] = candidates.filter((candidate) => isMeant(comparable(titleOf(candidate))));
  if (column !== undefined && another === undefined) return column;
  const titles = candidates.map((candidate) => `"${titleOf(candidate)}"`);
  throw new LifecheckError(
    `${sheet.name}: it is not clear which column takes the scores. It has ${listed(titles) || 'no assignments'}.`,
    'Name one with: --gradebook-column TITLE',
  );
}

/** What these rows say the assignment is worth. A doubt is refused, since every score would be on the wrong scale. */
export function maximumIn(sheet: Sheet, rows: readonly Row[], column: number): string {
  const filled = rows.filter((row) => textAt(row, column) !== '');
  const maximum = filled[0] ? textAt(filled[0], column) : '';
  for (const row of filled) {
    const text = textAt(row, column);
    const value = parseNumber(text);
    if (value !== undefined && value === parseNumber(maximum)) continue;
    const problem = value === undefined ? 'is not a number' : `differs from the ${maximum} above it`;
    throw rowError(sheet, row, `the maximum "${text}" ${problem}.`, 'Mend it, or export the sheet again.');
  }
  return maximum;
}

/** The one row with this id in any of the columns. An id that two rows hold matches neither. */
export function rowWithId(id: string, rows: readonly Row[], idsOf: (row: Row) => readonly string[]): Row[] {
  const wanted = id.normalize().toLowerCase();
  const found =
    wanted === '' ? [] : rows.filter((row) => idsOf(row).some((cell) => withoutPoint(cell).toLowerCase() === wanted));
  return found.length === 1 ? found : [];
}
