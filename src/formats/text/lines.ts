import { literally } from '../../support/words.ts';

/** A line of a program's output, without colour codes or its line end. */
export interface Line {
  readonly text: string;
  /** It shared a line with a header. */
  readonly joined?: boolean;
}

export interface Header {
  readonly text: string;
  /** `asked` is the assignment's own wording, `near` differs from it in punctuation alone, `other` in its words. */
  readonly wording: 'asked' | 'near' | 'other';
  readonly generation?: number | undefined;
  readonly population?: number | undefined;
}

/** The lines between one header and the next. Those before the first have no header. */
export interface Section {
  readonly header?: Header | undefined;
  readonly lines: Line[];
}

const terminalCodes =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's colour and cursor codes
  /\u001b(?:\[[0-?]{0,64}[ -/]?[@-~]|\][^\u0007\u001b]{0,256}(?:\u0007|\u001b\\)|[(][A-Z]|[c78=>])|\ufeff/g;
const otherHeader =
  /^\W{0,40}(?:after\s+)?(?:gen(?:eration)?|step|iter(?:ation)?|turn|round|tick|day|time|t)\W{0,8}?(?<generation>\d{1,9}|(?<=\s)-1)\b/i;
/** A counter that lags starts at −1. After a word, as in "generation-1", the dash is only punctuation. */
const numeral = '(?:\\d{1,9}|(?<=\\s)-1)';
const oneSpace = '[^\\S\\n]';
const punctuation = '[^\\p{L}\\p{N}]';

/** Those that clear the screen or move to another line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's cursor codes
const screenCodes = /(?:\u001b(?:\[[\d;]{0,16}[ABEFHJf]|c))+/g;

/** Those that only clear the screen or go back to its top. Some editors' consoles are cleared by a form feed. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's cursor codes
const clearingCodes = /\u001b(?:\[(?:\d?J|[01;]{0,3}[Hf])|c)|\f/g;

/**
 * In the middle of a line, a cleared screen may end that line. Or `clear` wrote while the rest of the line was still in
 * the program's buffer, and it ends nothing.
 */
export function withScreenCodesAsLineEnds(text: string): string {
  return text.replace(screenCodes, '\n');
}

export function withoutClearing(text: string): string {
  return text.replace(clearingCodes, '');
}

export function withoutTerminalCodes(text: string): string {
  return text.replace(terminalCodes, '');
}

export function plainLines(text: string): string[] {
  return withoutTerminalCodes(text).split(/\r{0,3}\n|[\r\f]/);
}

/** Cuts output at its headers. Other words are tried only if the asked ones are nowhere, so chatter cannot pose as one. */
export function sectionsOf(text: string, headerTemplate: string): Section[] {
  const lines = plainLines(text);
  for (const wordings of headerPatterns(headerTemplate)) {
    const sections = cutAt(lines, wordings);
    if (sections.length > 1) return sections;
  }
  return [{ lines: lines.map((line) => ({ text: line })) }];
}

type Wordings = readonly (readonly [Header['wording'], RegExp])[];

function headerPatterns(template: string): Wordings[] {
  const pieces = template.match(/\{generation\}|\{population\}|[\p{L}\p{N}]+|\S/gu) ?? [];
  if (pieces.length === 0) return [[['other', otherHeader]]];
  const source = (piece: string, index: number, all: string[]): string => {
    if (!/^\{\w+\}$/.test(piece)) return literally(piece);
    return all.indexOf(piece) === index ? `(?<${piece.slice(1, -1)}>${numeral})(?!\\d)` : '\\d{1,9}';
  };
  const asked = pieces.map(source).join(`${oneSpace}{0,20}`);
  // Without a word in it, a header could be found inside a row, so it must have a line to itself.
  if (!/\p{L}/u.test(template.replace(/\{\w+\}/g, ''))) return [[['asked', new RegExp(`^\\s*${asked}\\s*$`, 'u')]]];
  const words = pieces.filter((piece) => /[\p{L}\p{N}]/u.test(piece)).map(source);
  const near = `^${punctuation}{0,40}${words.join(`${punctuation}{0,8}?`)}${punctuation}{0,40}$`;
  return [
    [
      ['asked', new RegExp(asked, 'iu')],
      ['near', new RegExp(near, 'iu')],
    ],
    [['other', otherHeader]],
  ];
}

function cutAt(lines: readonly string[], wordings: Wordings): Section[] {
  let current: Section = { lines: [] };
  const sections = [current];
  let opensItsLine = false;
  for (const text of lines) {
    const [wording, pattern] = wordings.find(([, each]) => each.test(text)) ?? [];
    const match = pattern?.exec(text);
    const before = text.slice(0, match?.index ?? 0);
    // A remark right under a header, such as "changes since generation 3: 5", does not take its place.
    const isRemark = opensItsLine && current.lines.every(({ joined }) => joined) && /\p{L}/u.test(before);
    if (!wording || !match || isRemark) {
      current.lines.push({ text });
      continue;
    }
    const after = text.slice(match.index + match[0].length);
    opensItsLine = !/\p{L}/u.test(before);
    if (before.trim()) current.lines.push({ text: before, joined: true });
    const number = (name: string): number | undefined =>
      match.groups?.[name] ? Number(match.groups[name]) : undefined;
    const header = { text: text.trim(), wording, generation: number('generation'), population: number('population') };
    current = { header, lines: after.trim() ? [{ text: after, joined: true }] : [] };
    sections.push(current);
  }
  return sections;
}
