import { type Grid, population, sameSize } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import { clipped, counted, filledIn, listed } from '../../support/words.ts';
import { type Block, type Blocks, findBlocks } from './blocks.ts';
import { asSeen, invisibleIn, nameOf } from './invisible.ts';
import { type Header, type Section, sectionsOf, withoutTerminalCodes, withScreenCodesAsLineEnds } from './lines.ts';
import { gridFrom, type Symbols, symbolsOf } from './symbols.ts';

export interface PrintedBoard {
  /** The number in its header. */
  readonly label: number | undefined;
  readonly grid: Grid;
}

export interface PrintedText {
  readonly boards: readonly PrintedBoard[];
  /** How the layout differs from the asked one, in ways that cost points. */
  readonly faults: readonly { readonly key: string; readonly message: string }[];
  readonly notes: readonly string[];
  readonly symbols?: Symbols;
  /** Why a board that was begun could not be read, as a clause. */
  readonly problem?: string | undefined;
  /** Several rows follow each other somewhere. Otherwise all that was found may be ruled lines among chatter. */
  readonly isDrawing: boolean;
}

/**
 * Reads a program's output into cells. Line ends, spaces around a row, empty lines, the header's letter case, colour
 * codes and chatter cost nothing. The start gives the size to look for, and shows which symbol means alive.
 */
export function readGenerations(text: string, style: TextStyle, start: Grid, known?: Symbols): PrintedText {
  const merit = ({ boards, faults, problem }: PrintedText): number =>
    10 * boards.filter(({ grid }) => sameSize(grid, start)).length - faults.length - (problem ? 5 : 0);
  let best = { text, read: readPlainly(text, style, start, known) };
  const improves = (other: string): boolean => {
    const read = other === best.text ? best.read : readPlainly(other, style, start, known);
    if (merit(read) <= merit(best.read)) return false;
    best = { text: other, read };
    return true;
  };
  improves(withScreenCodesAsLineEnds(text));
  const unseen = invisibleIn(withoutTerminalCodes(text), style.alive + style.dead + style.separator + style.header);
  if (unseen.length === 0 || !improves(asSeen(best.text, unseen))) return best.read;
  const names = listed(unseen.slice(0, 5).map(nameOf));
  const message = `The output holds characters that cannot be seen, or that only look like a space: ${names}.`;
  return { ...best.read, faults: [{ key: 'invisible', message }, ...best.read.faults] };
}

function readPlainly(text: string, style: TextStyle, start: Grid, known?: Symbols): PrintedText {
  const sections = sectionsOf(text, style.header);
  const found = findBlocks(sections, style, start);
  if (!found) return { boards: [], faults: [], notes: [], isDrawing: false };
  const symbols = symbolsOf(found.blocks, start, style, known);
  const below = style.header !== '' && headersAreBelow(found.blocks, sections);
  const boards = found.blocks.map((block, index) => {
    const header = below ? sections[index + 1]?.header : block.header;
    // Where no header is asked for, a line such as "Time: 0.2" must not number a board.
    return {
      header,
      label: style.header === '' ? undefined : header?.generation,
      grid: gridFrom(block.rows, symbols.alive),
    };
  });
  const faults = [
    found.layout.fault,
    symbolFault(symbols, style),
    below ? HEADER_BELOW : headerFault(found.blocks, style),
    populationFault(boards),
  ];
  const near = found.blocks.find((block) => block.header?.wording === 'near')?.header;
  return {
    boards,
    faults: boards.length > 0 ? faults.filter((fault) => fault !== undefined) : [],
    notes: near ? [`The punctuation of the headers differs from "${sampleHeader(style)}". That costs nothing.`] : [],
    symbols,
    isDrawing: found.tallest >= Math.min(start.rows, 3),
    problem: describeFlaw(found, start, style),
  };
}

type Fault = PrintedText['faults'][number];

const HEADER_BELOW: Fault = { key: 'header-below', message: 'Each header is printed below its board, not above it.' };

function headersAreBelow(blocks: readonly Block[], sections: readonly Section[]): boolean {
  return (
    blocks.length === sections.length - 1 && blocks.every((block, index) => block.header === sections[index]?.header)
  );
}

function symbolFault(symbols: Symbols, style: TextStyle): Fault | undefined {
  const { alive = style.alive, dead = style.dead } = symbols;
  const named = (symbol: string): string => (symbol.trim() ? `"${symbol}"` : 'spaces');
  const wrong = [
    ...(alive === style.alive ? [] : [`live cells are printed as ${named(alive)}, not ${named(style.alive)}`]),
    ...(dead === style.dead ? [] : [`dead cells are printed as ${named(dead)}, not ${named(style.dead)}`]),
  ];
  return wrong.length > 0 ? { key: 'symbols', message: `The symbols differ: ${wrong.join(', and ')}.` } : undefined;
}

function headerFault(blocks: readonly Block[], style: TextStyle): Fault | undefined {
  if (style.header === '') return undefined;
  const headers = blocks.flatMap((block) => block.header ?? []);
  const asked = `"${sampleHeader(style)}"`;
  const other = headers.find((header) => header.wording === 'other');
  if (headers.length === 0) return { key: 'no-header', message: `Each board needs a line such as ${asked} above it.` };
  if (other)
    return { key: 'header', message: `A header reads "${clipped(other.text, 40)}"; the form asked for is ${asked}.` };
  const joined = blocks.some(({ rows }) => rows.some((row) => row.line.joined));
  return joined ? { key: 'header-line', message: 'A header shares its line with a row of the board.' } : undefined;
}

function populationFault(boards: readonly { header: Header | undefined; grid: Grid }[]): Fault | undefined {
  const wrong = boards.find(
    ({ header, grid }) => header?.population !== undefined && header.population !== population(grid),
  );
  if (!wrong) return undefined;
  const live = counted(population(wrong.grid), 'live cell');
  return {
    key: 'population',
    message: `The header "${clipped(wrong.header?.text ?? '', 60)}" is above a board with ${live}.`,
  };
}

function describeFlaw({ flaw }: Blocks, start: Grid, style: TextStyle): string | undefined {
  if (!flaw) return undefined;
  const generation = style.header === '' ? undefined : flaw.header?.generation;
  const row = `row ${flaw.row} of ${generation === undefined ? 'a board' : `generation ${generation}`}`;
  return flaw.symbol === undefined
    ? `${row} has ${counted(flaw.cells, 'cell')}, where the board has ${start.columns}`
    : `${row} holds "${clipped(flaw.symbol, 20)}", which is neither a live cell nor a dead one`;
}

function sampleHeader(style: TextStyle): string {
  return filledIn(style.header, { generation: 'N', population: 'P' });
}
