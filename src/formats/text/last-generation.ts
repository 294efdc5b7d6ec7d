import { type Grid, sameGrid } from '../../life/grid.ts';
import type { TextStyle } from '../../life/text.ts';
import { type PrintedBoard, readGenerations } from './read.ts';

/** So many lines for each cell leave room for any layout, and for debugging output. */
const MOST_LINES = { forCell: 20, forBoard: 100, dropped: 30 };

export interface Asked {
  readonly start: Grid;
  readonly generations: number;
  readonly showsStart: boolean;
}

/**
 * The text of a program that never ends, as far as the last row of the last generation. It is the same however much
 * more has come. Undefined if that row is still to come. Text in which no boards are found is cut at a fixed length.
 */
export function untilLastGeneration(text: string, style: TextStyle, asked: Asked): string | undefined {
  const most = (asked.generations + 2) * (MOST_LINES.forCell * asked.start.cells.length + MOST_LINES.forBoard);
  const ends: number[] = [];
  for (let at = text.indexOf('\n'); at >= 0 && ends.length < most; at = text.indexOf('\n', at + 1)) ends.push(at + 1);
  const upTo = (lines: number): string => text.slice(0, ends[lines - 1] ?? 0);
  const isEnough = (lines: number): boolean => {
    // In another layout, a board that is only partly there can spoil the reading of those before it.
    for (let fewer = lines; fewer >= Math.max(0, lines - Math.min(asked.start.rows, MOST_LINES.dropped)); fewer--) {
      const { boards, faults } = readGenerations(upTo(fewer), style, asked.start);
      if (reachesLast(boards, asked)) return true;
      const isAsked = faults.length === 0 && boards.some(({ grid }) => grid.cells.includes(1));
      if (isAsked || boards.some(({ label }) => label !== undefined)) break;
    }
    return false;
  };
  let [tooFew, enough] = [0, Math.min(ends.length, (asked.generations + 1) * asked.start.rows)];
  while (!isEnough(enough)) {
    if (enough === ends.length) return enough === most ? upTo(most) : undefined;
    [tooFew, enough] = [enough, Math.min(2 * enough, ends.length)];
  }
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else tooFew = middle;
  }
  return upTo(enough);
}

function reachesLast(boards: readonly PrintedBoard[], { start, generations, showsStart }: Asked): boolean {
  const [first] = boards;
  // Boards without headers run together while the last is only partly there.
  const opening = first && { ...first.grid, rows: start.rows, cells: first.grid.cells.subarray(0, start.cells.length) };
  const opensWithStart = opening !== undefined && sameGrid(opening, start);
  const labels = boards.flatMap(({ label }) => label ?? []);
  if (labels.length > 0) {
    const last = generations + Number(first?.label === 1 && opensWithStart);
    const isWhole = (grid: Grid): boolean => grid.cells.length >= start.cells.length;
    if (boards.some(({ label = -1, grid }) => label > last || (label === last && isWhole(grid)))) return true;
  }
  const rows = boards.reduce((sum, { grid }) => sum + (grid.columns === start.columns ? grid.rows : 0), 0);
  // A header that never counts up must not keep the program going.
  if (labels.length > 0) return rows >= (generations + 4) * start.rows;
  return rows >= Math.max(1, generations + Number(showsStart || opensWithStart)) * start.rows;
}
