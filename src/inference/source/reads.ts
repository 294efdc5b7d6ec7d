import { isName, type Tokens } from '../../languages/code.ts';
import { has } from './clues.ts';

export const COMMAND_LINE: RegExp = /^(argv|args|Args|ARGV|optarg)$/;

const NUMBER_READER =
  /^([fs]?scanf|scanf_s|F?[sS]can(f|ln)?|next(Int|Long)|readInt|parseInt|Number|[aA]toi|stoi|strtou?l|parse|to_i|>>)$/;

/** Where a line turns text into a number, or -1. */
export function readerIn(line: Tokens): number {
  // In C and Java `int` is a type, and a name follows it.
  return line.findIndex(
    ({ text }, at) => NUMBER_READER.test(text) || (text === 'int' && /^[(,]$/.test(line[at + 1]?.text ?? '')),
  );
}

/** The names that a line gives a value to. */
export function targetsOf(line: Tokens): string[] {
  const isTarget = (at: number, next: RegExp): boolean =>
    isName(line[at]) && next.test(line[at + (line[at + 1]?.text === ':' ? 3 : 1)]?.text ?? '');
  let depth = 0;
  const assigned = line.flatMap(({ text }, at) => {
    depth += Number(text === '(') - Number(text === ')');
    const equals = line.findIndex((token, later) => later > at && /^:?=$/.test(token.text));
    const isListed = !line.slice(at, equals).some((token) => token.text === '(');
    return depth === 0 && equals >= 0 && isListed && line[at - 1]?.text !== ':' && isTarget(at, /^(:?=|,|\])$/)
      ? text
      : [];
  });
  const filled = line.flatMap(({ text }, at) => {
    if (text !== '&' && text !== '>>') return [];
    const rest = line.slice(at + 1);
    const end = rest.findIndex((token) => /^([,);[]|>>)$/.test(token.text));
    // One that is indexed is a cell of the grid.
    return rest[end]?.text === '[' ? 'grid' : (rest.slice(0, end < 0 ? undefined : end).findLast(isName)?.text ?? []);
  });
  return filled.length > 0 ? filled : assigned;
}

/** For each line that reads numbers from the input, in the order of the text, their names. */
export function numbersRead(lines: readonly Tokens[]): string[][] {
  return lines
    .filter((line) => readerIn(line) >= 0 && !has(line, COMMAND_LINE))
    .map(targetsOf)
    .filter((names) => names.length > 0);
}
