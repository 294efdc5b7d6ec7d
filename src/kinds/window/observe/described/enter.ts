import { type Grid, randomGrid, sameGrid, sameSize } from '../../../../life/grid.ts';
import { statesIn } from '../../../../life/painting.ts';
import { startUnder } from '../../../../life/ring.ts';
import { seededRandom } from '../../../../support/random.ts';
import { sizeOf } from '../grid/lattice.ts';
import { clickCells } from '../input.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { type FoundBoard, SLOWEST_SECONDS, stir } from './board.ts';
import type { ConradSession } from './session.ts';

/** Sets the paused board by clicking, and gives screen samples that begin with it. Undefined if clicks cannot do that. */
export async function enter(
  session: ConradSession,
  board: FoundBoard,
  wanted: Grid,
): Promise<ScreenSamples | undefined> {
  if (!session.pauses || session.takesBoards === false || !sameSize(wanted, sizeOf(board.lattice))) return undefined;
  const app = await session.set('paused');
  const samples = await session.samples(board.lattice);
  const isSet = (): boolean =>
    samples.latest !== undefined && sameGrid(statesIn(samples.latest, board.meaning), wanted);
  for (let attempt = 0; attempt < (session.takesBoards ? 5 : 3) && !isSet(); attempt++) {
    const { cells } = statesIn(await samples.steady(), board.meaning);
    const differing = [...cells.keys()].filter((cell) => cells[cell] !== wanted.cells[cell]);
    if (attempt > 0) session.clickMillis = Math.max(session.clickMillis, 5 * attempt);
    await clickCells(app, board.lattice, differing, session.clickMillis);
    const seen = samples.frames.length;
    await samples.until(() => isSet() || (samples.frames.length > seen && samples.hasStood(0.3)), SLOWEST_SECONDS);
  }
  session.takesBoards ||= isSet();
  if (!isSet()) return undefined;
  samples.cut();
  return samples;
}

/** Screen samples of a paused board that will keep moving: the same for every program if clicks can set it, or else any. */
export async function enterLively(session: ConradSession, board: FoundBoard): Promise<ScreenSamples> {
  // At 10×10 with dead edges, this one goes on changing for over 200 generations.
  const lively = randomGrid(sizeOf(board.lattice), 0.45, seededRandom('lively 1070'));
  const entered = await enter(session, board, startUnder(lively, session.part.readings));
  if (entered) return entered;
  await stir(session, board);
  const samples = await session.samples(board.lattice);
  await samples.current();
  return samples;
}
