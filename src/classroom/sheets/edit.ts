import { stringify } from 'csv-stringify/sync';
import { LifecheckError } from '../../support/errors.ts';
import type { Row, Sheet } from './sheet.ts';

export interface Edit {
  readonly row: Row;
  readonly column: number;
  readonly text: string;
}

/**
 * The sheet's own bytes with these cells changed, one a row at most, and with only the columns that are `kept`.
 * Quoting, encoding and line ends stay.
 */
export function editedSheet(sheet: Sheet, edits: readonly Edit[], kept?: readonly number[]): Uint8Array {
  const { mark, text, encode } = losslessText(sheet);
  const { delimiter, header } = sheet;
  const editOf = new Map(edits.map((edit) => [edit.row, edit]));
  const isKept = (_: string, column: number): boolean =>
    !kept || kept.includes(column) || column >= header.cells.length;
  const parts: string[] = [];
  let done = 0;
  for (const row of [header, ...sheet.rows]) {
    const cells = row.cells.map(({ start, end }) => text.slice(start, end));
    const edit = editOf.get(row);
    if (edit) {
      // A row may stop short of the column when its last cells are empty.
      while (cells.length <= edit.column) cells.push('');
      const quoted = cells[edit.column]?.startsWith('"');
      cells[edit.column] = stringify([[edit.text]], { delimiter, quoted, eof: false });
    }
    parts.push(text.slice(done, row.cells[0]?.start), cells.filter(isKept).join(delimiter));
    done = row.cells.at(-1)?.end ?? done;
  }
  return Buffer.concat([mark, encode(parts.join('') + text.slice(done))]);
}

type Encode = (text: string) => Buffer;

const unicodeEncodings: readonly Encode[] = [
  (text) => Buffer.from(text, 'utf8'),
  (text) => Buffer.from(text, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
];

/** Text that has the sheet's offsets and that turns back into its very bytes, after any byte order mark. */
export function losslessText({ name, bytes, text }: Sheet): { mark: Buffer; text: string; encode: Encode } {
  const whole = Buffer.from(bytes);
  for (const encode of unicodeEncodings) {
    const mark = [encode('\ufeff'), encode('')].find((start) => whole.equals(Buffer.concat([start, encode(text)])));
    if (mark) return { mark, text, encode };
  }
  if (whole.length !== text.length) {
    throw new LifecheckError(`${name}: the file mixes encodings.`, 'Export it again, or save it as CSV UTF-8.');
  }
  return { mark: Buffer.alloc(0), text: whole.toString('latin1'), encode: (edited) => Buffer.from(edited, 'latin1') };
}
