import type { ShownRun } from '../../judge/shown.ts';
import { type Grid, gridOf, population, valueAt } from '../../life/grid.ts';
import type { Start } from '../../life/world.ts';
import { inCells, withUpdate } from '../../model/edits.ts';
import type { Medium } from '../../model/geometry.ts';
import type { Model, Timing } from '../../model/model.ts';
import { labelAt } from '../../model/timing.ts';
import type { Baseline } from '../baseline.ts';

export interface TurnBoard {
  readonly turn: number;
  readonly grid: Grid;
}

/** A program may run on past what it was asked for, but a number far beyond is not worth simulating. */
const TURNS_PAST_THE_END = 100;

export function showsAnything({ text, pictures }: ShownRun): boolean {
  return text.frames.length + pictures.frames.length > 0;
}

export function boardCount({ text, pictures }: ShownRun): number {
  return Math.max(text.frames.length, pictures.frames.length);
}

/** Text says more of the states than colours do, so it leads where there are both. */
export function leadingMedium({ text }: ShownRun): Medium {
  return text.frames.length > 0 ? 'text' : 'pictures';
}

/** The turn at which each text board was shown, or undefined if its number is not the one that the timing gives. */
export function textTurns({ text }: ShownRun, timing: Timing): TurnBoard[] | undefined {
  if (timing.header === 'right') return text.frames.map(({ generation, grid }) => ({ turn: generation, grid }));
  if (text.frames.some(({ generation }, turn) => generation !== labelAt(timing, turn))) return undefined;
  return text.frames.map(({ grid }, turn) => ({ turn, grid }));
}

/** A wrong model is refuted soonest where live and dead cells are both plentiful. */
export function busiestFirst<Item>(items: readonly Item[], startOf: (item: Item) => Grid): Item[] {
  const scored = items.map((item) => ({ item, mixed: mixedCells(startOf(item)) }));
  return scored.sort((one, other) => other.mixed - one.mixed).map(({ item }) => item);
}

/** The number of live cells or of dead ones, whichever is less. */
export function mixedCells(grid: Grid): number {
  const live = population(grid);
  return Math.min(live, grid.cells.length - live);
}

export function differingCells({ cells: one }: Grid, { cells: other }: Grid): number {
  let count = 0;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) count++;
  return count;
}

export function isWithinReach(turn: number, { request }: ShownRun): boolean {
  return turn >= 0 && turn <= request.generations + TURNS_PAST_THE_END;
}

/**
 * The model and the start to simulate for a shown run. A start that was read off the program's own picture is already
 * placed and lies somewhere in mid-run, so only the mistakes that recur at every step apply to it.
 */
export function setUpFor(model: Model, shownRun: ShownRun, baseline: Baseline): { model: Model; start: Start } {
  const { start } = shownRun.request;
  if (!shownRun.startWasSeen) return { model, start };
  const { placement, view, timing, colours } = baseline.model;
  const pace = ['frozen', 'double', 'triple'].includes(model.timing.pace) ? model.timing.pace : 'steady';
  const inverted = model.colours[0] === colours[1] && model.colours[1] === colours[0];
  const grid = inverted ? gridOf(start.grid, (row, column) => !valueAt(start.grid, row, column)) : start.grid;
  const running = inCells(withUpdate({ ...(!shownRun.mayBeFirst && { delayed: false }), unwritten: 'nothing' }))(model);
  return {
    model: { ...running, placement: { ...placement, swapped: false }, view, timing: { ...timing, pace } },
    start: { ...start, grid },
  };
}
