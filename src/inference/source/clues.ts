import { codeIn, contentOf, isName, type Tokens } from '../../languages/code.ts';
import { languageOf, SOURCE_ENDINGS } from '../../languages/index.ts';
import { MAX_SIDE, type Size } from '../../life/grid.ts';
import { isSomeoneElses } from '../../submission/other-work.ts';
import { type SourceFile, sourcesIn } from '../../submission/sources.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { groupedBy } from '../../support/groups.ts';
import { type Sample, samplesIn } from '../input/samples.ts';
import { distinct, meaningsOf } from './meanings.ts';

/** What the solution's files suggest. Nothing here is believed before the solution has been run. */
export interface Clues {
  readonly sources: readonly SourceFile[];
  /** The tokens of each line of code. */
  readonly lines: readonly Tokens[];
  readonly words: ReadonlySet<string>;
  /** What stands in its strings and characters. */
  readonly literals: readonly string[];
  /** Those that it compares something with, or gives a name. */
  readonly compared: readonly string[];
  readonly samples: readonly Sample[];
  /** The sizes of board to try: one that is nobody's fixed size, and then those that the files name. */
  readonly sizes: readonly [Size, ...Size[]];
}

const OTHER_SOURCES = /\.(go|rs|rb|cs|kt|swift|php|pl|lua|scala|dart|jl|r|hs|ml|awk|sh)$/i;
const TEST_FILE = /(^|[/_.-])([tT]ests?|spec)([/_.-]|\p{Lu})|Tests?\./u;
const USUAL_SIZE = { rows: 9, columns: 9 };
const MOST_SIZES = 5;

export async function cluesIn(handedIn: SubmissionFiles): Promise<Clues> {
  const all = [SOURCE_ENDINGS, OTHER_SOURCES].flatMap((endings) => sourcesIn(handedIn, endings));
  const own = all.filter((file) => !isSomeoneElses(file) && !TEST_FILE.test(file.path));
  const sources = own.length > 0 ? own : all;
  const lines: Tokens[] = [];
  for (const file of sources) {
    // Most languages spell names, numbers and strings much as JavaScript does.
    const { tokens } = await codeIn(file, languageOf(file.path)?.grammar(file.path) ?? 'javascript');
    lines.push(...groupedBy(tokens, ({ line }) => String(line)).values());
  }
  const tokens = lines.flat();
  const isCompared = (at: number): boolean =>
    /^([=!]==?|=|case|in|equals\w*)$/.test(tokens[at - (tokens[at - 1]?.text === '(' ? 2 : 1)]?.text ?? '');
  const literalAt = (at: number): string[] => {
    const token = tokens[at];
    // The parser leaves the body of a macro unread.
    const content = token?.type === 'preproc_arg' ? /^(['"])(.*?)\1/.exec(token.text.trim())?.[2] : contentOf(token);
    return content === undefined ? [] : [content];
  };
  const samples = samplesIn(handedIn);
  const named = distinct([...fixedSizesIn(lines), ...samples.map(({ size }) => size)]).filter(({ rows, columns }) =>
    [rows, columns].every((side) => side >= 3 && side <= MAX_SIDE / 8),
  );
  return {
    sources,
    lines,
    words: new Set(tokens.map(({ text }) => text)),
    literals: distinct(tokens.flatMap((_, at) => literalAt(at))),
    compared: distinct(
      tokens.flatMap(({ type }, at) => (type === 'preproc_arg' || isCompared(at) ? literalAt(at) : [])),
    ),
    samples,
    sizes: [USUAL_SIZE, ...named.slice(0, MOST_SIZES)],
  };
}

export function has(line: Tokens, pattern: RegExp): boolean {
  return line.some(({ text }) => pattern.test(text));
}

/** From constants such as `ROWS = 20`, and from arrays such as `[20][30]`. */
function fixedSizesIn(lines: readonly Tokens[]): Size[] {
  const numberIn = (text = ''): number => Number(/^\s*(\d+)\b(?!\.)/.exec(text)?.[1]);
  const constants = lines.flatMap((line) => {
    const equals = line.findIndex(({ text }) => text === '=');
    const names = line.slice(0, Math.max(equals, 0)).filter(isName);
    const values = line.slice(equals + 1).filter(({ text }) => text !== ',' && text !== ';');
    // As in `ROWS, COLS = 20, 30`.
    if (names.length > 1 && values.length > 1 && values.every(({ text }) => numberIn(text)))
      return names.slice(-values.length).map(({ text }, at) => ({ name: text, value: numberIn(values[at]?.text) }));
    return line.flatMap((token, at) => {
      const isSet = line[at + 1]?.text === '=' || line[at - 1]?.text === '#define';
      const name = line[at - 1]?.text === ':' ? line[at - 2]?.text : token.text;
      const value = numberIn(line[at + (line[at + 1]?.text === '=' ? 2 : 1)]?.text);
      return isSet && isName(token) && value ? { name: name ?? '', value } : [];
    });
  });
  const valuesOf = (meaning: string): number[] =>
    constants.filter(({ name }) => meaningsOf(name).some((each) => each === meaning)).map(({ value }) => value);
  const [rows, columns, sides] = [valuesOf('rows'), valuesOf('columns'), valuesOf('size')];
  const arrays = lines.flatMap((line) =>
    line.flatMap(({ text }, at) =>
      text === ']' && line[at + 1]?.text === '['
        ? { rows: numberIn(line[at - 1]?.text), columns: numberIn(line[at + 2]?.text) }
        : [],
    ),
  );
  return [
    ...rows.flatMap((each) => columns.map((other) => ({ rows: each, columns: other }))),
    ...sides.map((side) => ({ rows: side, columns: side })),
    ...sides.flatMap((each) => sides.map((other) => ({ rows: each, columns: other }))),
    ...arrays,
  ];
}
