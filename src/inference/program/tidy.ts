import { type Grid, sameGrid } from '../../life/grid.ts';
import { changed, type Draft, type Guessed } from '../draft.ts';
import { looksLikeLife, requestFor } from '../laws.ts';
import type { Runner } from './built.ts';
import { boardsIn, type Reading } from './reading.ts';

/** Stands for a number that a program reads and whose meaning is not known, such as how often to print. */
const UNKNOWN = /(?<![-\w])1(?!\w)/g;

/**
 * A program puts up with much that its handout never promised, and a student's need not. So the input that happened to
 * work loses whatever makes no difference. One that was copied from a board file stays as it is.
 */
export async function tidy(
  run: Runner,
  found: { readonly draft: Draft; readonly reading: Reading },
  start: Grid,
  isSampled: boolean,
): Promise<Guessed> {
  const { from, style } = found.reading;
  const boardsUnder = async (under: Draft, generations = 3): Promise<Grid[]> => {
    const { places } = await run(under, requestFor(start, generations));
    return boardsIn(places.get(from) ?? Buffer.alloc(0), style, start, under);
  };
  const shown = async (under: Draft, generations?: number): Promise<string> =>
    String((await boardsUnder(under, generations)).map(({ cells }) => cells.join('')));
  let { draft } = found;
  // A size or a count that is really the type of cell would pick the second rule, and hide the first.
  const typed = withTypeFirst(draft);
  const boards = typed ? await boardsUnder(typed, 1) : [];
  if (
    typed &&
    (looksLikeLife({ start, boards }) || (boards.length > 1 && boards.some((board) => sameGrid(board, start))))
  ) {
    if (draft.input?.format === 'pairs' || (await shown(typed)) !== (await shown(draft))) draft = typed;
  }
  let usual = await shown(draft);
  const counted = withUnknownAsCount(draft);
  for (const each of counted.length > 0 && usual === (await shown(draft, 2)) ? counted : []) {
    const other = await shown(each);
    if (other === usual || (await shown(each, 1)) !== usual) continue;
    [draft, usual] = [each, other];
    break;
  }
  for (const simpler of isSampled ? [withoutLastArgument] : [withoutLastArgument, withoutFooter, withPrintedDead]) {
    const each = simpler(draft, found.reading);
    if (each && (await shown(each)) === usual) draft = each;
  }
  const isUnknown = withUnknownAsCount(isSampled ? { program: draft.program } : draft).length > 0;
  const guess = 'The solution reads a number whose meaning was not found. Under "input" or "program" it is always 1.';
  return { draft, guesses: isUnknown ? [guess] : [] };
}

function withTypeFirst(draft: Draft): Draft | undefined {
  const { header = '' } = draft.input ?? {};
  const rest = /^(?:\{rows\}|\{columns\}|1)(\s[\s\S]*)/.exec(header)?.[1];
  if (rest === undefined || header.includes('{type}')) return undefined;
  const sized = header.startsWith('{') ? rest.replace(/\{(rows|columns)\}/, '{size}') : rest;
  return changed(draft, { input: { header: `{type}${sized}` } });
}

/** For each unknown number, the settings in which it is the number of generations, and nothing else is. */
function withUnknownAsCount(draft: Draft): Draft[] {
  const { header, footer } = draft.input ?? {};
  const { arguments: given, answers } = draft.program ?? {};
  const isCount = (word: unknown): boolean => word === '{generations}';
  const without = (text?: string): string | undefined => text?.replace(/\s*\{generations\}/, '').trim();
  const input = { header: without(header), footer: without(footer) || undefined };
  const program = {
    arguments: given?.filter((word) => !isCount(word)),
    answers: answers?.filter((word) => !isCount(word)),
  };
  const uncounted = changed(draft, { input, program });
  const inFile = Object.entries(input).flatMap(([key, text = '']) =>
    [...text.matchAll(UNKNOWN)].map(({ index }) => ({
      input: { [key]: `${text.slice(0, index)}{generations}${text.slice(index + 1)}` },
    })),
  );
  const inWords = Object.entries(program).flatMap(([key, words = []]) =>
    words.flatMap((word, at) => (word === '1' ? { program: { [key]: words.with(at, '{generations}') } } : [])),
  );
  return [...inFile, ...inWords].map((change) => changed(uncounted, change));
}

/** Only the count is ever added on a mere hunch. */
function withoutLastArgument(draft: Draft): Draft | undefined {
  const given = draft.program?.arguments;
  return given?.at(-1) === '{generations}' ? changed(draft, { program: { arguments: given.slice(0, -1) } }) : undefined;
}

/** Where nothing counts the pairs, a solution that puts up with an end mark has looked for one. */
function withoutFooter(draft: Draft): Draft | undefined {
  const { header = '', footer } = draft.input ?? {};
  if (footer === undefined) return undefined;
  const rest = footer.includes('-1') && header.includes('{population}') ? footer.replace('-1 -1', '').trim() : '';
  const kept = footer.includes('-1') && !header.includes('{population}') ? '-1 -1' : rest;
  return kept === footer ? undefined : changed(draft, { input: { footer: kept || undefined } });
}

/** Most programs take anything but the live symbol as dead. */
function withPrintedDead(draft: Draft, { style }: Reading): Draft | undefined {
  const { format, alive, dead, separator } = draft.input ?? {};
  const isOther = format === 'grid' && style && style.alive === alive && ![dead, separator].includes(style.dead);
  return isOther ? changed(draft, { input: { dead: style.dead } }) : undefined;
}
