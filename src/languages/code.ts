import type { Language } from '../formats/source/language.ts';

const SLASH_COMMENT = String.raw`//[^\r\n]*|/\*[\s\S]*?(?:\*/|$)`;

/** A slash starts a regular expression only where no value has just ended. */
const REGULAR_EXPRESSION = String.raw`/(?<=(?:[(,=:[!&|?{;]|=>|\breturn)[ \t]{0,8}/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/`;

const commentsAndStrings: Readonly<Record<Language, RegExp>> = {
  python: anyOf(String.raw`#[^\r\n]*`, long('"""'), long("'''"), short('"'), short("'")),
  java: anyOf(SLASH_COMMENT, long('"""'), short('"'), short("'")),
  javascript: anyOf(SLASH_COMMENT, REGULAR_EXPRESSION, long('`'), short('"'), short("'")),
  c: anyOf(SLASH_COMMENT, String.raw`R"(\w{0,16})\([\s\S]*?(?:\)\1"|$)`, short('"'), `(?<![0-9a-fA-F])${short("'")}`),
};

/** The text with comments blanked out, and strings but for their first character. Every offset stays as it was. */
export function codeOf(text: string, language: Language): string {
  return text.replace(commentsAndStrings[language], (span) => {
    const blank = span.replace(/[^\r\n]/g, ' ');
    return /^["'`]/.test(span) ? span[0] + blank.slice(1) : blank;
  });
}

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'g');
}

/** One that is never closed ends with its line. */
function short(quote: string): string {
  return String.raw`${quote}[^${quote}\\\n]*(?:\\[\s\S][^${quote}\\\n]*)*${quote}?`;
}

function long(quote: string): string {
  return String.raw`${quote}[^\\]*?(?:\\[\s\S]?[^\\]*?)*?(?:${quote}|$)`;
}
