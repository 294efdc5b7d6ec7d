import { history } from '../../../../life/board.ts';
import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { type Painting, statesIn } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { type Click, clickAndSee } from '../click.ts';
import { closelyWatched } from '../frames.ts';
import { sizeOf } from '../grid/lattice.ts';
import { comparePaces, measureDelay, measurePace, type Pace, type Paces, type Setting } from '../pace.ts';
import { lost, Stuck } from '../stuck.ts';
import { boardOf, type FoundBoard, findBoard } from './board.ts';
import { enterLively } from './enter.ts';
import type { DescribedSession } from './session.ts';
import { type RunTrial, stir, type Trial } from './trial.ts';
import { stepsWell, watchRunning } from './turns.ts';

export interface Clicks {
  readonly board: FoundBoard;
  readonly clicks: readonly Click[];
}

export interface Switched extends RunTrial {
  readonly board: FoundBoard;
  /** The controls that may have been meant, where one was pressed in the place of another. */
  readonly doubts: readonly string[];
  /** Whether the generations went on behind a picture that stood still. */
  readonly ranUnseen: boolean;
}

export interface Cleared {
  readonly cleared: Grid;
  /** The board a generation later. */
  readonly next: Grid;
}

const TRIES_WHILE_RUNNING = 5;
/** A long pause lasts for so many generations. Starting again may itself take two or three at once. */
const LONG_PAUSE = 10;

/** Two corners and a cell off the diagonal, each way. A program that cannot be paused is clicked between turns. */
export async function clickCellsPaused(session: DescribedSession): Promise<Clicks> {
  const board = await boardOf(session);
  if (!session.rests) return { board, clicks: (await session.need(clickCellsRunning)).clicks.slice(-1) };
  const app = await session.set('paused');
  const samples = await session.samples(board.lattice);
  const { rows, columns } = sizeOf(board.lattice);
  const clicks: Click[] = [];
  const inside = columns + Math.min(3, columns - 1);
  for (const cell of [inside, inside, columns - 1, (rows - 1) * columns]) {
    clicks.push(await clickAndSee(app, samples, board.lattice, cell));
  }
  return { board, clicks };
}

/** A turn may come between a click and the look at it, so this tries until a click alone has changed the board. */
export async function clickCellsRunning(session: DescribedSession): Promise<Clicks> {
  const board = await boardOf(session);
  await session.setSpeed(0);
  const { rows, columns } = sizeOf(board.lattice);
  const clicks: Click[] = [];
  for (let count = 0; count < TRIES_WHILE_RUNNING; count++) {
    await stir(session, board);
    const app = await session.set('running');
    const cell = ((rows >> 1) - 1 + (count % 2)) * columns + 2 + (count % 3);
    const click = await clickAndSee(app, await session.samples(board.lattice), board.lattice, cell);
    clicks.push(click);
    if (click.changed.length === 1) break;
  }
  return { board, clicks };
}

/** What starting and pausing did, for the check of one of them. */
export function switching(control: 'start' | 'pause'): (session: DescribedSession) => Promise<Switched> {
  return async (session) => {
    const board = await session.need(findBoard);
    if (!board.run || !(await session.hasSwitch())) throw await session.lacking(control);
    const doubts = board.run.substituted ? await session.unnamed() : [];
    const { rested, resumedAt } = board.run;
    const hasJumped = control === 'pause' && generationsApart(session, board, rested, resumedAt) > 1;
    return { ...board.run, board, doubts, ranUnseen: hasJumped && (await runsUnseen(session)) };
  };
}

/** Pauses for long, to tell generations that go on unseen from one that a busy machine hid. */
async function runsUnseen(session: DescribedSession): Promise<boolean> {
  const { pace } = await session.need(watchRunning);
  const board = await boardOf(session);
  if (!pace) return false;
  const samples = await enterLively(session, board);
  await session.set('running');
  await samples.advance(1, 2 * session.slowestSeconds);
  await session.set('paused');
  const seconds = LONG_PAUSE * pace.seconds;
  if (!(await samples.until(() => samples.hasStood(seconds), 2 * seconds + 1))) return false;
  samples.cut();
  await session.set('running');
  await samples.advance(2, 2 * session.slowestSeconds);
  const [rested, resumed, next] = samples.frames.map(({ painting }) => painting);
  return (
    closelyWatched(samples.frames)[0] === true &&
    generationsApart(session, board, rested, resumed) > LONG_PAUSE / 2 &&
    generationsApart(session, board, resumed, next) === 1
  );
}

/** It is -1 if the later picture does not follow from the earlier one by the rule. */
function generationsApart(
  { part }: DescribedSession,
  { meaning }: FoundBoard,
  earlier?: Painting,
  later?: Painting,
): number {
  if (!earlier || !later) return -1;
  const after = statesIn(later, meaning);
  const apart = part.readings.map((world) =>
    history(statesIn(earlier, meaning), 5 * LONG_PAUSE, lawsOf(world, 0)).findIndex((grid) => sameGrid(grid, after)),
  );
  return apart.includes(1) ? 1 : Math.max(...apart);
}

export async function takeOneStep(
  session: DescribedSession,
): Promise<FoundBoard & { step: NonNullable<Trial['step']> }> {
  const board = await session.need(findBoard);
  await session.control('step');
  if (!board.step)
    throw new Stuck({ reason: 'not-shown', message: 'The board never rests, so one step cannot be seen.' });
  return { ...board, step: board.step };
}

/** So many of the boards that the control for a random one makes. */
export function scrambling(count: number): (session: DescribedSession) => Promise<Grid[]> {
  return async (session) => {
    const board = await boardOf(session);
    await session.control('random');
    await session.set('paused');
    if (!session.rests) await session.setSpeed(0);
    const samples = await session.samples(board.lattice);
    const grids: Grid[] = [];
    for (let tries = 0; grids.length < count && tries < 2 * count; tries++) {
      const before = await samples.steady();
      samples.cut();
      await session.use('random');
      await samples.changedFrom(before, 1.2);
      const seen = samples.frames.map(({ painting }) => statesIn(painting, board.meaning));
      if (seen.length === 1) return [...grids, ...seen, ...seen];
      // Without a pause, a turn can come just before the new board or just after it.
      const isTurn = (grid: Grid, earlier: Grid): boolean =>
        history(earlier, 2, lawsOf(session.part.world, 0)).some((next) => sameGrid(next, grid));
      const made = seen.slice(1).filter((grid, index) => !isTurn(grid, seen[index] ?? grid));
      grids.push(...(session.rests ? made.slice(-1) : made.slice(0, 1)));
    }
    return grids;
  };
}

/** A program may wipe its picture and leave its own board as it was, so the next generation is looked at too. */
export async function clearBoard(session: DescribedSession): Promise<Cleared> {
  const board = await boardOf(session);
  await session.control('clear');
  const samples = await enterLively(session, board);
  const read = (painting: Painting): Grid => statesIn(painting, board.meaning);
  const before = await samples.steady();
  if (!read(before).cells.includes(1)) throw lost('No cell could be brought to life, so there was nothing to clear.');
  await session.use('clear');
  await samples.until(() => samples.latest !== undefined && !read(samples.latest).cells.includes(1), 1.2);
  const cleared = await samples.steady();
  const steps = stepsWell(board, session.part);
  await (steps ? session.use('step') : session.set('running'));
  const next = await samples.changedFrom(cleared, steps ? 0.3 : session.slowestSeconds);
  return { cleared: read(cleared), next: read(next) };
}

/** The pace at the slow end and at the fast one. */
export async function changeSpeed(session: DescribedSession): Promise<Paces> {
  const board = await boardOf(session);
  if (!(await session.setSpeed(1))) throw await session.lacking('speed');
  if (!board.run?.started && (await session.unnamed()).length > 0) throw await session.lacking('start');
  let fast: Pace | undefined;
  const measure = async (setting: Setting, intervals: number): Promise<Pace | undefined> => {
    await session.set('paused');
    await session.setSpeed(setting === 'high' ? 1 : 0);
    const samples = await enterLively(session, board);
    await session.set('running');
    // A turn that has lasted several times as long as the fast ones need not be waited for.
    const patience = setting === 'low' && fast ? 0.4 + 4 * fast.seconds : 2 * session.slowestSeconds;
    const pace = await measurePace(samples, intervals, patience);
    if (setting === 'high') fast = pace;
    return pace;
  };
  return comparePaces(measure);
}

/** The pace at which it runs as it opens. */
export async function timeTurns(session: DescribedSession): Promise<{ pace: Pace | undefined; moved: boolean[] }> {
  const board = await boardOf(session);
  if (!board.run) throw await session.lacking('start');
  await session.setSpeed(undefined);
  const samples = await enterLively(session, board);
  await session.set('running');
  const pace = await measureDelay(samples, session.description.delay ?? 0, 2 * session.slowestSeconds);
  return { pace, moved: [board.run.started] };
}
