import type { RunRequest } from '../../../../assignment/assignment.ts';
import { history } from '../../../../life/board.ts';
import { type Grid, sameGrid, sameSize } from '../../../../life/grid.ts';
import { statesIn } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { closelyWatched, intervalsOf, type ScreenPicture } from '../frames.ts';
import { sizeOf } from '../grid/lattice.ts';
import { lost, Stuck } from '../stuck.ts';
import { SLOWEST_SECONDS } from './board.ts';
import { clickCellsPaused } from './controls.ts';
import { enter } from './enter.ts';
import type { ConradSession } from './session.ts';
import { SPEEDS, watchTurns } from './turns.ts';

/** How many generations a busy machine may hide. */
const MOST_HIDDEN = 12;
/** Slow enough that two runs do not hide the same ones. */
const SURE_SPEED = 25;

/**
 * Clicks a board in, lets it run, and gives generations 0 to N. A window does not number its generations, and a busy
 * machine can hide one. So a run that differs from the reference is believed only if its frames came evenly and
 * hiding cannot explain it, or if a slower run shows the same.
 */
export async function playRequest(session: ConradSession, { start, generations }: RunRequest): Promise<Grid[]> {
  const { board, ...turns } = await session.need(watchTurns);
  const reference = history(start.grid, generations + MOST_HIDDEN, lawsOf(session.part.world, start.cellType));
  const isStill = reference.every((grid) => sameGrid(grid, start.grid));
  const earlier: Grid[][] = [];
  for (const speed of [...SPEEDS.filter((each) => each <= turns.speed), 0]) {
    await session.set('paused');
    await session.setSpeed(speed);
    const samples = await enter(session, board, start.grid);
    if (!samples) throw await cannotEnter(session, start.grid);
    await session.set('running');
    await samples.until(() => true, 0);
    // A board that has stopped changing shows the same for every later generation.
    const patience = 0.25 + 2 * (speed === turns.speed ? turns.period : SLOWEST_SECONDS);
    const wanted = generations + 1;
    await samples.advance(wanted - samples.frames.length, patience);
    // A timer may wait longer for its first turn than for the others.
    if (samples.frames.length === 1 && !isStill) await samples.advance(generations, 2 * SLOWEST_SECONDS);
    const frames = samples.frames.slice(0, wanted);
    const seen = frames.map(({ painting }) => statesIn(painting, board.meaning));
    const grids = Array.from({ length: wanted }, (_, index) => seen[index] ?? seen.at(-1) ?? start.grid);
    const agreesWith = (other: readonly Grid[]): boolean =>
      grids.every((grid, index) => sameGrid(grid, other[index] ?? grid));
    const isHidden = seen.every((grid) => reference.some((other) => sameGrid(grid, other)));
    const isSound = isHidden
      ? speed <= SURE_SPEED && earlier.some(agreesWith)
      : cameEvenly(frames) || earlier.some(agreesWith);
    if (agreesWith(reference) || isSound) return grids;
    earlier.push(grids);
  }
  throw lost('The window showed other generations each time that this board was run.');
}

/** The program is to blame only if its grid, its Pause or its single clicks are wrong. */
async function cannotEnter(session: ConradSession, grid: Grid): Promise<Stuck> {
  const { board, clicks } = await session.need(clickCellsPaused);
  const takesClicks = clicks.every(({ cell, changed }) => changed.length === 1 && changed[0] === cell);
  if (takesClicks && session.pauses && sameSize(grid, sizeOf(board.lattice))) {
    return lost('Single clicks toggle their cells, but this board could not be set by clicking.');
  }
  return new Stuck({ reason: 'not-shown', message: 'This board cannot be set by pausing and clicking.' });
}

function cameEvenly(frames: readonly ScreenPicture[]): boolean {
  const intervals = intervalsOf(frames);
  const isRegular = intervals.length > 1 && Math.max(...intervals) < 1.5 * Math.min(...intervals);
  return isRegular && closelyWatched(frames).every(Boolean);
}
