import type { Scan } from './language.ts';

export const SLASH_COMMENT: string = String.raw`//[^\r\n]*|/\*[\s\S]*?(?:\*/|$)`;
export const NAME: string = String.raw`([\p{L}_$][\p{L}\p{N}_$]*)`;
export const WORD_START: string = String.raw`(?<![\p{L}\p{N}_$])`;

/** Blanks out comments, and strings but for their first character. Every offset stays as it was. */
export function blanking(...commentsAndStrings: string[]): (text: string) => string {
  const pattern = new RegExp(commentsAndStrings.join('|'), 'g');
  return (text) =>
    text.replace(pattern, (span) => {
      const blank = span.replace(/[^\r\n]/g, ' ');
      return /^["'`]/.test(span) ? span[0] + blank.slice(1) : blank;
    });
}

/** One that is never closed ends with its line. */
export function shortString(quote: string): string {
  return String.raw`${quote}[^${quote}\\\n]*(?:\\[\s\S][^${quote}\\\n]*)*${quote}?`;
}

export function longString(quote: string): string {
  return String.raw`${quote}[^\\]*?(?:\\[\s\S]?[^\\]*?)*?(?:${quote}|$)`;
}

export function namesIn(code: string, pattern: string): string[] {
  return [...code.matchAll(new RegExp(pattern, 'gmu'))]
    .map(([, one, other = '']) => one ?? other)
    .filter((name) => !['if', 'for', 'while', 'switch', 'catch', 'main'].includes(name));
}

/** The keyword is found in the code, where the string after it is blank, and the name is then read from the text. */
export function quotedAfter(keyword: RegExp, code: string, text: string): Scan['imports'] {
  return [...code.matchAll(keyword)].flatMap(({ 0: before, index }) => {
    const offset = index + before.length;
    const name = /^.([^"'`>\n]+)/.exec(text.slice(offset, offset + 300))?.[1];
    return name ? [{ name, offset }] : [];
  });
}
