import { Board, type Laws } from '../../../life/board.ts';
import { type Grid, pointAt, sameSize, valueAt } from '../../../life/grid.ts';
import { rowsText } from '../../../life/text.ts';
import { lawsOf } from '../../../life/world.ts';
import type { MistakeKind } from '../../../result/kinds.ts';
import type { Ruling } from '../../../result/verdict.ts';
import type { Run } from '../observe/object/run.ts';
import { valueText } from '../observe/values.ts';
import { type Evidence, labelOf } from './evidence.ts';

type Counter = (grid: Grid, laws: Laws) => number[];

const MAX_CELLS_SHOWN = 400;

interface Miscount {
  readonly kind: MistakeKind;
  readonly does: string;
  readonly lookFor: string;
  readonly counter: Counter;
}

const MISCOUNTS: readonly Miscount[] = [
  {
    kind: 'neighbours',
    does: 'counts the cell itself',
    lookFor: 'a count that does not skip the middle of the 3×3 block',
    counter: (grid, laws) => countsOn(grid, laws).map((count, index) => count + (grid.cells[index] ?? 0)),
  },
  {
    kind: 'edges',
    does: 'wraps around the edges',
    lookFor: '`%` on a row or column',
    counter: (grid, laws) => countsOn(grid, { ...laws, edges: 'torus' }),
  },
  {
    kind: 'edges',
    does: 'does not wrap around the edges',
    lookFor: 'a method that does not override the one it should, or a bounds check that skips a neighbour',
    counter: (grid, laws) => countsOn(grid, { ...laws, edges: 'dead' }),
  },
  {
    kind: 'orientation',
    does: 'takes the row for the column, and the column for the row',
    lookFor: 'the order of its parameters, and of the two indices',
    counter: (grid, laws) => {
      const counts = countsOn(grid, laws);
      return counts.map(
        (_, index) => counts[(index % grid.columns) * grid.columns + Math.floor(index / grid.columns)] ?? -1,
      );
    },
  },
  {
    kind: 'neighbours',
    does: 'gives 0 for every cell',
    lookFor: 'a count made on an array that is still empty, or a size that the constructor never stores',
    counter: (grid) => Array.from(grid.cells, () => 0),
  },
];

/** A wrong way to count is named only if it gives every count that was seen. */
export function miscountOf(runs: readonly Run[], evidence: Evidence): Miscount | undefined {
  return MISCOUNTS.find(({ counter }) => runs.every((each) => firstWrong(each, evidence, counter) < 0));
}

export async function judgeNeighbours(evidence: Evidence): Promise<Ruling> {
  const { survey, settings } = evidence;
  const passed = {
    message: `${labelOf(survey, 'neighbours')} counts correctly ${survey.shape.hasRing ? 'for every cell inside the ring' : 'in the middle, at the edges and in the corners'}.`,
  };
  const fresh = await survey.runs('counted');
  if (countsAreRight(fresh, evidence)) return passed;
  // Where a new object may show an empty board, it may count on one too.
  if (!settings.checkGenerationZero && fresh.every(countsNothing)) {
    const later = await survey.runs('countedAfterStep');
    const onShown = later.map((run) => ({ ...run, start: { ...run.start, grid: shownBy(run) } }));
    const showsLife = onShown.some(({ start }) => start.grid.cells.includes(1));
    if (countsAreRight(later, evidence) || (showsLife && countsAreRight(onShown, evidence))) {
      return {
        ...passed,
        notes: [
          'A new object gives no neighbour counts before its first step, so the counts were checked after that step.',
        ],
      };
    }
  }
  return miscounted(fresh, evidence);
}

export function countsAreRight(runs: readonly Run[], evidence: Evidence): boolean {
  return runs.every((run) => firstWrong(run, evidence, countsOn) < 0);
}

export function countsNothing({ counts }: Run): boolean {
  return counts?.every((count) => count === 0 || count === undefined) ?? false;
}

function shownBy({ boards: [board], start }: Run): Grid {
  return board && sameSize(board.grid, start.grid) ? board.grid : start.grid;
}

function miscounted(runs: readonly Run[], evidence: Evidence): Ruling {
  const run = runs.find((each) => firstWrong(each, evidence, countsOn) >= 0);
  if (!run?.counts) return run?.failure ?? { reason: 'grader-fault', message: 'No neighbours were counted.' };
  const { grid, cellType } = run.start;
  const index = firstWrong(run, evidence, countsOn);
  const { row, column } = pointAt(grid, index);
  const right = countsOn(grid, lawsOf(evidence.world, cellType))[index];
  const cause = miscountOf(runs, evidence);
  const state = valueAt(grid, row, column) ? 'live' : 'dead';
  const wrong = `For the ${state} cell at row ${row}, column ${column}, ${labelOf(evidence.survey, 'neighbours')} gave ${valueText(run.counts[index])}, but the count is ${right}.`;
  return {
    reason: 'mismatch',
    message: cause ? `${wrong} It ${cause.does}.` : wrong,
    detail: grid.cells.length > MAX_CELLS_SHOWN ? undefined : rowsText(grid).trimEnd(),
  };
}

/** The index of the first cell whose count is not the counter's, or -1. */
function firstWrong({ start, counts }: Run, { world }: Evidence, counter: Counter): number {
  if (!counts) return 0;
  const due = counter(start.grid, lawsOf(world, start.cellType));
  return counts.findIndex((count, index) => count !== undefined && count !== due[index]);
}

function countsOn(grid: Grid, laws: Laws): number[] {
  const board = new Board(grid, laws);
  return Array.from(grid.cells, (_, index) =>
    board.countLiveNeighbors(Math.floor(index / grid.columns), index % grid.columns),
  );
}
