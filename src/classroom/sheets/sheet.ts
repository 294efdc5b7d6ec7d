import { CsvError, type Options, parse } from 'csv-parse/sync';
import { decodeVerbatim } from '../../formats/encoding.ts';
import { LifecheckError } from '../../support/errors.ts';
import { comparable } from '../../support/words.ts';

/** A spreadsheet saved as text, with the place of each cell, so that one can be changed and the rest left alone. */
export interface Sheet {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly delimiter: string;
  readonly header: Row;
  /** Those below the header that are not empty. */
  readonly rows: readonly Row[];
}

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly Cell[];
}

export interface Cell {
  /** Without spaces around it. */
  readonly text: string;
  /** In the sheet's text, quotes included. */
  readonly start: number;
  readonly end: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 20;

/**
 * Reads a sheet as Excel and other spreadsheets save one: in any encoding, with any delimiter, perhaps under a title. Undefined if
 * it has no such header.
 */
export function parseSheet(
  bytes: Uint8Array,
  name: string,
  isHeader: (titles: string[]) => boolean,
): Sheet | undefined {
  if (isWorkbook(bytes))
    throw new LifecheckError(`${name}: this is a workbook.`, 'Save it as CSV, and name that file.');
  const text = decodeVerbatim(bytes);
  for (const delimiter of DELIMITERS) {
    const place = topRows(text, delimiter).findIndex((titles) => isHeader(titles.map(comparable)));
    if (place < 0) continue;
    const [header, ...rows] = rowsOf(text, delimiter, name).slice(place);
    if (header) return { name, bytes, text, delimiter, header, rows: rows.filter(isFilled) };
  }
  return undefined;
}

export function textAt(row: Row, column: number | undefined): string {
  return row.cells[column ?? -1]?.text ?? '';
}

/** The one column with any of these titles, which are given as `comparable` leaves them. */
export function columnTitled(sheet: Sheet, titles: readonly string[]): number | undefined {
  const matches = sheet.header.cells.filter(({ text }) => titles.includes(comparable(text)));
  const [first, second] = matches;
  if (first && second) {
    const problem = `the columns "${first.text}" and "${second.text}" mean the same.`;
    throw rowError(sheet, sheet.header, problem, 'Rename or remove one of them.');
  }
  return first && sheet.header.cells.indexOf(first);
}

export function rowError(sheet: Pick<Sheet, 'name'>, row: Pick<Row, 'number'>, problem: string, fix?: string): Error {
  return new LifecheckError(`${sheet.name}, row ${row.number}: ${problem}`, fix);
}

function isWorkbook(bytes: Uint8Array): boolean {
  return ['504b0304', 'd0cf11e0'].includes(Buffer.from(bytes.subarray(0, 4)).toString('hex'));
}

function isFilled({ cells }: Row): boolean {
  return cells.some(({ text }) => text !== '');
}

function optionsFor(delimiter: string): Options {
  return { delimiter, record_delimiter: ['\r\n', '\n', '\r'], relax_column_count: true, relax_quotes: true };
}

function topRows(text: string, delimiter: string): string[][] {
  return parse(text, { ...optionsFor(delimiter), to: ROWS_ABOVE_HEADER, skip_records_with_error: true });
}

function rowsOf(text: string, delimiter: string, name: string): Row[] {
  const misquoted = (number: number): Error =>
    rowError(
      { name },
      { number },
      'a quotation mark is out of place.',
      'Mend it, or save the file from a spreadsheet.',
    );
  let start = 0;
  const locate = (value: string, number: number): Cell => {
    const spelling = [`"${value.replaceAll('"', '""')}"`, value].find((each) => text.startsWith(each, start));
    if (spelling === undefined) throw misquoted(number);
    const cell = { text: value.trim().normalize(), start, end: start + spelling.length };
    start = cell.end + (text.startsWith('\r\n', cell.end) ? 2 : 1);
    return cell;
  };
  try {
    const records = parse(text, optionsFor(delimiter));
    return records.map((values, at) => ({ number: at + 1, cells: values.map((value) => locate(value, at + 1)) }));
  } catch (error) {
    throw error instanceof CsvError ? misquoted(Number(error.records) + 1) : error;
  }
}
