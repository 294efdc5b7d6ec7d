import { colourDistance, isUniform, type Meaning, type Painting } from '../../../../life/painting.ts';
import type { Widget } from '../driver/protocol.ts';
import { samePainting } from '../frames.ts';
import { gridFromChanges } from '../grid/changes.ts';
import { everyPixel, type Lattice, sampled } from '../grid/lattice.ts';
import { gridFromTiles } from '../grid/tiles.ts';
import { clickCells } from '../input.ts';
import { controlFor, toggleIn } from '../labels.ts';
import { commonColours, nearerOf } from '../shades.ts';
import type { ConradSession } from './session.ts';

export interface FoundBoard {
  readonly lattice: Lattice;
  readonly controls: readonly Widget[];
  /** The colours of cells. `alive` is missing if no cell could be brought to life. */
  readonly dead: number;
  readonly alive: number | undefined;
  readonly meaning: Meaning;
  /** Whether Scramble changes the board, and so can make one that moves. */
  readonly scrambles: boolean;
}

/** Just over a turn at the handout's slowest speed. */
export const SLOWEST_SECONDS = 1.2;
const SCRAMBLES = 4;

/** Finds the grid from what Scramble changes, or else from its lines, and learns how to pause the program. */
export async function findBoard(session: ConradSession): Promise<FoundBoard> {
  const app = await session.set('paused');
  const { area, controls } = app;
  const samples = await session.samples(everyPixel(area));
  const pictures = [await samples.steady()];
  // Some programs draw nothing while they are paused.
  for (const state of controlFor('scramble', controls) ? (['paused', 'running'] as const) : []) {
    await session.set(state);
    await samples.steady();
    for (let count = 0; count < SCRAMBLES; count++) {
      const picture = await session.scramble(samples);
      if (pictures.slice(-1).some((previous) => samePainting(previous, picture))) break;
      pictures.push(picture);
    }
    if (pictures.length > SCRAMBLES) break;
  }
  const changing = pictures.length > SCRAMBLES ? gridFromChanges(pictures, area, app.lettering) : undefined;
  const tiled = (): Lattice | undefined => pictures.map((picture) => gridFromTiles(picture, area)).find(Boolean);
  if (!changing && !tiled()) {
    await session.set('running');
    pictures.unshift(await samples.changedFrom(pictures.pop(), 2 * SLOWEST_SECONDS));
  }
  const lattice = changing ?? tiled();
  if (!lattice) throw app.noGrid('in the window');
  const boards = pictures.map((picture) => sampled(picture, area, lattice));
  const scrambles = changing !== undefined;
  await session.set('paused');
  boards.push(await stir(session, { lattice, scrambles }));
  await learnToPause(session, { lattice, scrambles });
  const colours = coloursOf(boards);
  return { lattice, controls, scrambles, ...colours, meaning: nearerOf(colours) };
}

/** Makes a board that will keep moving: by Scramble, or else by drawing a blinker on what is there. */
export async function stir(
  session: ConradSession,
  { lattice, scrambles }: Pick<FoundBoard, 'lattice' | 'scrambles'>,
): Promise<Painting> {
  const samples = await session.samples(lattice);
  if (scrambles) return session.scramble(samples);
  const before = await samples.steady();
  const middle = (lattice.ys.length >> 1) * lattice.xs.length + (lattice.xs.length >> 1);
  const [commonest] = commonColours([before]);
  const blinker = [middle - 1, middle, middle + 1].filter((cell) => before.colours[cell] === commonest);
  await clickCells(await session.app(), lattice, blinker);
  return samples.changedFrom(blinker.length > 0 ? before : undefined);
}

/** A board that moves although it should be paused either has its label the other way round, or cannot be paused. */
async function learnToPause(session: ConradSession, board: Pick<FoundBoard, 'lattice' | 'scrambles'>): Promise<void> {
  const moves = async (): Promise<boolean> => {
    const samples = await session.samples(board.lattice);
    await samples.steady();
    return samples.frames.length > 1 || samples.advance(1, SLOWEST_SECONDS / 2);
  };
  if (!toggleIn((await session.app()).controls)) session.pauses = false;
  if (!session.pauses || !(await moves())) return;
  await session.correctBelief();
  await session.set('paused');
  await stir(session, board);
  session.pauses = !(await moves());
}

/** The colour of a plain first board is the dead one. Without such a board, the lighter of the two is. */
function coloursOf(boards: readonly Painting[]): Pick<FoundBoard, 'dead' | 'alive'> {
  const [one = 0xffffff, other] = commonColours(boards);
  if (other === undefined) return { dead: one, alive: undefined };
  const plain = boards[0] && isUniform(boards[0]) ? boards[0].colours[0] : undefined;
  const isDead = plain === one || plain === other ? plain === one : colourDistance(one, 0) > colourDistance(other, 0);
  return isDead ? { dead: one, alive: other } : { dead: other, alive: one };
}
