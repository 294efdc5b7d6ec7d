import type { RunRequest } from '../../../../assignment/assignment.ts';
import { placed } from '../../../../formats/board/pattern.ts';
import { history, type Laws } from '../../../../life/board.ts';
import { type Grid, population, sameGrid, sameSize, sizeName } from '../../../../life/grid.ts';
import { statesIn } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { closelyWatched, intervalsOf, type ScreenPicture } from '../frames.ts';
import { sizeOf } from '../grid/lattice.ts';
import { lost, Stuck } from '../stuck.ts';
import { boardOfSize, type FoundBoard, fileWayOf, findBoard } from './board.ts';
import { cropped, placeFor } from './boards.ts';
import { clickCellsPaused } from './controls.ts';
import { enter } from './enter.ts';
import { MOST_HIDDEN } from './grid.ts';
import type { DescribedSession } from './session.ts';
import { stepOn, stepsWell, watchRunning } from './turns.ts';

/** The generations of a case. The first few may have passed before the window could be looked at, and a wrong run may end early. */
export interface Played {
  readonly first: number;
  readonly grids: readonly Grid[];
}

/** Slow enough that two runs do not hide the same generations. */
const SURE_SPEED = 0.5;

/** Where the student chooses the size, a case is laid on that grid, if its edges make no difference. */
export async function playRequest(session: DescribedSession, request: RunRequest): Promise<Played> {
  const { grid, cellType } = request.start;
  const { world } = session.part;
  const usual = await session.need(findBoard);
  const steps = stepsWell(usual, session.part);
  if (!steps && !usual.run?.started) throw notShown('The board could not be made to move.');
  if (cellType !== 0 && !fileWayOf(session)) throw notShown('Only a file can tell the window the kind of cell.');
  const timed = steps ? undefined : await session.need(watchRunning);
  const board = await boardOfSize(session, grid);
  const play = (start: Grid): Promise<Played> => {
    const asked = { ...request, start: { grid: start, cellType } };
    return timed ? playRunning(session, board, asked, timed) : playSteps(session, board, asked);
  };
  const accepted = session.part.readings.map((reading) => lawsOf(reading, cellType));
  if (board.isPartOfGrid && !needsNoEdges(grid, request.generations, accepted)) {
    throw notShown('This case needs the edges of its board, and the window lays it on a larger one.');
  }
  if (world.size || sameSize(grid, board.size)) return play(grid);
  const corner = placeFor(grid, request.generations, board.size, ...accepted);
  const start = corner && placed(grid, board.size, corner);
  if (!corner || !start) {
    throw notShown(`This case needs a board of ${sizeName(grid)}, and the window's is ${sizeName(board.size)}.`);
  }
  const { first, grids } = await play(start);
  const crops = grids.map((each) => cropped(each, grid, corner));
  // Once a wrong board has grown out of its place, what is left there would mislead the diagnosis.
  const references = accepted.map((laws) => history(grid, request.generations, laws).slice(first));
  const wrong = crops.findIndex(
    (crop, at) => request.keep.includes(first + at) && !references.some((each) => sameGrid(crop, each[at] ?? crop)),
  );
  const outgrown = grids.findIndex((each, at) => population(each) > population(crops[at] ?? each));
  return { first, grids: wrong < 0 || outgrown < 0 ? crops : crops.slice(0, Math.max(wrong + 1, outgrown)) };
}

/** Whether a case goes the same way with room all round it. */
function needsNoEdges(grid: Grid, generations: number, accepted: readonly Laws[]): boolean {
  const corner = placeFor(grid, generations, { rows: grid.rows + 4, columns: grid.columns + 4 }, ...accepted);
  return corner?.row === 2 && corner.column === 2;
}

async function playSteps(
  session: DescribedSession,
  board: FoundBoard,
  { start, generations }: RunRequest,
): Promise<Played> {
  const samples = await enter(session, board, start.grid, start.cellType);
  if (!samples) throw await cannotEnter(session, start.grid);
  const reference = history(start.grid, generations, lawsOf(session.part.world, start.cellType));
  const { frames } = await stepOn(session, samples, generations, reference);
  return { first: 0, grids: frames.map(({ painting }) => statesIn(painting, board.meaning)) };
}

/**
 * A window does not number its generations, and a busy machine can hide one. So a run that differs from the reference
 * is believed only if its frames came evenly and hiding cannot explain it, or if a slower run shows the same.
 */
async function playRunning(
  session: DescribedSession,
  board: FoundBoard,
  { start, generations }: RunRequest,
  { speeds, pace }: Awaited<ReturnType<typeof watchRunning>>,
): Promise<Played> {
  const { slowestSeconds } = session;
  const references = session.part.readings.map((world) =>
    history(start.grid, generations + 2 * MOST_HIDDEN, lawsOf(world, start.cellType)),
  );
  const isStill = references.flat().every((grid) => sameGrid(grid, start.grid));
  const mayBeLate =
    fileWayOf(session) !== undefined &&
    (session.runsNewBoards || !session.rests || (session.beginsRunning && fileWayOf(session) === 'arguments'));
  const earlier: Grid[][] = [];
  for (const speed of [...speeds, speeds.at(-1), ...(speeds.length > 1 ? [] : speeds)]) {
    await session.setSpeed(speed);
    const samples = await enter(session, board, start.grid, start.cellType);
    if (!samples) throw await cannotEnter(session, start.grid);
    await session.set('running');
    await samples.until(() => true, 0);
    // A board that has stopped changing shows the same for every later generation.
    const patience = 0.25 + 2 * ((speed === speeds[0] && pace?.seconds) || slowestSeconds);
    const wanted = generations + 1;
    await samples.advance(wanted - samples.frames.length, patience);
    // A timer may wait longer for its first turn than for the others.
    if (samples.frames.length === 1 && !isStill) await samples.advance(generations, 2 * slowestSeconds);
    const frames = samples.frames.slice(0, wanted);
    const seen = frames.map(({ painting }) => statesIn(painting, board.meaning));
    const grids = Array.from({ length: wanted }, (_, index) => seen[index] ?? seen.at(-1) ?? start.grid);
    const agreesWith = (other: readonly Grid[]): boolean =>
      grids.every((grid, index) => sameGrid(grid, other[index] ?? grid));
    const firsts = references.map((reference) => reference.findIndex((grid) => sameGrid(grid, grids[0] ?? grid)));
    const first = mayBeLate
      ? firsts.find((at, reading) => at >= 0 && agreesWith(references[reading]?.slice(at) ?? []))
      : undefined;
    if (first !== undefined && first <= generations) return { first, grids: grids.slice(0, wanted - first) };
    if (mayBeLate && !firsts.includes(0))
      throw notShown('The first generations had passed when the window could be looked at.');
    const isHidden = references.some((reference) =>
      seen.every((grid) => reference.some((other) => sameGrid(grid, other))),
    );
    const isRepeated = earlier.some(agreesWith);
    const isSound = isHidden ? (speed ?? 0) <= SURE_SPEED && isRepeated : cameEvenly(frames) || isRepeated;
    if (references.some(agreesWith) || isSound) return { first: 0, grids };
    earlier.push(grids);
  }
  throw lost('The window showed other generations each time that this board was run.');
}

/** The program is to blame only if its grid, its Pause, its loading or its single clicks are wrong. */
async function cannotEnter(session: DescribedSession, grid: Grid): Promise<Stuck> {
  if (fileWayOf(session)) return notShown('The window could not be given a board in a file.');
  const { board, clicks } = await session.need(clickCellsPaused);
  const takesClicks = clicks.every(({ cell, changed }) => changed.length === 1 && changed[0] === cell);
  if (takesClicks && session.rests && sameSize(grid, sizeOf(board.lattice)) && grid.cells.length <= 2500) {
    return lost('Single clicks toggle their cells, but this board could not be set by clicking.');
  }
  return notShown('This board cannot be set by pausing and clicking.');
}

function notShown(message: string): Stuck {
  return new Stuck({ reason: 'not-shown', message });
}

function cameEvenly(frames: readonly ScreenPicture[]): boolean {
  const intervals = intervalsOf(frames);
  const isRegular = intervals.length > 1 && Math.max(...intervals) < 1.5 * Math.min(...intervals);
  return isRegular && closelyWatched(frames).every(Boolean);
}
