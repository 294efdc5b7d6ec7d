import type { TextStyle } from '../../life/text.ts';

const decoration = /(?:array\(|[\s[\](){},;|│┃║'"])+/u;
const border = /^[|│┃║]/u;
/** It ends as a question does. A number before the colon would be a row's. */
const prompt = /^(?=.{0,200}?\p{L}{2}).{0,400}(?:(?<!\d\s?):|[?>]|\p{L}\.{3}) ?/u;
const WIDEST_SLOT = 4;

/** Cuts a line at the assignment's own separator, whatever symbols stand between. */
export function cutAsAsked(text: string, style: TextStyle): string[] {
  const { separator } = style;
  if (hasBlanks(style)) return cutAtSymbols(text, style);
  if (separator === '') return cutAtSymbols(text.trim(), style);
  const symbols = text.trim().split(separator);
  // Most loops print the separator after the last cell too.
  const last = symbols.pop() ?? '';
  const bare = separator.trim() && last.endsWith(separator.trim()) ? last.slice(0, -separator.trim().length) : last;
  if (bare) symbols.push(bare);
  return symbols;
}

/** Whether white space at either end of a row may be part of a cell. */
export function hasBlanks({ alive, dead }: TextStyle): boolean {
  return alive.trim() !== alive || dead.trim() !== dead;
}

/** Without what its author never saw in a terminal: a prompt that no typed newline ended, and a C string's last byte. */
export function tidied(text: string): string {
  return text.replace(prompt, '').replaceAll('\0', '');
}

export function words(text: string): string[] {
  return text.split(decoration).filter(Boolean);
}

export function characters(text: string): string[] {
  return [...words(text).join('').replaceAll('\ufe0f', '')];
}

export function afterRowNumber(text: string): string {
  return /^\s*(?:\p{L}{1,5} ?)?\d+[\s:|)]+(.*)$/u.exec(text)?.[1] ?? '';
}

/**
 * Cuts a line into slots of one width, as in `[X][ ]`, `|#| |` or `██░░`. A slot with nothing drawn in it is a space.
 * Without a pitch, the line's length gives it.
 */
export function inSlots(text: string, columns: number, givenPitch?: number): string[] | undefined {
  const letters = [...text.replace(border, '')];
  const pitch = givenPitch ?? Math.round(letters.length / columns);
  if (pitch > WIDEST_SLOT || (!givenPitch && letters.length <= (columns - 1) * pitch) || pitch === 0) return undefined;
  // Block characters are doubled to make a cell square. Two plain symbols are two cells.
  const inkOf = (from: number, to?: number): string =>
    words(letters.slice(from, to).join(''))
      .join(' ')
      .replace(/^(\P{ASCII})\1$/u, '$1');
  if (inkOf(columns * pitch)) return undefined;
  const slots = Array.from({ length: columns }, (_, slot) => inkOf(slot * pitch, (slot + 1) * pitch) || ' ');
  // A trimmed row says nothing of its pitch, but that no cell falls between two slots.
  return givenPitch && letters.some((letter, at) => letter !== ' ' && at % pitch !== 0) ? undefined : slots;
}

/** A symbol may be longer than one character, and may look like the separator. */
function cutAtSymbols(text: string, { alive, dead, separator }: TextStyle): string[] {
  const known = alive.length < dead.length ? [dead, alive] : [alive, dead];
  const symbols: string[] = [];
  for (let at = 0; at < text.length; at += separator.length) {
    const symbol = known.find((each) => text.startsWith(each, at)) ?? String.fromCodePoint(text.codePointAt(at) ?? 0);
    symbols.push(symbol);
    at += symbol.length;
    if (!separator.startsWith(text.slice(at, at + separator.length))) return [];
  }
  return symbols;
}
