import { history } from '../../../../life/board.ts';
import {
  type Grid,
  gridOf,
  population,
  randomGrid,
  type Size,
  sameGrid,
  sameSize,
  transposed,
  valueAt,
} from '../../../../life/grid.ts';
import { colourDistance, isUniform, type Painting, statesIn } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { seededRandom } from '../../../../support/random.ts';
import type { App } from '../app.ts';
import type { Box } from '../driver/protocol.ts';
import { samePainting } from '../frames.ts';
import { gridFromChanges, gridOfSize, holdsAllChanges } from '../grid/changes.ts';
import { gridFromClicks } from '../grid/clicking.ts';
import { atMarks, gridFromComponents } from '../grid/components.ts';
import { everyPixel, type Lattice, sampled, sizeOf } from '../grid/lattice.ts';
import { gridFromTiles, hasPlainCells } from '../grid/tiles.ts';
import { clickCells } from '../input.ts';
import { CONTRAST, commonColours } from '../shades.ts';
import { boardOfBlocks, trimmed } from './boards.ts';
import type { DescribedSession } from './session.ts';

export interface FoundGrid {
  readonly lattice: Lattice;
  /** What its cells looked like while it was looked for. */
  readonly boards: readonly Painting[];
  /** The colour of its dead cells, if that has been seen. */
  readonly background?: number | undefined;
  /** Whether the control for a random board has been seen to make one. */
  readonly scrambles?: boolean;
  /** Whether nothing but its live cells shows where it is. */
  readonly isUnmarked?: boolean;
  /** The first board of a file, and how it was shown. */
  readonly given?: { readonly grid: Grid; readonly shown: Painting };
}

const SCRAMBLES = 4;
const MOST_PICTURES = 9;
/** How many generations may pass before a new window is looked at. */
export const MOST_HIDDEN = 12;
const PATIENCE_SECONDS = 1.2;

/** Pictures of the whole window. Those from before it changed its size are dropped. */
class Pictures {
  all: Painting[] = [];
  area: Box = { x: 0, y: 0, width: 0, height: 0 };

  constructor(private readonly session: DescribedSession) {}

  /** False if nothing has changed since the last one. A board that runs is not waited for to stand still. */
  async take(seconds = PATIENCE_SECONDS, isRunning = false): Promise<boolean> {
    const { area } = await this.session.app();
    if (JSON.stringify(area) !== JSON.stringify(this.area)) [this.all, this.area] = [[], area];
    const last = this.all.at(-1);
    const samples = await this.session.samples(everyPixel(area));
    if (isRunning)
      await samples.until(() => !!samples.latest && !(last && samePainting(last, samples.latest)), seconds);
    const picture = await (isRunning ? samples.current() : samples.changedFrom(last, seconds));
    await (await this.session.app()).connection.ask({ do: 'unwatch' });
    return !(last && samePainting(last, picture)) && this.all.push(picture) > 0;
  }

  changes({ lettering }: App): Lattice | undefined {
    return this.all.length > 2 ? gridFromChanges(this.all.slice(-MOST_PICTURES), this.area, lettering) : undefined;
  }

  tiles(): Lattice | undefined {
    return this.all
      .slice(0, 3)
      .map((picture) => gridFromTiles(picture, this.area))
      .find(Boolean);
  }

  components({ controls }: App): Lattice | undefined {
    const lattice = gridFromComponents(controls);
    return lattice && atMarks(lattice, this.all, this.area);
  }

  cells(lattice: Lattice): Painting[] {
    return this.all.map((picture) => sampled(picture, this.area, lattice));
  }
}

/** From one component for each cell, from what random boards change, from its lines, by clicking, or as it runs. */
export async function findGrid(session: DescribedSession): Promise<FoundGrid> {
  const app = await session.set('paused');
  const pictures = new Pictures(session);
  await pictures.take();
  const scrambles = await scrambleForGrid(session, pictures);
  const takesClicks = session.description.ways.includes('clicks');
  if (takesClicks && !scrambles) await markOneCell(session, pictures);
  const lattice =
    pictures.components(app) ??
    (scrambles ? pictures.changes(app) : undefined) ??
    (await linesOrClicks(session, pictures)) ??
    (await runForGrid(session, pictures));
  if (!lattice) throw (await session.app()).noGrid('in the window');
  const boards = pictures.cells(lattice);
  return {
    lattice,
    boards,
    scrambles,
    background: boards[0] && isUniform(boards[0]) ? boards[0].colours[0] : undefined,
  };
}

/** Gives it boards of this size until one is seen in a grid. Undefined if no grid is found. */
export async function findGridOfFile(
  session: DescribedSession,
  size: Size,
  way: 'file' | 'arguments',
): Promise<FoundGrid | undefined> {
  const pictures = new Pictures(session);
  const blocks = boardOfBlocks(size);
  const soup = (seed: string): Grid => randomGrid(size, 0.4, seededRandom(seed));
  const opposite = gridOf(size, (row, column) => !valueAt(blocks, row, column));
  let first: { picture: Painting; area: Box } | undefined;
  const found = (lattice: Lattice, isUnmarked = false): FoundGrid => {
    const shown = first ? sampled(first.picture, first.area, lattice) : undefined;
    return {
      lattice,
      isUnmarked,
      boards: pictures.cells(lattice),
      background: shown && commonColours([shown])[0],
      ...(shown && { given: { grid: blocks, shown } }),
    };
  };
  // What the window shows before it has loaded anything may be a grid of another size.
  if (way === 'file') await pictures.take();
  for (const grid of [blocks, soup('one'), opposite, soup('two'), soup('three')]) {
    const app = await session.show(grid, way);
    const hasChanged = await pictures.take();
    const [picture, { area }] = [pictures.all.at(-1), pictures];
    if (picture && !first) [first, pictures.all] = [{ picture, area }, [picture]];
    else if (!hasChanged) break;
    const shows = (lattice: Lattice | undefined): boolean =>
      !!lattice && !!first && orientationOf(blocks, sampled(first.picture, first.area, lattice), session) !== undefined;
    const marked = [pictures.components(app), pictures.tiles()];
    const candidates = [...marked, gridOfSize(size, pictures.all, area, app.lettering)];
    const changes = pictures.changes(app);
    // A few boards can hide a row, so a grid from changes alone must have the size.
    const lattice = [...candidates, changes && sameSize(sizeOf(changes), size) ? changes : undefined].find(shows);
    if (lattice) return found(lattice, !marked.includes(lattice));
  }
  const app = await session.app();
  const lattice = pictures.components(app) ?? pictures.changes(app) ?? pictures.tiles();
  return lattice && found(lattice);
}

/** Which way round a picture shows a sparse board, or one soon after it, in any colours and anywhere on a larger grid. */
export function orientationOf(
  board: Grid,
  picture: Painting,
  { part }: Pick<DescribedSession, 'part'>,
): 'upright' | 'transposed' | undefined {
  const isLarger =
    !part.world.size && picture.rows >= board.rows && picture.columns >= board.columns && !sameSize(picture, board);
  const framed = (grid: Grid): Grid => (isLarger ? trimmed(grid) : grid);
  const seen = commonColours([picture])
    .slice(0, 2)
    .map((dead) => framed(statesIn(picture, (colour) => colourDistance(colour, dead) > CONTRAST)));
  const boards = history(board, MOST_HIDDEN, lawsOf(part.world, 0)).filter((grid) => population(grid) > 0);
  const isAmong = (grids: readonly Grid[]): boolean =>
    grids.some((grid) => seen.some((each) => sameGrid(each, framed(grid))));
  if (isAmong(boards)) return 'upright';
  return isAmong(boards.map(transposed)) ? 'transposed' : undefined;
}

/** Whether the control makes new boards. Some programs draw nothing while they are paused. */
async function scrambleForGrid(session: DescribedSession, pictures: Pictures): Promise<boolean> {
  if (!(await session.has('random'))) return false;
  const { size } = session.part.world;
  for (const state of ['paused', 'running'] as const) {
    const app = await session.set(state);
    await pictures.take(0);
    let made = 0;
    const isEnough = (): boolean => {
      const lattice = made >= SCRAMBLES ? (pictures.components(app) ?? (size && pictures.changes(app))) : undefined;
      return made >= MOST_PICTURES - 1 || (!!lattice && sameSize(sizeOf(lattice), size ?? sizeOf(lattice)));
    };
    for (; !isEnough(); made++) {
      await session.use('random');
      if (!(await pictures.take())) break;
    }
    if (made >= SCRAMBLES) return true;
    if (!session.pauses) break;
  }
  await session.set('paused');
  return false;
}

/** So that the mark of a live cell has been seen. */
async function markOneCell(session: DescribedSession, pictures: Pictures): Promise<void> {
  const app = await session.app();
  const lattice = gridFromComponents(app.controls);
  if (!lattice) return;
  await clickCells(app, lattice, [lattice.xs.length + 1]);
  await pictures.take();
}

/** Cells of uneven width leave faint seams at some of their edges, which pass for the lines of a coarser grid. */
async function linesOrClicks(session: DescribedSession, pictures: Pictures): Promise<Lattice | undefined> {
  const [tiles, { size }] = [pictures.tiles(), session.part.world];
  if (tiles && size && sameSize(sizeOf(tiles), size)) return tiles;
  const lines =
    tiles && pictures.all.every((picture) => hasPlainCells(tiles, picture, pictures.area)) ? tiles : undefined;
  const clicked = session.description.ways.includes('clicks') ? await clickForGrid(session, pictures) : undefined;
  const cellsIn = (lattice: Lattice | undefined): number => (lattice ? lattice.xs.length * lattice.ys.length : 0);
  return cellsIn(clicked) > cellsIn(lines) ? clicked : lines;
}

async function clickForGrid(session: DescribedSession, pictures: Pictures): Promise<Lattice | undefined> {
  const app = await session.app();
  const controls = app.controls.flatMap(({ bounds }) => bounds ?? []);
  const lattice = await gridFromClicks(
    async (spot) => {
      const samples = await session.samples(everyPixel(app.area));
      const before = await samples.steady();
      await clickCells(app, everyPixel({ ...spot, width: 1, height: 1 }), [0]);
      return [before, await samples.changedFrom(before, PATIENCE_SECONDS)];
    },
    app.area,
    controls,
  );
  // A click beside the grid is none that the handout asks the program to take.
  app.connection.crash = undefined;
  await pictures.take(0);
  return lattice;
}

/** The boards of one world leave some lines unchanged, so the grid must come out the same with one more world. */
async function runForGrid(session: DescribedSession, pictures: Pictures): Promise<Lattice | undefined> {
  const { size } = session.part.world;
  let earlier: Lattice | undefined;
  for (let world = 0; world < 4; world++) {
    if (world > 0) {
      await session.afresh();
      await pictures.take(0, true);
    }
    const steps = await session.has('step');
    if (!steps) await session.set('running');
    let moved = 0;
    for (; moved < (world > 0 ? 2 : 5); moved++) {
      if (steps) await session.use('step');
      if (!(await pictures.take(2 * session.slowestSeconds, !steps))) break;
    }
    const app = await session.app();
    const lattice = pictures.changes(app) ?? pictures.tiles();
    if (lattice && size && sameSize(sizeOf(lattice), size)) return lattice;
    const isRepeated = lattice && earlier && sameSize(sizeOf(lattice), sizeOf(earlier));
    if (isRepeated && holdsAllChanges(lattice, pictures.all.slice(-MOST_PICTURES), pictures.area, app.lettering))
      return lattice;
    if (moved === 0 && !lattice) return undefined;
    earlier = lattice;
  }
  return undefined;
}
