import { type Grid, gridOf, population, sameGrid, sameSize } from '../../../../life/grid.ts';
import { statesIn } from '../../../../life/painting.ts';
import { startUnder } from '../../../../life/ring.ts';
import { sizeOf } from '../grid/lattice.ts';
import { clickCells } from '../input.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { type FoundBoard, fileWayOf } from './board.ts';
import { livelyBoard } from './boards.ts';
import type { DescribedSession } from './session.ts';
import { stir } from './trial.ts';

/** More clicks than this would take a good part of the time that a program has. */
const MOST_CLICKS = 1500;
const WORTH_CLEARING = 300;

/** Gives the program a board, and screen samples that begin with what it made of it. Undefined if that cannot be done. */
export async function enter(
  session: DescribedSession,
  board: FoundBoard,
  wanted: Grid,
  cellType = 0,
): Promise<ScreenSamples | undefined> {
  const way = fileWayOf(session);
  if (session.takesBoards === false || session.description.ways[0] === 'random') return undefined;
  if (!way) return clickIn(session, board, wanted);
  await session.show(wanted, way, cellType);
  const samples = await session.samples(board.lattice);
  await samples.until(() => shows(samples, board, wanted) || samples.frames.length > 2, session.rests ? 0.6 : 0);
  await samples.current();
  if (session.rests) samples.cut();
  return samples;
}

/** Screen samples of a paused board that will keep moving: the same for every program that takes one, or else any. */
export async function enterLively(session: DescribedSession, board: FoundBoard): Promise<ScreenSamples> {
  await session.set('paused');
  const isCheap = !board.scrambles || board.size.rows * board.size.columns <= 400;
  return (
    (isCheap && (await enter(session, board, startUnder(livelyBoard(board.size), session.part.readings)))) ||
    stir(session, board)
  );
}

/** The board that the window shows, at rest if it can be. */
export async function boardShown(session: DescribedSession, board: FoundBoard): Promise<Grid> {
  await session.set('paused');
  const grid = statesIn(await (await session.samples(board.lattice)).steady(), board.meaning);
  return sameSize(grid, board.size) ? grid : gridOf(board.size, () => false);
}

async function clickIn(session: DescribedSession, board: FoundBoard, wanted: Grid): Promise<ScreenSamples | undefined> {
  if (!session.rests || !sameSize(wanted, sizeOf(board.lattice))) return undefined;
  const app = await session.set('paused');
  const samples = await session.samples(board.lattice);
  const differing = async (): Promise<number[]> => {
    const { cells } = statesIn(await samples.steady(), board.meaning);
    return [...cells.keys()].filter((cell) => cells[cell] !== wanted.cells[cell]);
  };
  // A Clear that only wipes the picture must not cost the cases, so a small board is never cleared.
  if ((await differing()).length > Math.max(population(wanted), WORTH_CLEARING) && (await session.has('clear'))) {
    const before = samples.latest;
    await session.use('clear');
    await samples.changedFrom(before);
  }
  if ((await differing()).length > MOST_CLICKS) return undefined;
  const isSet = (): boolean => shows(samples, board, wanted);
  for (let attempt = 0; attempt < (session.takesBoards ? 5 : 3) && !isSet(); attempt++) {
    if (attempt > 0) session.clickMillis = Math.max(session.clickMillis, 5 * attempt);
    await clickCells(app, board.lattice, await differing(), session.clickMillis);
    const seen = samples.frames.length;
    await samples.until(() => isSet() || (samples.frames.length > seen && samples.hasStood(0.3)), 1.2);
  }
  session.takesBoards ||= isSet();
  if (!isSet()) return undefined;
  samples.cut();
  return samples;
}

function shows({ latest }: ScreenSamples, { meaning }: FoundBoard, wanted: Grid): boolean {
  return latest !== undefined && sameGrid(statesIn(latest, meaning), wanted);
}
