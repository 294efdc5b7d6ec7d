import { history } from '../../../../life/board.ts';
import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { statesIn } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { type Click, clickAndSee } from '../click.ts';
import { sizeOf } from '../grid/lattice.ts';
import { toggleIn } from '../labels.ts';
import { comparePaces, measurePace, type Pace, type Paces, type Setting } from '../pace.ts';
import { type FoundBoard, findBoard, SLOWEST_SECONDS, stir } from './board.ts';
import { enterLively } from './enter.ts';
import { type ConradSession, FASTEST } from './session.ts';
import { watchTurns } from './turns.ts';

export interface Clicks {
  readonly board: FoundBoard;
  readonly clicks: readonly Click[];
}

const SCRAMBLES = 16;
const TRIES_WHILE_RUNNING = 5;

/** Two corners and a cell off the diagonal, each way. A program that cannot be paused is clicked between turns. */
export async function clickCellsPaused(session: ConradSession): Promise<Clicks> {
  const board = await session.need(findBoard);
  if (!session.pauses) return { board, clicks: (await session.need(clickCellsRunning)).clicks.slice(-1) };
  const app = await session.set('paused');
  const samples = await session.samples(board.lattice);
  const { rows, columns } = sizeOf(board.lattice);
  const clicks: Click[] = [];
  for (const cell of [columns + 3, columns + 3, columns - 1, (rows - 1) * columns]) {
    clicks.push(await clickAndSee(app, samples, board.lattice, cell));
  }
  return { board, clicks };
}

/** A turn may come between a click and the look at it, so this tries until a click alone has changed the board. */
export async function clickCellsRunning(session: ConradSession): Promise<Clicks> {
  const board = await session.need(findBoard);
  await session.setSpeed(0);
  const app = await session.set('running');
  const { rows, columns } = sizeOf(board.lattice);
  const clicks: Click[] = [];
  for (let count = 0; count < TRIES_WHILE_RUNNING; count++) {
    await stir(session, board);
    const cell = ((rows >> 1) - 1 + (count % 2)) * columns + 2 + (count % 3);
    const click = await clickAndSee(app, await session.samples(board.lattice), board.lattice, cell);
    clicks.push(click);
    if (click.changed.length === 1) break;
  }
  return { board, clicks };
}

/** Whether the board moved while running, after Pause, and after the button was pressed again. */
export async function pauseAndResume(session: ConradSession): Promise<readonly boolean[]> {
  const board = await session.need(findBoard);
  if (!toggleIn(board.controls)) throw await session.lacking('Pause button');
  if (!session.pauses) return [true, true, true];
  const { speed, period } = await session.need(watchTurns);
  await session.setSpeed(speed);
  const moved: boolean[] = [];
  for (let round = 0; round < 2; round++) {
    // Sampling begins before the board runs, since a busy machine could let it come to rest unseen.
    await session.set('paused');
    await stir(session, board);
    const samples = await session.samples(board.lattice);
    await samples.current();
    const moves = (seconds: number): Promise<boolean> => samples.until(() => samples.frames.length > 1, seconds);
    if (round > 0) moved.push(await moves(0.25 + 2 * period));
    await session.set('running');
    moved.push(await moves(3 * SLOWEST_SECONDS));
  }
  return moved;
}

/** The boards that Scramble makes. */
export async function scrambleOften(session: ConradSession): Promise<Grid[]> {
  const board = await session.need(findBoard);
  await session.set('paused');
  if (!session.pauses) await session.setSpeed(0);
  const samples = await session.samples(board.lattice);
  const grids: Grid[] = [];
  for (let tries = 0; grids.length < SCRAMBLES && tries < 2 * SCRAMBLES; tries++) {
    await samples.steady();
    samples.cut();
    await session.scramble(samples);
    const seen = samples.frames.map(({ painting }) => statesIn(painting, board.meaning));
    if (seen.length === 1) return [...grids, ...seen];
    // Without a pause, a turn can come just before the scramble or just after it.
    const isTurn = (grid: Grid, before: Grid): boolean =>
      history(before, 2, lawsOf(session.part.world, 0)).some((next) => sameGrid(next, grid));
    const made = seen.slice(1).filter((grid, index) => !isTurn(grid, seen[index] ?? grid));
    grids.push(...(session.pauses ? seen.slice(-1) : made.slice(0, 1)));
  }
  return grids;
}

/** The pace at speed 0 and at speed 50. */
export async function changeSpeed(session: ConradSession): Promise<Paces> {
  const board = await session.need(findBoard);
  let fast: Pace | undefined;
  const measure = async (setting: Setting, intervals: number): Promise<Pace | undefined> => {
    await session.set('paused');
    if (!(await session.setSpeed(setting === 'high' ? FASTEST : 0))) throw await session.lacking('field for the speed');
    const samples = await enterLively(session, board);
    await session.set('running');
    // A turn that has lasted several times as long as the fast ones need not be waited for.
    const patience = setting === 'low' && fast ? 0.4 + 4 * fast.seconds : 2 * SLOWEST_SECONDS;
    const pace = await measurePace(samples, intervals, patience);
    if (setting === 'high') fast = pace;
    return pace;
  };
  return comparePaces(measure);
}
