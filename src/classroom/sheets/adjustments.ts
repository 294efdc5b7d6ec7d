import { LifecheckError } from '../../support/errors.ts';
import { comparable } from '../../support/words.ts';
import type { Entry } from '../entry.ts';
import { guarded, unguarded } from './formulas.ts';
import { parseNumber } from './number.ts';
import type { Cells } from './rows.ts';
import { columnTitled, parseSheet, type Row, rowError, type Sheet, textAt } from './sheet.ts';
import { entryOf, fieldOf, hasColumns } from './staff-row.ts';

export const EMPTY_ADJUSTMENTS = '\ufeffstudent,item,points,reason\r\n';

/** A person's word on one submission. */
export interface Adjustment {
  /** Such as "adjustments.csv, row 3". */
  readonly place: string;
  /** The key of the submission. */
  readonly entry: string;
  /** A check, a glob on checks, `total`, or the name of something to add. */
  readonly item: string;
  readonly amount: number;
  readonly isPercentage: boolean;
  readonly reason: string;
}

const STUDENT = ['student', 'student id', 'id'];
const POINTS = ['points'];
const ITEM_TITLES = ['item', 'check', 'check or item', 'check/item'];

export function adjustmentsSheet(bytes: Uint8Array, fileName: string): Sheet {
  const sheet = parseSheet(bytes, fileName, hasColumns(STUDENT, ITEM_TITLES, POINTS));
  if (!sheet) {
    const fix = 'Make its first row: student,item,points,reason';
    throw new LifecheckError(`${fileName}: it has no columns "student", "item" and "points".`, fix);
  }
  return sheet;
}

/** A row that is there already needs only its points and its reason. */
export function adjustmentCells(
  sheet: Sheet,
  { points, reason }: { points: string; reason: string },
  whose?: { student: string; item: string },
): Cells {
  const item = ITEM_TITLES.filter((title) => columnTitled(sheet, [title]) !== undefined).slice(0, 1);
  const start: Cells = whose
    ? [
        [STUDENT, guarded(whose.student)],
        [item, guarded(whose.item)],
      ]
    : [];
  return [
    ...start,
    [POINTS, sheet.delimiter === ';' ? points.replace('.', ',') : points],
    [['reason'], guarded(reason)],
  ];
}

/** One for each row of the sheet. */
export function parseAdjustments(bytes: Uint8Array, fileName: string, entries: readonly Entry[]): Adjustment[] {
  const sheet = adjustmentsSheet(bytes, fileName);
  const rowOfItem = new Map<string, number>();
  return sheet.rows.map((row) => {
    const adjustment = adjustmentOf(sheet, row, entries);
    const key = JSON.stringify([adjustment.entry, comparable(adjustment.item)]);
    const earlier = rowOfItem.get(key);
    if (earlier) {
      const problem = `row ${earlier} already adjusts "${adjustment.item}" for this submission.`;
      throw rowError(sheet, row, problem, 'Keep one of the rows. One row serves a whole group.');
    }
    rowOfItem.set(key, row.number);
    return adjustment;
  });
}

function adjustmentOf(sheet: Sheet, row: Row, entries: readonly Entry[]): Adjustment {
  const field = (titles: readonly string[]): string => fieldOf(sheet, row, titles);
  const entry = entryOf(sheet, row, field(STUDENT), entries);
  // A sheet may have a column for checks and another for items.
  const [item, otherItem] = ITEM_TITLES.map((title) => field([title])).filter(Boolean);
  if (!item || otherItem) throw rowError(sheet, row, 'it must name one check or item.', 'Write one, such as: late');
  const points = field(POINTS);
  const amount = parseNumber(points.replace(/%$/, ''));
  if (amount === undefined) {
    throw rowError(sheet, row, `the points "${points}" are not a plain number.`, 'Write them like 4, -2.5 or -10%.');
  }
  return {
    place: `${sheet.name}, row ${row.number}`,
    entry: entry.key,
    item,
    amount,
    isPercentage: points.endsWith('%'),
    reason: reasonOf(sheet, row),
  };
}

/** Cells past the header come from a comma that was typed without quotes. In the points, that would change a grade. */
function reasonOf(sheet: Sheet, row: Row): string {
  const column = columnTitled(sheet, ['reason']);
  const spilt = row.cells.slice(sheet.header.cells.length).flatMap(({ text }) => text || []);
  const reason = unguarded(textAt(row, column));
  if (spilt.length > 0 && (column !== sheet.header.cells.length - 1 || /^\d+%?$/.test(reason))) {
    throw rowError(sheet, row, 'it has more cells than the header.', 'Put quotes around a cell that holds a comma.');
  }
  return [reason, ...spilt].join(`${sheet.delimiter} `);
}
