import type { ShownRun } from '../../judge/shown.ts';
import { type Grid, sameGrid, sameSize } from '../../life/grid.ts';
import { placed, unviewed, viewed } from '../../model/geometry.ts';
import { stepsAt } from '../../model/timing.ts';
import { remembered } from '../../support/remembered.ts';
import { LARGE_BOARD } from '../effort.ts';
import { isWithinReach, leadingMedium, setUpFor, textTurns } from '../evidence/frames.ts';
import type { Framing } from './framings.ts';

/** Two boards that are one step apart. With both known, each cell can be checked without simulating the others. */
export interface Transition {
  readonly before: Grid;
  readonly after: Grid;
  readonly isFirst: boolean;
}

/** Two boards with none known between them. */
export interface Leap extends Transition {
  readonly steps: number;
}

/** A board as the program showed it, and what the framing makes of it. */
export interface FramedBoard {
  readonly turn: number;
  readonly steps: number;
  readonly grid: Grid;
}

export function framesOf({ model, baseline, decoding }: Framing, shownRun: ShownRun): FramedBoard[] {
  const { timing } = setUpFor(model, shownRun, baseline).model;
  const frames =
    leadingMedium(shownRun) === 'text'
      ? (textTurns(shownRun, timing) ?? [])
      : shownRun.pictures.frames.map(({ generation, painting }) => ({
          turn: generation,
          grid: decoding.statesOf(painting),
        }));
  return frames
    .filter(({ turn }) => isWithinReach(turn, shownRun))
    .map(({ turn, grid }) => ({ turn, grid, steps: stepsAt(timing, turn) }));
}

/** Whether some step could give this shown run: the start is shown as it was placed, and no board in two ways. */
export function isViable(framing: Framing, shownRun: ShownRun): boolean {
  const { model, start } = setUpFor(framing.model, shownRun, framing.baseline);
  const frames = framesOf(framing, shownRun);
  const medium = leadingMedium(shownRun);
  const opening = once(start.grid, [model.placement, model.view, medium], () =>
    viewed(placed(start.grid, model.placement), model.view, medium),
  );
  const known = new Map([[0, opening]]);
  return frames.every(({ steps, grid: shown }) => {
    const earlier = known.get(steps);
    known.set(steps, shown);
    return earlier ? sameGrid(earlier, shown) : sameSize(opening, shown);
  });
}

/** Most framings are refuted by the first transition, so later ones are worked out only when they are reached. */
export function transitionsOf(framing: Framing, shownRuns: readonly ShownRun[]): Iterable<Transition> {
  const known = new Map<ShownRun, Transition[]>();
  return {
    *[Symbol.iterator]() {
      for (const shownRun of shownRuns) {
        const transitions = remembered(known, shownRun, () =>
          leapsOf(framing, shownRun).filter(({ steps }) => steps === 1),
        );
        yield* transitions;
      }
    },
  };
}

/** Whether the framing leaves no two boards one step apart. */
export function isBlind(framing: Framing, shownRuns: readonly ShownRun[]): boolean {
  return transitionsOf(framing, shownRuns)[Symbol.iterator]().next().done === true;
}

export function leapsOf(framing: Framing, shownRun: ShownRun): Leap[] {
  const { model, start } = setUpFor(framing.model, shownRun, framing.baseline);
  const medium = leadingMedium(shownRun);
  const boards = new Map(
    framesOf(framing, shownRun).map(({ steps, grid }) => [
      steps,
      once(grid, [model.view, medium], () => unviewed(grid, model.view, medium)),
    ]),
  );
  boards.set(
    0,
    once(start.grid, [model.placement], () => placed(start.grid, model.placement)),
  );
  const inOrder = [...boards].sort(([one], [other]) => one - other);
  return inOrder.flatMap(([steps, after], at) => {
    const [since = 0, before] = inOrder[at - 1] ?? [];
    const isFirst = since === 0 && (shownRun.mayBeFirst ?? !shownRun.startWasSeen);
    return before ? [{ before, after, steps: steps - since, isFirst }] : [];
  });
}

const made = new WeakMap<Grid, Map<string, Grid>>();

/** Thousands of framings share a few dozen ways to lay a board out, and on a large board each is slow to make. */
function once(source: Grid, recipe: readonly unknown[], make: () => Grid): Grid {
  if (source.cells.length <= LARGE_BOARD) return make();
  const known = remembered(made, source, () => new Map());
  return remembered(known, JSON.stringify(recipe), make);
}
