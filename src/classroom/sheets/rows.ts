import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { stringify } from 'csv-stringify/sync';
import { LifecheckError } from '../../support/errors.ts';
import { losslessText } from './edit.ts';
import { columnTitled, type Row, type Sheet } from './sheet.ts';

/** Each cell goes in the column that has one of these titles. If there is none, the first title starts one. */
export type Cells = readonly (readonly [titles: readonly string[], text: string])[];

/** Without a row it adds one, and without cells it removes the row. */
export interface RowChange {
  readonly row?: Row | undefined;
  readonly cells?: Cells | undefined;
}

/** The sheet's own bytes with rows changed, removed and added. All else stays as a person or a spreadsheet wrote it. */
export function withRowsChanged(sheet: Sheet, changes: readonly RowChange[]): Uint8Array {
  const { mark, text, encode } = losslessText(sheet);
  const { header, delimiter } = sheet;
  const lineEnd = /\r\n?|\n/.exec(text.slice(endOf(header)))?.[0] ?? '\r\n';
  const newTitles: string[] = [];
  const columnOf = (titles: readonly string[]): number => {
    const [column, title = ''] = [columnTitled(sheet, titles), titles[0]];
    if (column === undefined && !newTitles.includes(title)) newTitles.push(title);
    return column ?? header.cells.length + newTitles.indexOf(title);
  };
  const isSingleByte = encode('é').length === 1;
  const spelt = (value: string): string =>
    // Unquoted, a semicolon would start a new cell in locales that write a decimal comma.
    stringify([[isSingleByte ? inWindows1252(value, sheet) : value]], {
      delimiter,
      eof: false,
      quoted_match: /[;\t\r\n]/,
    });
  const lineOf = (row: Row | undefined, cells: Cells): string => {
    // Cells past the header are the end of the last one, which is always among those written.
    const old = (row?.cells ?? []).slice(0, header.cells.length).map(({ start, end }) => text.slice(start, end));
    const line: string[] = row ? old : header.cells.map(() => '');
    for (const [titles, value] of cells) {
      if (value !== '' || columnTitled(sheet, titles) !== undefined) line[columnOf(titles)] = spelt(value);
    }
    return line.join(delimiter);
  };
  const splices = changes.flatMap(({ row, cells }) => {
    if (!row) return [];
    const [start, end] = [row.cells[0]?.start ?? 0, endOf(row)];
    if (cells) return { start, end, put: lineOf(row, cells) };
    return { start, end: end + (text.startsWith('\r\n', end) ? 2 : 1), put: '' };
  });
  const added = changes.flatMap(({ row, cells }) => (!row && cells ? lineOf(undefined, cells) + lineEnd : [])).join('');
  splices.push({ start: endOf(header), end: endOf(header), put: ['', ...newTitles].join(delimiter) });
  const edited = splices
    .toSorted((one, other) => other.start - one.start)
    .reduce((whole, { start, end, put }) => whole.slice(0, start) + put + whole.slice(end), text);
  return Buffer.concat([mark, encode(edited + (added && !/[\r\n]$/.test(edited) ? lineEnd : '') + added)]);
}

function endOf({ cells }: Row): number {
  return cells.at(-1)?.end ?? 0;
}

/** One character for each byte, as the rest of such a sheet's text is held. */
function inWindows1252(value: string, { name }: Sheet): string {
  try {
    return Buffer.from(createSinglebyteEncoder('windows-1252')(value)).toString('latin1');
  } catch {
    throw new LifecheckError(`${name}: its encoding cannot hold "${value}".`, 'Save the file as CSV UTF-8.');
  }
}
