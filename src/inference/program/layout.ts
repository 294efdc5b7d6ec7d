import type { RunRequest } from '../../assignment/assignment.ts';
import { keptGenerations } from '../../assignment/settings/cases.ts';
import { conflictsIn } from '../../assignment/settings/conflicts.ts';
import { plainLines } from '../../formats/text/lines.ts';
import { judgeText } from '../../judge/judge-text.ts';
import { readObservation } from '../../judge/read.ts';
import { type Grid, population, valueAt } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import { changed, type Draft, partFor } from '../draft.ts';
import { distinct } from '../source/meanings.ts';
import { SEPARATORS } from './reading.ts';

export interface PrintedRun {
  readonly text: string;
  readonly request: RunRequest;
  readonly boards: readonly Grid[];
  /** Which generation each board is. */
  readonly shown: readonly number[];
}

/** The separator and the header under which the judge finds least fault with what the solution printed. */
export function layoutOf(printed: PrintedRun, symbols: TextStyle, draft: Draft): Draft {
  const { text, request, boards } = printed;
  const tried = [...headersIn(printed), ''].flatMap((header) =>
    distinct([symbols.separator, ...SEPARATORS]).map((separator) => {
      const styled = changed(draft, { text: { ...symbols, separator, header } });
      const part = partFor(styled);
      const keep = keptGenerations(part.settings.keep, request.generations);
      const shownRun = readObservation({ text }, { ...request, keep }, part);
      const { reason } = judgeText(shownRun, part, part.world);
      const isRead = (reason === undefined || reason === 'layout') && conflictsIn(part.settings).length === 0;
      const isSpacedSo = boards.every((board) =>
        rowsOf(board, { ...symbols, separator }).every((row) => text.includes(row)),
      );
      return { styled, doubt: (isRead ? shownRun.text.layout.length : 9) * (isSpacedSo ? 1 : 10) };
    }),
  );
  return tried.sort((one, other) => one.doubt - other.doubt)[0]?.styled ?? draft;
}

function rowsOf(board: Grid, { alive, dead, separator }: TextStyle): string[] {
  const cellsIn = (row: number): string[] =>
    Array.from({ length: board.columns }, (_, column) => (valueAt(board, row, column) ? alive : dead));
  return Array.from({ length: board.rows }, (_, row) => cellsIn(row).join(separator).trim());
}

/** The lines that come once for each board, with its numbers as placeholders. The likeliest first. */
export function headersIn({ text, boards, shown }: Omit<PrintedRun, 'request'>): string[] {
  const lines = plainLines(text).map((line) => line.trim());
  const forms = new Map<string, number[][]>();
  for (const line of lines.filter((each) => /\d/.test(each) && !/^[\d\s,]{5,}$|[{}]/.test(each))) {
    const form = line.replace(/\s+/g, ' ').replace(/\d+/g, '\0');
    forms.set(form, [...(forms.get(form) ?? []), (line.match(/\d+/g) ?? []).map(Number)]);
  }
  const headers = [...forms].flatMap(([form, all]) => {
    // The start may stand under a line of its own, and a program that never ends has printed more.
    const skipped = all.length === boards.length - 1 ? 1 : 0;
    const rows = all.slice(0, boards.length);
    if (rows.length + skipped !== boards.length) return [];
    const columnIs = (at: number, value: (board: number) => number | undefined): boolean =>
      rows.every((numbers, row) => numbers[at] === value(row + skipped));
    const words = (rows[0] ?? []).map((first, at) => {
      if ([0, 1].some((more) => columnIs(at, (board) => (shown[board] ?? 0) + more))) return '{generation}';
      if (columnIs(at, (board) => boards[board] && population(boards[board]))) return '{population}';
      return columnIs(at, () => first) ? '' : undefined;
    });
    if (!words.includes('{generation}')) return [];
    // Any other number may change from case to case, so the header ends before it.
    const end = words.findIndex((word, at) => !word || words.indexOf(word) < at);
    const pieces = form.split('\0');
    const kept = end < 0 ? words : words.slice(0, end);
    const header = kept.map((word, at) => `${pieces[at]}${word}`).join('') + (end < 0 ? pieces.at(-1) : '');
    return header.includes('{generation}') ? header : [];
  });
  return headers.sort(
    (one, other) =>
      Number(/gen/i.test(other.replace(/\{\w+\}/g, ''))) - Number(/gen/i.test(one.replace(/\{\w+\}/g, ''))),
  );
}
