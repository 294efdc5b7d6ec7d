import type { Grid } from '../../../../life/grid.ts';
import { colourDistance, type Painting } from '../../../../life/painting.ts';
import type { Widget } from '../driver/protocol.ts';
import { isUniform, samePainting } from '../frames.ts';
import { gridFromChanges } from '../grid/changes.ts';
import { everyPixel, type Lattice, sampled } from '../grid/lattice.ts';
import { gridFromTiles } from '../grid/tiles.ts';
import { clickCells } from '../input.ts';
import { controlFor, toggleIn } from '../labels.ts';
import { commonColours, nearerOf, statesIn } from '../shades.ts';
import type { ConradVisit } from './session.ts';

export interface Board {
  readonly lattice: Lattice;
  readonly controls: readonly Widget[];
  /** The colours of cells. `alive` is missing if no cell could be brought to life. */
  readonly dead: number;
  readonly alive: number | undefined;
  /** Whether Scramble changes the board, and so can make one that moves. */
  readonly scrambles: boolean;
}

/** Just over a turn at the handout's slowest speed. */
export const SLOWEST_SECONDS = 1.2;
const SCRAMBLES = 4;

/** Finds the grid from what Scramble changes, or else from its lines, and learns how to pause the program. */
export async function findBoard(visit: ConradVisit): Promise<Board> {
  const app = await visit.set('paused');
  const { area, controls } = app;
  const film = await visit.film(everyPixel(area));
  const pictures = [await film.steady()];
  // Some programs draw nothing while they are paused.
  for (const state of controlFor('scramble', controls) ? (['paused', 'running'] as const) : []) {
    await visit.set(state);
    await film.steady();
    for (let count = 0; count < SCRAMBLES; count++) {
      const picture = await visit.scramble(film);
      if (pictures.slice(-1).some((previous) => samePainting(previous, picture))) break;
      pictures.push(picture);
    }
    if (pictures.length > SCRAMBLES) break;
  }
  const changing = pictures.length > SCRAMBLES ? gridFromChanges(pictures, area, app.lettering) : undefined;
  const tiled = (): Lattice | undefined => pictures.map((picture) => gridFromTiles(picture, area)).find(Boolean);
  if (!changing && !tiled()) {
    await visit.set('running');
    pictures.unshift(await film.changedFrom(pictures.pop(), 2 * SLOWEST_SECONDS));
  }
  const lattice = changing ?? tiled();
  if (!lattice) throw app.noGrid('in the window');
  const boards = pictures.map((picture) => sampled(picture, area, lattice));
  const scrambles = changing !== undefined;
  await visit.set('paused');
  boards.push(await stir(visit, { lattice, scrambles }));
  await learnToPause(visit, { lattice, scrambles });
  return { lattice, controls, scrambles, ...coloursOf(boards) };
}

/** Makes a board that will keep moving: by Scramble, or else by drawing a blinker on what is there. */
export async function stir(
  visit: ConradVisit,
  { lattice, scrambles }: Pick<Board, 'lattice' | 'scrambles'>,
): Promise<Painting> {
  const film = await visit.film(lattice);
  if (scrambles) return visit.scramble(film);
  const before = await film.steady();
  const middle = (lattice.ys.length >> 1) * lattice.xs.length + (lattice.xs.length >> 1);
  const [commonest] = commonColours([before]);
  const blinker = [middle - 1, middle, middle + 1].filter((cell) => before.colours[cell] === commonest);
  await clickCells(await visit.app(), lattice, blinker);
  return film.changedFrom(blinker.length > 0 ? before : undefined);
}

export function statesOf(painting: Painting, board: Board): Grid {
  return statesIn(painting, nearerOf(board));
}

/** A board that moves although it should be paused either has its label the other way round, or cannot be paused. */
async function learnToPause(visit: ConradVisit, board: Pick<Board, 'lattice' | 'scrambles'>): Promise<void> {
  const moves = async (): Promise<boolean> => {
    const film = await visit.film(board.lattice);
    await film.steady();
    return film.frames.length > 1 || film.advance(1, SLOWEST_SECONDS / 2);
  };
  if (!toggleIn((await visit.app()).controls)) visit.pauses = false;
  if (!visit.pauses || !(await moves())) return;
  await visit.correctBelief();
  await visit.set('paused');
  await stir(visit, board);
  visit.pauses = !(await moves());
}

/** The colour of a plain first board is the dead one. Without such a board, the lighter of the two is. */
function coloursOf(boards: readonly Painting[]): Pick<Board, 'dead' | 'alive'> {
  const [one = 0xffffff, other] = commonColours(boards);
  if (other === undefined) return { dead: one, alive: undefined };
  const plain = boards[0] && isUniform(boards[0]) ? boards[0].colours[0] : undefined;
  const isDead = plain === one || plain === other ? plain === one : colourDistance(one, 0) > colourDistance(other, 0);
  return isDead ? { dead: one, alive: other } : { dead: other, alive: one };
}
