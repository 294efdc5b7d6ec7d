import { stringify } from 'csv-stringify/sync';
import { withUnixLineEnds } from '../../formats/encoding.ts';
import type { Comment } from '../../result/class.ts';
import { LifecheckError } from '../../support/errors.ts';
import type { Entry } from '../entry.ts';
import { guarded, unguarded } from './formulas.ts';
import { parseNumber } from './number.ts';
import type { Cells } from './rows.ts';
import { columnTitled, parseSheet, type Row, rowError, type Sheet, textAt } from './sheet.ts';
import { entryOf, fieldOf, hasColumns } from './staff-row.ts';

/** A row of `comments.csv`. */
export interface CommentRow extends Comment {
  /** The student, as the row names them. */
  readonly id: string;
  /** The key of the submission. */
  readonly entry: string;
}

const STUDENT = ['id', 'student', 'student id'];
const COMMENT = ['comment', 'comments'];

/** A row without a comment is passed over, so that a sheet may list the whole class in advance. */
export function parseComments(bytes: Uint8Array, fileName: string, entries: readonly Entry[]): CommentRow[] {
  const sheet = commentsSheet(bytes, fileName);
  return sheet.rows.flatMap((row) => commentOf(sheet, row, entries) ?? []);
}

export function commentsSheet(bytes: Uint8Array, fileName: string): Sheet {
  const sheet = parseSheet(bytes, fileName, hasColumns(STUDENT, COMMENT));
  if (!sheet) {
    const fix = 'Make its first row: id,file,line,comment';
    throw new LifecheckError(`${fileName}: it has no columns "id" and "comment".`, fix);
  }
  return sheet;
}

/** A row that is there already needs only its text. */
export function commentCells(text: string, place?: Pick<CommentRow, 'id' | 'file' | 'line'>): Cells {
  const where: Cells = place
    ? [
        [STUDENT, guarded(place.id)],
        [['file'], guarded(place.file ?? '')],
        [['line'], String(place.line ?? '')],
      ]
    : [];
  return [...where, [COMMENT, guarded(text)]];
}

/** The whole file. An apostrophe keeps text from running as a formula, and is dropped again in reading. */
export function commentsCsv(comments: readonly Omit<CommentRow, 'entry'>[]): string {
  const rows = comments.map(({ id, file = '', line, text }) => [guarded(id), guarded(file), line ?? '', guarded(text)]);
  // Unquoted, a semicolon would start a new cell in locales that write a decimal comma.
  const options = { bom: true, record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ } as const;
  return stringify([['id', 'file', 'line', 'comment'], ...rows], options);
}

export function commentOf(sheet: Sheet, row: Row, entries: readonly Entry[]): CommentRow | undefined {
  const field = (titles: readonly string[]): string => fieldOf(sheet, row, titles);
  const [id, file, line] = [field(STUDENT), field(['file']), field(['line'])];
  const text = textOf(sheet, row);
  const layout = 'Write it as id,file,line,comment. For the whole work, leave two cells empty: 1042,,,Well done';
  if (text === '' && (file || line)) throw rowError(sheet, row, 'the comment is empty.', layout);
  if (text === '') return undefined;
  const entry = entryOf(sheet, row, id, entries);
  const number = parseNumber(line) ?? 0;
  if (line && (number < 1 || !Number.isSafeInteger(number)))
    throw rowError(sheet, row, `"${line}" is not a line's number.`, layout);
  if (line && !file) throw rowError(sheet, row, 'it names a line, but no file.', layout);
  return { id, entry: entry.key, ...(file && { file }), ...(line && { line: number }), text };
}

/** Cells past the header come from a comma that was typed without quotes. */
function textOf(sheet: Sheet, row: Row): string {
  const column = columnTitled(sheet, COMMENT) ?? 0;
  const width = sheet.header.cells.findLastIndex(({ text }) => text !== '') + 1;
  const spilt = row.cells.slice(width).flatMap(({ text }) => text || []);
  if (spilt.length > 0 && column !== width - 1) {
    throw rowError(sheet, row, 'it has more cells than the header.', 'Put quotes around a cell that holds a comma.');
  }
  const pieces = [textAt(row, column), ...spilt].filter(Boolean);
  return withUnixLineEnds(unguarded(pieces.join(`${sheet.delimiter} `)));
}
