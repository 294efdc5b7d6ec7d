import type { Size } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import { afterRowNumber, characters, cutAsAsked, hasBlanks, inSlots, tidied, words } from './cuts.ts';
import type { Line } from './lines.ts';

/** A line cut into what may be cells. */
export interface Row {
  readonly line: Line;
  /** One string, where each is one character: a list takes eight times the memory. */
  readonly symbols: string | readonly string[];
  /** Each symbol once. */
  readonly distinct: readonly string[];
}

/** One way of laying a board out on lines. */
export interface Layout {
  /** What to tell a student who used it. The asked layout has none. */
  readonly fault?: { readonly key: string; readonly message: string };
  /** A line that cannot be cut this way has no symbols. */
  rowsOf(lines: readonly Line[], hasHeader: boolean): Row[];
}

type Cut = (text: string) => string[];

/** The asked layout first, then those that learners use in its place. */
export function layoutsFor(style: TextStyle, size: Size): Layout[] {
  const { separator } = style;
  const between =
    { '': 'with nothing between them', ' ': 'with one space between them' }[separator] ??
    `with "${separator}" between them`;
  const separated = { key: 'separator', message: `The cells of a row should be printed ${between}.` };
  const rulers = { key: 'rulers', message: 'Rows are printed with their numbers; only the cells are asked for.' };
  const lineBreaks = { key: 'line-breaks', message: 'Each row of the board should be one line.' };
  const sample = [style.dead, style.alive, style.dead].join(separator);
  const slots = { key: 'slots', message: `A row should look like "${sample}".` };
  const asked: Cut = (text) => cutAsAsked(text, style);
  const trimmedCuts = [2, 1].map(
    (pitch): Cut =>
      (text) =>
        inSlots(text, size.columns, pitch) ?? [],
  );
  return [
    { rowsOf: eachLine(asked) },
    { rowsOf: eachLine((text) => asked(tidied(text))) },
    ...(hasBlanks(style) ? [{ rowsOf: withEndsTrimmed(asked, style, size) }] : []),
    ...[words, characters].flatMap((cut) => [
      { fault: separated, rowsOf: eachLine((text) => cut(tidied(text))) },
      { fault: rulers, rowsOf: eachLine((text) => cut(afterRowNumber(text))) },
    ]),
    ...[words, characters].map((cut) => ({ fault: lineBreaks, rowsOf: rewrapped(cut, size) })),
    { fault: slots, rowsOf: eachLine((text) => inSlots(text, size.columns) ?? words(text)) },
    ...trimmedCuts.map((cut) => ({ fault: slots, rowsOf: withEndsTrimmed(cut, { ...style, dead: ' ' }, size) })),
  ];
}

function rowOf(line: Line, symbols: readonly string[]): Row {
  const seen = new Set<string>();
  let [one, other]: (string | undefined)[] = [];
  for (const symbol of symbols) {
    if (symbol === one || symbol === other) continue;
    seen.add(symbol);
    [one, other] = [symbol, one];
  }
  const distinct = [...seen];
  return { line, distinct, symbols: distinct.every(({ length }) => length === 1) ? symbols.join('') : symbols };
}

function eachLine(cut: Cut): Layout['rowsOf'] {
  return (lines) =>
    lines
      .filter(({ text }) => text !== '')
      .map((line) => rowOf(line, cut(line.text)))
      .filter(({ line, symbols }) => symbols.length > 0 || line.text.trim() !== '');
}

/** One cell to a line, or a whole board on one. */
function rewrapped(cut: Cut, { rows, columns }: Size): Layout['rowsOf'] {
  return (lines) => {
    const pieces = lines
      .map((line) => ({ line, symbols: cut(line.text) }))
      .filter(({ symbols }) => [1, rows * columns].includes(symbols.length));
    const symbols = pieces.flatMap((piece) => piece.symbols);
    const line = pieces[0]?.line;
    if (!line || symbols.length % (rows * columns) !== 0) return [];
    return Array.from({ length: symbols.length / columns }, (_, row) =>
      rowOf({ text: line.text }, symbols.slice(row * columns, (row + 1) * columns)),
    );
  };
}

/** Blank dead cells, cut from each row's end. An empty line is a row here, so the board is the first lines under its header. */
function withEndsTrimmed(cut: Cut, { dead }: TextStyle, { rows, columns }: Size): Layout['rowsOf'] {
  return (lines, hasHeader) => {
    if (!hasHeader) return [];
    const drawn = lines.slice(0, rows + 1).map((line) => ({ line, symbols: cut(line.text.trimEnd()) }));
    const [board, next] = [drawn.slice(0, rows), drawn[rows]?.symbols ?? []];
    const inked = new Set(board.flatMap(({ symbols }) => symbols).filter((symbol) => symbol !== dead));
    const goesOn = next.some((each) => inked.has(each)) && next.every((each) => each === dead || inked.has(each));
    const fits = ({ line, symbols }: Pick<Row, 'line' | 'symbols'>): boolean =>
      symbols.length <= columns && (symbols.length > 0 || line.text.trim() === '');
    if (inked.size > 1 || inked.has('.') || goesOn || board.length < rows || !board.every(fits)) return [];
    return board.map(({ line, symbols }) =>
      rowOf(
        line,
        Array.from({ length: columns }, (_, at) => symbols[at] ?? dead),
      ),
    );
  };
}
