import { stripVTControlCharacters } from 'node:util';
import type { Size } from '../../../life/grid.ts';
import type { BoardReport } from './facts.ts';

/**
 * What `System.out.println(board)` shows. Some students print the header, or the whole board, from inside toString;
 * anything else that it prints is debugging.
 */
export function shownText({ returned = '', printed = '' }: BoardReport, { rows, columns }: Size): string {
  if (returned.replace(/\s|^null$|^.*generation.*$/gim, '').length < rows * columns) {
    return `${printed}${returned === 'null' ? '' : returned}\n`;
  }
  const header = /generation/i.test(returned) ? [] : (printed.match(/^.*generation.*\n/gim) ?? []);
  return `${header.join('')}${returned}\n`;
}

/** The symbols of a printed board, row by row, if its rows can be picked out. This only orients a picture. */
export function printedSymbols(text: string, { rows, columns }: Size): string[] | undefined {
  const lines = stripVTControlCharacters(text)
    .split(/\r?\n/)
    .map((line) => [...line.replace(/\s/g, '')])
    .filter((symbols) => symbols.length === columns && new Set(symbols).size <= 2);
  return lines.length === rows ? lines.flat() : undefined;
}
