import { hashRowsOf } from './hash-rows.ts';
import { isRleHeader } from './rle-header.ts';
import { fault, firstContent, type Source } from './source.ts';

export type BoardFormat = 'pairs' | 'rle' | 'cells' | 'drawn';

/** Enough for two rows of the widest board. */
const SAMPLE_LENGTH = 40_000;

/** Left to the other readers, these would give a puzzling message or, worse, a wrong board. */
const foreignFormats: readonly (readonly [start: RegExp, name: string])[] = [
  [/^#Life 1\.0[56]/i, 'a Life 1.05 or 1.06 file'],
  [/^\[M2\]/, 'a macrocell file'],
  [/^\{\\rtf/, 'a rich text file'],
  [/\0/, 'not a text file'],
];

/** By the name's ending, and by content where that says nothing. */
export function formatOf(source: Source): BoardFormat {
  const opening = source.text.slice(0, SAMPLE_LENGTH);
  const foreign = foreignFormats.find(([start]) => start.test(opening));
  if (foreign) throw fault(source, 0, `this is ${foreign[1]}`, 'Save the board as plain text: pairs, RLE or .cells.');
  if (/\.rle$/i.test(source.name)) return 'rle';
  if (/\.cells$/i.test(source.name)) return 'cells';
  if (hashRowsOf(source)) return 'drawn';

  const first = firstContent(source);
  if (!first) return 'pairs';
  const sample = source.text.slice(first.at, first.at + SAMPLE_LENGTH);
  const line = first.text.slice(0, SAMPLE_LENGTH).trimEnd();
  if (isRleHeader(first) || (/^[\dboxy.A$\s]+(?:!|$)/.test(line) && /[b$!]|\do/.test(line))) return 'rle';
  if (/^[.Oo*@Xx\s,;]+$/.test(line)) return /^\s*!/.test(opening) || /^[^@#]*[O*]/.test(sample) ? 'cells' : 'drawn';
  return isGridOfDigits(sample) ? 'drawn' : 'pairs';
}

/** Two rows of three or more lone 0s and 1s. As pairs they could only be a 1×1 board, written as nobody would. */
function isGridOfDigits(sample: string): boolean {
  const rows = (sample.match(/\S.*/g) ?? []).slice(0, 2);
  const row = /^(?:[01]{3,}|[01](?:[\s,;]+[01]){2,})[\s,;]*$/;
  return rows.length === 2 && rows.every((text) => row.test(text));
}
