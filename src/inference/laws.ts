import type { RunRequest } from '../assignment/assignment.ts';
import { keptGenerations } from '../assignment/settings/cases.ts';
import { emptyRuleTable, learn, ruleFrom, UNSEEN } from '../diagnosis/fit/rule-table.ts';
import { Board } from '../life/board.ts';
import { ConwayCell } from '../life/conway-cell.ts';
import { type Grid, pointAt, population, randomGrid, type Size, sameGrid, sameSize, valueAt } from '../life/grid.ts';
import { type Edges, EIGHT_NEIGHBOURS, FOUR_NEIGHBOURS, neighboursOf, type Offset } from '../life/neighbourhood.ts';
import { hasRing, liesOnRing, startUnder } from '../life/ring.ts';
import { cellClassFor, ruleName } from '../life/rule.ts';
import { intendedModel, steppingOf } from '../model/intended.ts';
import { entryOf } from '../model/step.ts';
import { seededRandom } from '../support/random.ts';

/** A board, and those that the solution showed for it. */
export interface Seen {
  readonly start: Grid;
  readonly boards: readonly Grid[];
}

export interface Fitted {
  /** Such as `B3/S23`. */
  readonly rule: string;
  readonly edges: Edges;
  /** False where some count of neighbours never came up, and is taken to be as in Conway's rule. */
  readonly isWhole: boolean;
}

export const CONWAY = 'B3/S23';

/** How many generations may lie between two boards that are shown. */
const LONGEST_LEAP = 1000;
const CONWAY_STEPPING = steppingOf(
  intendedModel({ cells: new Map([[0, ConwayCell]]), edges: 'dead', order: 'row-first' }),
  0,
);

export function requestFor(grid: Grid, generations: number, cellType = 0): RunRequest {
  return { name: 'probe', start: { grid, cellType }, generations, keep: keptGenerations('all', generations) };
}

/** Always the same board for one size and density. */
export function soup(size: Size, density: number, seed = 'probe'): Grid {
  return randomGrid(size, density, seededRandom(`${seed} ${density}`));
}

/** Its ring is dead, so that its first step is the same whatever lies beyond the edges. */
export function firstProbe(size: Size): Grid {
  return startUnder(soup(size, 0.45), Math.min(size.rows, size.columns) > 5 ? [{ edges: 'dead-ring' }] : []);
}

/** Whether a board could come after this start. A blank, a copy or its negative would fit some rule too. */
export function isBusy(board: Grid, start: Grid): boolean {
  if (!sameSize(board, start) || population(board) < 3 || population(board) > board.cells.length - 3) return false;
  return !sameGrid(board, start) && board.cells.some((cell, index) => cell === start.cells[index]);
}

/** Whether these boards are worth a closer look. */
export function looksLikeLife({ start, boards }: Seen): boolean {
  const next = boards.find((board) => !sameGrid(board, start));
  if (!next || !isBusy(next, start)) return false;
  return (['dead', 'dead-ring', 'torus'] as const).some((edges) => lawsBehind([{ start, boards: [next] }], edges));
}

/** The rule that gives all these boards under these edges. Where no single step was seen, only Conway's is tried. */
export function lawsBehind(runs: readonly Seen[], edges: Edges): Fitted | undefined {
  const learnt = [EIGHT_NEIGHBOURS, FOUR_NEIGHBOURS].flatMap((offsets) => learntFrom(runs, offsets, edges) ?? []);
  return [...learnt, { rule: CONWAY, edges, isWhole: false }].find((laws) =>
    runs.every((run) => generationsIn(run, laws)),
  );
}

/** Which generation each board is. Undefined if one is none, or if there are no boards. */
export function generationsIn({ start, boards }: Seen, laws: Omit<Fitted, 'isWhole'>): number[] | undefined {
  const board = boardUnder(start, laws);
  const generations: number[] = [];
  for (const shown of boards) {
    const last = board.generation + LONGEST_LEAP;
    // Some programs echo their input, and then show it again as generation 0.
    if (generations.length > 0 && !(board.generation === 0 && sameGrid(shown, start) && changes(start, laws)))
      board.step();
    while (sameSize(shown, start) && !sameGrid(board.grid(), shown) && board.generation < last) board.step();
    if (!sameGrid(board.grid(), shown)) return undefined;
    generations.push(board.generation);
  }
  return generations.length > 0 ? generations : undefined;
}

export function boardUnder(start: Grid, { rule, edges }: Omit<Fitted, 'isWhole'>): Board {
  return new Board(start, { cell: cellClassFor(rule) ?? ConwayCell, edges });
}

function changes(start: Grid, laws: Omit<Fitted, 'isWhole'>): boolean {
  const board = boardUnder(start, laws);
  board.step();
  return !sameGrid(board.grid(), start);
}

function learntFrom(runs: readonly Seen[], offsets: readonly Offset[], edges: Edges): Fitted | undefined {
  const table = emptyRuleTable();
  for (const { start, boards } of runs) {
    const next = boards.find((board) => !sameGrid(board, start)) ?? start;
    for (const [index, state] of start.cells.entries()) {
      const at = pointAt(start, index);
      if (hasRing(edges) && liesOnRing(start, at.row, at.column)) continue;
      const live = neighboursOf(at, offsets, start, edges).filter(({ row, column }) => valueAt(start, row, column));
      if (!learn(table, state, live.length, next.cells[index] ?? 0)) return undefined;
    }
  }
  const { birth, survival } = ruleFrom(table, CONWAY_STEPPING);
  const counts = Array.from({ length: offsets.length + 1 }, (_, count) => count);
  const isWhole = counts.every((count) => [0, 1].every((state) => table[entryOf(state, count)] !== UNSEEN));
  return { rule: ruleName({ offsets, birth, survival }), edges, isWhole };
}
