import { type Grid, randomGrid, sameGrid, sameSize } from '../../../../life/grid.ts';
import { seededRandom } from '../../../../support/random.ts';
import { sizeOf } from '../grid/lattice.ts';
import { clickCells } from '../input.ts';
import type { Film } from '../screen-samples.ts';
import type { ConradVisit } from './session.ts';
import { type Board, SLOWEST_SECONDS, statesOf, stir } from './survey.ts';

/** Sets the paused board by clicking, and gives a film that begins with it. Undefined if clicks cannot do that. */
export async function enter(visit: ConradVisit, board: Board, wanted: Grid): Promise<Film | undefined> {
  if (!visit.pauses || visit.takesBoards === false || !sameSize(wanted, sizeOf(board.lattice))) return undefined;
  const app = await visit.set('paused');
  const film = await visit.film(board.lattice);
  const isSet = (): boolean => film.latest !== undefined && sameGrid(statesOf(film.latest, board), wanted);
  for (let attempt = 0; attempt < (visit.takesBoards ? 5 : 3) && !isSet(); attempt++) {
    const { cells } = statesOf(await film.steady(), board);
    const differing = [...cells.keys()].filter((cell) => cells[cell] !== wanted.cells[cell]);
    if (attempt > 0) visit.clickMillis = Math.max(visit.clickMillis, 5 * attempt);
    await clickCells(app, board.lattice, differing, visit.clickMillis);
    const seen = film.frames.length;
    await film.until(() => isSet() || (film.frames.length > seen && film.hasStood(0.3)), SLOWEST_SECONDS);
  }
  visit.takesBoards ||= isSet();
  if (!isSet()) return undefined;
  film.cut();
  return film;
}

/** A film of a paused board that will keep moving: the same for every program if clicks can set it, or else any. */
export async function enterLively(visit: ConradVisit, board: Board): Promise<Film> {
  // At 10×10 with dead edges, this one goes on changing for over 200 generations.
  const entered = await enter(visit, board, randomGrid(sizeOf(board.lattice), 0.45, seededRandom('lively 1070')));
  if (entered) return entered;
  await stir(visit, board);
  const film = await visit.film(board.lattice);
  await film.current();
  return film;
}
