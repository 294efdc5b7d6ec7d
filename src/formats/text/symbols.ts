import { emptyGrid, type Grid, population, sameGrid } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import type { Block } from './blocks.ts';

/** Which symbol a program prints for which state. A board of one state shows only one of them. */
export interface Symbols {
  readonly alive?: string | undefined;
  readonly dead?: string | undefined;
  /** The first board showed it, so it is more than a guess from custom. */
  readonly proven: boolean;
}

/** Those that most often mean dead come first. */
const customaryDead = [' ', '.', '·', '-', '_', '□', '░', '⬜', 'false', 'dead', 'd', 'f', '0', '0.', '0.0', 'o'];

/** `known` is what the same program proved on another board. */
export function symbolsOf(blocks: readonly Block[], start: Grid, style: TextStyle, known?: Symbols): Symbols {
  const seen = new Set<string>();
  for (const { rows } of blocks) for (const row of rows) for (const symbol of row.distinct) seen.add(symbol);
  if (known && [...seen].every((symbol) => symbol === known.alive || symbol === known.dead)) return known;
  const custom = byCustom([...seen], style);
  const first = blocks[0]?.rows ?? [];
  const cells = first.reduce((sum, { symbols }) => sum + symbols.length, 0);
  const live = population(start);
  if (cells !== start.cells.length || live === 0 || live === cells) return custom;
  const drawsStart = (alive: string | undefined): boolean =>
    sameGrid({ ...start, cells: gridFrom(first, alive).cells }, start);
  if (drawsStart(custom.alive)) return { ...custom, proven: true };
  return drawsStart(custom.dead) ? { alive: custom.dead, dead: custom.alive, proven: true } : custom;
}

export function gridFrom(rows: Block['rows'], alive: string | undefined): Grid {
  const grid = emptyGrid({ rows: rows.length, columns: rows[0]?.symbols.length ?? 0 });
  let index = 0;
  for (const { symbols } of rows) {
    for (let at = 0; at < symbols.length; at++) grid.cells[index++] = symbols[at] === alive ? 1 : 0;
  }
  return grid;
}

function byCustom(seen: readonly string[], style: TextStyle): Symbols {
  const candidates = seen.filter((symbol) => symbol !== style.alive);
  const dead =
    [style.dead, ...customaryDead].flatMap((usual) =>
      candidates.filter((symbol) => symbol.toLowerCase() === usual.toLowerCase()),
    )[0] ?? (seen.length > 1 ? candidates[0] : undefined);
  return { alive: seen.find((symbol) => symbol !== dead), dead, proven: false };
}
