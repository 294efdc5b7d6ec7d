import type { Size } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import { type Layout, layoutsFor, type Row } from './layouts.ts';
import type { Header, Section } from './lines.ts';

/** Rows of one width, which make one board. */
export interface Block {
  /** Only the first block under a header has it. */
  readonly header?: Header | undefined;
  readonly rows: readonly Row[];
}

/** A row that spoils its board: it has another length, or else it holds `symbol`, which is no cell. */
export interface Flaw {
  readonly header?: Header | undefined;
  readonly row: number;
  readonly cells: number;
  readonly symbol?: string | undefined;
}

export interface Blocks {
  readonly layout: Layout;
  readonly blocks: readonly Block[];
  readonly flaw?: Flaw | undefined;
  /** The most rows with no other line between them. */
  readonly tallest: number;
}

type SectionRead = Pick<Blocks, 'blocks' | 'flaw'>;

/** Each other layout is one more pass, so a flood is read in the asked one alone. Twenty boards at a cell a line come on top. */
const MAX_LINES_SEARCHED = 100_000;

/** Finds the boards in the layout and symbols that give the most of them. The asked ones win a tie. */
export function findBlocks(sections: readonly Section[], style: TextStyle, size: Size): Blocks | undefined {
  const headers = style.header === '' ? 0 : sections.length - 1;
  const whole = ({ blocks }: Blocks): number => blocks.filter((block) => isWhole(block, size)).length;
  const lineCount = sections.reduce((sum, { lines }) => sum + lines.length + 1, 0);
  const isFlood = lineCount > MAX_LINES_SEARCHED + 20 * size.rows * size.columns;
  let best: Blocks | undefined;
  for (const layout of layoutsFor(style, size)) {
    const isSettled = headers === 0 && best && !best.flaw && whole(best) > 0;
    if (layout.fault && (isSettled || isFlood)) break;
    const cut = sections.map(({ header, lines }) => ({ header, rows: layout.rowsOf(lines, header !== undefined) }));
    for (const symbols of [() => [style.alive, style.dead], () => commonestSymbols(cut, size.columns)]) {
      const found = { layout, ...blocksOf(cut, new Set(symbols()), size) };
      const hasAny = found.blocks.length > 0 || found.flaw !== undefined;
      if (hasAny && (!best || whole(found) > whole(best))) best = found;
      if (best && headers > 0 && whole(best) >= headers) return best;
    }
  }
  return best;
}

function isWhole({ rows }: Block, size: Size): boolean {
  return rows.length === size.rows && rows[0]?.symbols.length === size.columns;
}

/** The two symbols that fill the most lines of the right width. */
function commonestSymbols(sections: readonly Block[], columns: number): string[] {
  const lines = new Map<string, number>();
  for (const { symbols, distinct } of sections.flatMap(({ rows }) => rows)) {
    if (symbols.length !== columns || distinct.length > 2 || !distinct.every(couldBeCell)) continue;
    for (const symbol of distinct) lines.set(symbol, (lines.get(symbol) ?? 0) + 1);
  }
  return [...lines]
    .sort((one, other) => other[1] - one[1])
    .slice(0, 2)
    .map(([symbol]) => symbol);
}

function couldBeCell(symbol: string): boolean {
  return /^(.\ufe0f?|true|false|alive|dead|[01]\.0?)$/iu.test(symbol);
}

function blocksOf(sections: readonly Block[], symbols: ReadonlySet<string>, size: Size): Omit<Blocks, 'layout'> {
  const read = sections.map((section) => readSection(section, symbols, size));
  const hasWhole = ({ blocks }: SectionRead): boolean => blocks.some((block) => isWhole(block, size));
  // Above the first header, what is no whole board is a banner or an echo of the input.
  const [opening, ...headed] = read;
  const kept = opening && !hasWhole(opening) && headed.some(hasWhole) ? headed : read;
  let tallest = 0;
  for (const { rows } of sections) {
    let run = 0;
    for (const row of rows) {
      run = row.symbols.length > 0 && row.distinct.every((symbol) => symbols.has(symbol)) ? run + 1 : 0;
      tallest = Math.max(tallest, run);
    }
  }
  return { blocks: kept.flatMap(({ blocks }) => blocks), flaw: kept.find(({ flaw }) => flaw)?.flaw, tallest };
}

function readSection({ header, rows: lines }: Block, symbols: ReadonlySet<string>, size: Size): SectionRead {
  const isCell = (symbol: string): boolean => symbols.has(symbol);
  const drawn = lines.filter((row) => row.symbols.length > 0 && row.distinct.every(isCell));
  const unruled = drawn.filter((row) => row.symbols.length === size.columns || !isRuledLine(row));
  const width = unruled.some((row) => row.symbols.length === size.columns) ? size.columns : unruled[0]?.symbols.length;
  const rows = drawn.filter((row) => row.symbols.length === width);
  const isComplete = rows.length > 0 && rows.length % size.rows === 0 && width === size.columns;

  const fullWidth = lines.filter((row) => row.symbols.length === size.columns && row.distinct.some(isCell));
  const stray = fullWidth.find((row) => !row.distinct.every(isCell));
  if (stray && !isComplete && rows.length > 0 && fullWidth.length % size.rows === 0) {
    const symbol = stray.distinct.find((each) => !isCell(each));
    return { blocks: [], flaw: { header, row: fullWidth.indexOf(stray) % size.rows, cells: size.columns, symbol } };
  }
  let above = 0;
  for (const row of drawn) {
    if (row.symbols.length === width) above++;
    // Between complete boards, a line of another length is chatter, whatever it is made of.
    else if (!isRuledLine(row) && !(isComplete && above % size.rows === 0))
      return { blocks: [], flaw: { header, row: header ? above : above % size.rows, cells: row.symbols.length } };
  }
  // A board of twice the size is not two boards.
  const boards = header && rows.length > 0 && !isComplete ? [rows] : cutIntoBoards(rows, size);
  return { blocks: boards.map((rows, index) => ({ header: index === 0 ? header : undefined, rows })) };
}

/** Such as "..." or "-----": chatter, although it is made of a cell's symbol. */
function isRuledLine({ line }: Row): boolean {
  const text = line.text.trim();
  return text.replaceAll(text.slice(0, 1), '') === '';
}

function cutIntoBoards(rows: readonly Row[], size: Size): (readonly Row[])[] {
  if (rows.length % size.rows !== 0) return [rows];
  return Array.from({ length: rows.length / size.rows }, (_, board) =>
    rows.slice(board * size.rows, (board + 1) * size.rows),
  );
}
