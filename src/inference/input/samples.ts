import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import type { inputSettings } from '../../assignment/settings/boards.ts';
import { decodeText } from '../../formats/encoding.ts';
import { MEGABYTE } from '../../host/files.ts';
import { languageOf } from '../../languages/index.ts';
import type { Size } from '../../life/grid.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';

import { picks, withSidesNamed } from '../source/meanings.ts';

export type InputDraft = z.input<typeof inputSettings>;

/** One way to read a board file that lies beside the solution. */
export interface Sample {
  readonly path: string;
  readonly input: InputDraft;
  readonly size: Size;
}

const MOST_FILES = 30;
const MOST_LINES_AROUND = 6;
const PICTURES = ['plain-pbm', 'plain-pgm', 'plain-ppm', 'pbm', 'pgm', 'ppm'] as const;
const DEAD = [' ', '.', '-', '_', '0', 'false', 'False', 'F', 'f', 'dead', 'D', 'd', 'o', 'O'];

export function samplesIn({ folder, files }: SubmissionFiles): Sample[] {
  return files
    .filter((path) => !languageOf(path) && !/\.(md|json|xml|ya?ml|jar|png|pdf)$|makefile$/i.test(path))
    .filter((path) => statSync(join(folder, path)).size < MEGABYTE)
    .slice(0, MOST_FILES)
    .flatMap((path) => readingsOf(decodeText(readFileSync(join(folder, path)))).map((each) => ({ path, ...each })));
}

/** The likeliest first. A file that is no board has none. */
export function readingsOf(text: string): Omit<Sample, 'path'>[] {
  const picture = /^P([1-6])\s+(?:#.*\s+)*(\d+)\s+(\d+)/.exec(text);
  const format = PICTURES[Number(picture?.[1]) - 1];
  if (format) return [{ input: { format }, size: { rows: Number(picture?.[3]), columns: Number(picture?.[2]) } }];
  const lines = text.replace(/[\r\n]+$/, '').split(/\r\n?|\n/);
  const readings: (Omit<Sample, 'path'> & { doubt: number })[] = [];
  for (let from = 0; from <= Math.min(MOST_LINES_AROUND, lines.length - 2); from++) {
    for (let to = lines.length; to >= Math.max(from + 2, lines.length - 2); to--) {
      const around = [lines.slice(0, from), lines.slice(to)];
      if (!around.flat().every((line) => /^[-\d\s,x]*$/.test(line))) continue;
      for (const body of [asGrid(lines.slice(from, to)), asPairs(lines.slice(from, to))])
        if (body) readings.push(...framed(body, around));
    }
  }
  return readings.sort((one, other) => one.doubt - other.doubt).slice(0, 4);
}

interface Body {
  readonly input: InputDraft;
  /** For pairs, the least that holds them. */
  readonly size: Size;
  readonly population: number;
}

function asGrid(lines: readonly string[]): Body | undefined {
  for (const separator of [' ', ', ', ',', '\t', ';', '']) {
    const rows = lines.map((line) => (separator ? line.trim().split(separator) : [...line]));
    const cells = rows.flat().filter(Boolean);
    const symbols = [...new Set(cells)];
    const columns = Math.max(...rows.map(({ length }) => length));
    if (symbols.length !== 2 || columns < 3 || rows.length < 3) continue;
    if (symbols.some((symbol) => !/^(.|\p{L}+)$/u.test(symbol))) continue;
    const count = (symbol: string): number => cells.filter((cell) => cell === symbol).length;
    const dead = DEAD.find((each) => symbols.includes(each)) ?? symbols.toSorted((a, b) => count(b) - count(a))[0];
    const alive = symbols.find((symbol) => symbol !== dead) ?? '';
    const ragged = rows.some(({ length }) => length < columns);
    return {
      input: { format: 'grid', alive, dead: dead ?? '', separator, ...(ragged && { ragged }) },
      size: { rows: rows.length, columns },
      population: count(alive),
    };
  }
  return undefined;
}

function asPairs(lines: readonly string[]): Body | undefined {
  if (!lines.every((line) => /^\s*\d+\s+\d+\s*$/.test(line))) return undefined;
  const pairs = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const beyond = (at: number): number => 1 + Math.max(...pairs.map((pair) => pair[at] ?? 0));
  return { input: { format: 'pairs' }, size: { rows: beyond(0), columns: beyond(1) }, population: pairs.length };
}

/** Gives each number above and below the cells a meaning that its value allows. */
function framed(
  { input, size, population }: Body,
  around: readonly (readonly string[])[],
): (Omit<Sample, 'path'> & { doubt: number })[] {
  const [header = '', footer = ''] = around.map((lines) => lines.map((line) => line.trim()).join('\n'));
  const numbers = (`${header} ${footer}`.match(/-?\d+/g) ?? []).map(Number);
  const above = header.match(/\d+/g)?.length ?? 0;
  if (numbers.length > 7) return [];
  const isGrid = input.format === 'grid';
  const fits = (value: number, side: number): boolean =>
    isGrid && !input.ragged ? value === side : value >= side && value > 2;
  const options = numbers.map((value, at) => [
    ...(at < above && fits(value, size.rows) ? ['rows'] : []),
    ...(at < above && fits(value, size.columns) ? ['columns'] : []),
    ...(value === population ? ['population'] : []),
    ...(at === 0 && at < above && value <= 1 && !isGrid ? ['type'] : []),
    ...(value > 0 ? ['generations'] : []),
    'same',
  ]);
  return picks(options, 200)
    .filter((words) => words.every((word, at) => word === 'same' || words.indexOf(word) === at))
    .map((words) => {
      const named = withSidesNamed(words);
      let at = -1;
      const filled = (text: string): string =>
        text.replace(/-?\d+/g, (written) => (named[++at] === 'same' ? written : `{${named[at]}}`));
      const sideOf = (word: string): number | undefined =>
        numbers[named.indexOf(word)] ?? numbers[named.indexOf('size')];
      const weights: Record<string, number> = { rows: -2, columns: -2, population: -3, type: -0.5, generations: 0.5 };
      const sides = words.flatMap((word, index) => (word === 'rows' || word === 'columns' ? index : []));
      const apart = (sides[1] ?? 0) - (sides[0] ?? 0) > 1 ? 2 : 0;
      const cost = (word: string, index: number): number => weights[word] ?? ((numbers[index] ?? 0) <= 1 ? 0.4 : 3);
      return {
        input: { ...input, header: filled(header), ...(footer && { footer: filled(footer) }) },
        size: { rows: sideOf('rows') ?? size.rows, columns: sideOf('columns') ?? size.columns },
        doubt: words.reduce((sum, word, index) => sum + cost(word, index), apart + (input.ragged ? 1 : 0)),
      };
    });
}
