import { Board, type Laws } from '../life/board.ts';
import type { Grid } from '../life/grid.ts';
import type { Point } from '../life/point.ts';
import { startUnder } from '../life/ring.ts';

export interface Moment {
  readonly generation: number;
  readonly grid: Grid;
  /** The generation before, on which the colours depend. */
  readonly previous?: Grid | undefined;
}

/**
 * A board that can be stepped either way and drawn on. Only the frames that someone drew are kept; the rest follow from
 * them, so a long run takes no memory.
 */
export interface Timeline {
  readonly cellType: number;
  readonly laws: Laws;
  readonly start: Moment;
  /** Later frames that were drawn on, in order. */
  readonly edits: readonly Moment[];
  readonly now: Moment;
}

export function timelineOf(grid: Grid, cellType: number, laws: Laws): Timeline {
  const start = { generation: 0, grid: startUnder(grid, [laws]) };
  return { cellType, laws, start, edits: [], now: start };
}

export function forwards(timeline: Timeline): Timeline {
  return goTo(timeline, timeline.now.generation + 1);
}

export function back(timeline: Timeline): Timeline {
  return goTo(timeline, Math.max(0, timeline.now.generation - 1));
}

export function reset(timeline: Timeline): Timeline {
  return { ...timeline, edits: [], now: timeline.start };
}

export function isAlive({ now: { grid } }: Timeline, { row, column }: Point): boolean {
  return grid.cells[row * grid.columns + column] === 1;
}

/** The last frame that was drawn on, up to the one on show. */
export function lastDrawn({ start, edits, now }: Timeline, generation: number = now.generation): Moment {
  return edits.findLast((edit) => edit.generation <= generation) ?? start;
}

export function toggled(timeline: Timeline, cell: Point): Timeline {
  return drawnOn(timeline, [cell], !isAlive(timeline, cell));
}

/** Drawing on a frame makes a new future, so edits that lay ahead of it are dropped. */
export function drawnOn(timeline: Timeline, points: readonly Point[], alive: boolean): Timeline {
  const { grid, generation } = timeline.now;
  const cells = grid.cells.slice();
  for (const { row, column } of points) cells[row * grid.columns + column] = Number(alive);
  const now = { ...timeline.now, grid: startUnder({ ...grid, cells }, [timeline.laws]) };
  if (generation === 0) return { ...timeline, start: now, edits: [], now };
  return { ...timeline, edits: [...timeline.edits.filter((edit) => edit.generation < generation), now], now };
}

function goTo(timeline: Timeline, generation: number): Timeline {
  const { now, laws } = timeline;
  const drawn = lastDrawn(timeline, generation);
  if (drawn.generation === generation) return { ...timeline, now: drawn };
  const from = now.generation < generation ? now : drawn;
  const board = new Board(from.grid, laws);
  board.step(generation - from.generation - 1);
  const previous = board.grid();
  board.step();
  return { ...timeline, now: { generation, grid: board.grid(), previous } };
}
