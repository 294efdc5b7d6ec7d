import { fault, isBlank, isDigit, isLineEnd, lineEnd, quoted, type Source } from './source.ts';

/** Besides blanks: what spreadsheets, and lists of points in a program, put between numbers. */
const PUNCTUATION: ReadonlySet<number> = new Set(Array.from(',;()[]{}"', (mark) => mark.charCodeAt(0)));

/** Walks the whole numbers of a file. It makes no object for a number, because a file can hold tens of millions. */
export class Numbers {
  /** The number last read, where it starts, and whether it is the first on its line. */
  value = 0;
  at = 0;
  startsLine = false;

  constructor(
    private readonly source: Source,
    private end = 0,
  ) {}

  /** False at the end of the file. Anything that is not a whole number is a fault. */
  next(): boolean {
    const { text } = this.source;
    const start = this.skipSeparators();
    if (start >= text.length) return false;
    const digits = text[start] === '-' || text[start] === '+' ? start + 1 : start;
    let end = digits;
    let value = 0;
    for (; isDigit(text.charCodeAt(end)); end++) value = value * 10 + text.charCodeAt(end) - 48;
    this.at = start;
    if (end === digits || !this.endsNumber(end)) throw this.notANumber();
    this.value = text[start] === '-' ? -value : value;
    this.end = end;
    return true;
  }

  /** Steps over the `x` of a size such as `5x7`, if one comes next. */
  skipTimes(): boolean {
    const times = /^[ \t]*[x×](?=[ \t]*\d)/i.exec(this.source.text.slice(this.end, this.end + 20));
    this.end += times?.[0].length ?? 0;
    return times !== null;
  }

  /** A second walk over what is left. */
  rest(): Numbers {
    return new Numbers(this.source, this.end);
  }

  /** The last number as the file spells it, which `value` cannot do for a very long one. */
  spelt(): string {
    const digits = this.source.text.slice(this.at, this.end);
    return digits.length > 20 ? `${digits.slice(0, 19)}…` : digits;
  }

  private skipSeparators(): number {
    const { text } = this.source;
    this.startsLine = false;
    let at = this.end;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (isDigit(code)) break;
      if (isLineEnd(code)) this.startsLine = true;
      if (isBlank(code) || PUNCTUATION.has(code)) at++;
      else if (this.startsComment(at)) at = lineEnd(text, at);
      else break;
    }
    return at;
  }

  private endsNumber(at: number): boolean {
    const { text } = this.source;
    const code = text.charCodeAt(at);
    if (at === text.length || isBlank(code) || PUNCTUATION.has(code)) return true;
    return this.startsComment(at) || 'xX×'.includes(text.charAt(at));
  }

  private startsComment(at: number): boolean {
    return this.source.text[at] === '#' || this.source.text.startsWith('//', at);
  }

  private notANumber(): Error {
    const [word = ''] = this.source.text.slice(this.at, this.at + 40).split(/[\s,;]/);
    return fault(this.source, this.at, `${quoted(word)} is not a whole number`, PAIRS_FORM);
  }
}

export const PAIRS_FORM: string =
  'A board file starts with the cell type and the size, such as "0 5", and then has a pair of numbers for each live cell.';
