import type { ShownRun } from '../judge/shown.ts';
import { history } from '../life/board.ts';
import { type Grid, population, sameSize } from '../life/grid.ts';
import { statesIn } from '../life/painting.ts';
import { lawsOf, type World } from '../life/world.ts';
import type { Medium } from '../result/kinds.ts';
import { remembered } from '../support/remembered.ts';

/** A board that a program showed, beside the one that it showed before and what the rules make of that one. */
interface Step {
  readonly before: Grid;
  readonly due: Grid;
  readonly shown: Grid;
}

/** How the boards of some runs compare with those of a program that knows nothing of Life. */
export interface Measure {
  /** They are empty, full or unchanged, or there are none past the start. */
  readonly isIdle: boolean;
  /** From 0, which any stub gets, random ones too, to 1 for every cell of every step right. */
  readonly skill: number;
}

/** A stub is known even where it strays in a few cells, such as those of one edge. */
const STRAYS = 0.05;

export function measure(runs: readonly ShownRun[], medium: Medium, world: World): Measure {
  const boardsOf = medium === 'text' ? ({ text }: ShownRun) => text.frames : picturesAsBoards(runs, world);
  const each = runs.map((run) => stepsOf(run, boardsOf(run), world));
  const steps = each.flatMap((run) => run.steps);
  const strays = (stub: (step: Step, at: number) => number, of: 'shown' | 'due'): number =>
    steps.reduce(
      (sum, step) => sum + step[of].cells.reduce((n, cell, at) => n + Number(cell !== stub(step, at)), 0),
      0,
    );
  const stubs = [() => 0, () => 1, ({ before }: Step, at: number) => before.cells[at] ?? 0];
  const isIdle =
    each.every(({ boards }) => boards === 0) ||
    stubs.some((stub) => strays(stub, 'shown') < STRAYS * strays(stub, 'due'));
  const shown = each.reduce((sum, { share }) => sum + share, 0) / runs.length;
  return { isIdle, skill: isIdle ? 0 : shown * skillIn(steps) };
}

interface Numbered {
  readonly generation: number;
  readonly grid: Grid;
}

interface Stepped {
  readonly steps: readonly Step[];
  /** Of the steps that were asked for. */
  readonly share: number;
  /** How many it showed past the start. */
  readonly boards: number;
}

/**
 * Each board is held against the program's own board before it, so that one wrong cell is counted once and not in
 * every later generation. A start that has nothing to do with the input is not taken for the program's own.
 */
function stepsOf({ request, excused = [] }: ShownRun, boards: readonly Numbered[], world: World): Stepped {
  const { start, keep } = request;
  const laws = lawsOf(world, start.cellType);
  const fitting = boards.filter(({ generation, grid }) => keep.includes(generation) && sameSize(grid, start.grid));
  const first = fitting.find(({ generation }) => generation === 0 && !excused.includes(0))?.grid ?? start.grid;
  const isOwnStart = Math.abs(population(first) - population(start.grid)) <= population(start.grid) / 4;
  let last: Numbered = { generation: 0, grid: isOwnStart ? first : start.grid };
  const steps: Step[] = [];
  for (const { generation, grid } of fitting) {
    if (generation <= last.generation) continue;
    const due = history(last.grid, generation - last.generation, laws).at(-1) ?? last.grid;
    steps.push({ before: last.grid, due, shown: grid });
    last = { generation, grid: isOwnStart ? grid : due };
  }
  const asked = keep.filter((generation) => generation > 0).length;
  // Boards under other numbers or of another size are boards all the same.
  const past = boards.length - Number(boards[0]?.generation === 0);
  return { steps, share: asked > 0 ? steps.length / asked : 0, boards: asked > 0 ? past : boards.length };
}

/**
 * A cell is born, dies, lives on or stays dead. Every stub gets half of these four right on average, whichever it
 * favours. What chance could add on so few cells is taken off too.
 */
function skillIn(steps: readonly Step[]): number {
  const fates = Array.from({ length: 4 }, () => ({ all: 0, right: 0 }));
  for (const { before, due, shown } of steps) {
    for (const [at, cell] of due.cells.entries()) {
      const fate = fates[2 * (before.cells[at] ?? 0) + cell];
      if (fate) [fate.all, fate.right] = [fate.all + 1, fate.right + Number(shown.cells[at] === cell)];
    }
  }
  const seen = fates.filter(({ all }) => all > 0);
  if (seen.length < 2) return 0;
  const mean = seen.reduce((sum, { all, right }) => sum + right / all, 0) / seen.length;
  const spread = Math.sqrt(seen.reduce((sum, { all }) => sum + (mean * (1 - mean)) / all, 0)) / seen.length;
  return Math.max(0, 2 * (mean - 2 * spread) - 1);
}

/** The colours may be wrong too, so one stands for life if it falls on live cells more often than the others do. */
function picturesAsBoards(runs: readonly ShownRun[], world: World): (run: ShownRun) => Numbered[] {
  const counts = new Map<number, { all: number; live: number }>();
  const whole = { all: 0, live: 0 };
  for (const { request, pictures } of runs) {
    const due = history(request.start.grid, request.generations, lawsOf(world, request.start.cellType));
    for (const { generation, painting } of pictures.frames) {
      const grid = due[generation];
      if (!grid || !sameSize(grid, painting)) continue;
      for (const [at, colour] of painting.colours.entries()) {
        const count = remembered(counts, colour, () => ({ all: 0, live: 0 }));
        for (const each of [count, whole]) [each.all, each.live] = [each.all + 1, each.live + (grid.cells[at] ?? 0)];
      }
    }
  }
  const isAlive = (colour: number): boolean => {
    const { all = 1, live = 0 } = counts.get(colour) ?? {};
    return live / all > whole.live / whole.all;
  };
  return ({ pictures }) =>
    pictures.frames.map(({ generation, painting }) => ({ generation, grid: statesIn(painting, isAlive) }));
}
