import { isDeepStrictEqual } from 'node:util';
import type { Painting } from '../../../../life/painting.ts';
import type { App } from '../app.ts';
import { SCREEN } from '../driver/display.ts';
import type { Box, Widget } from '../driver/protocol.ts';
import { glimpses } from '../frames.ts';
import { gridFromChanges } from '../grid/changes.ts';
import { everyPixel, type Lattice, sampled } from '../grid/lattice.ts';
import { toggleIn } from '../labels.ts';
import type { WindowSession } from '../session.ts';
import { lost } from '../stuck.ts';
import { MIDDLE, type TorusSession } from './session.ts';

export interface Controls {
  readonly title: string;
  readonly controls: readonly Widget[];
}

export interface Canvas {
  readonly lattice: Lattice;
  /** What shows of the grid at the size at which the window opened. Enlarging it may move the picture under the mouse. */
  readonly opened: Lattice;
  /** What Life drew for each probability. */
  readonly worlds: readonly { readonly probability: number; readonly painting: Painting }[];
  /** Whether Life asked for the probability. */
  readonly asks: boolean;
  /** Whether the first worlds moved although nothing was pressed. */
  readonly ranByItself: boolean;
  /** The controls once there is a world, before anything was pressed. */
  readonly controls: readonly Widget[];
  /** Set if the window had to be enlarged to show the whole grid. */
  readonly clipped?: { readonly resizable: boolean } | undefined;
}

const PROBABILITIES = [1, 0, MIDDLE];
/** Longer than a generation, by the handout. */
const REST_SECONDS = 0.8;
/** Room for a scroll bar or a border between a clipped grid and the edge of its window. */
const EDGE_PIXELS = 80;

/** The title and the menus, as the window opens. */
export async function lookAround(session: WindowSession): Promise<Controls> {
  const app = await session.app();
  return { title: app.frame?.text ?? '', controls: app.controls };
}

/** Makes three worlds with Life, and finds the grid from what changes between them. */
export async function findCanvas(session: TorusSession): Promise<Canvas> {
  let drawn = await drawWorlds(session, await session.resting());
  let app = await session.app();
  const { controls } = app;
  const ranByItself = await moves(app, drawn.lattice);
  if (ranByItself) await bringToRest(session, app, drawn.lattice);
  const [opened, openedArea] = [drawn.lattice, app.area];
  const wasEnlarged = await enlargeIfClipped(session, app, opened);
  session.setUp.area = app.area;
  if (ranByItself || wasEnlarged) drawn = await drawWorlds(session, app);
  app = await session.app();
  session.setUp.area = app.area;
  if (wasEnlarged) session.sizes.set(opened, openedArea).set(drawn.lattice, app.area);
  if (!ranByItself) session.spare(app, MIDDLE);
  const cellsIn = ({ xs, ys }: Lattice): number => xs.length * ys.length;
  const clipped = cellsIn(drawn.lattice) > cellsIn(opened) ? { resizable: app.frame?.enabled ?? false } : undefined;
  return { ...drawn, opened: wasEnlarged ? opened : drawn.lattice, asks: session.asks, ranByItself, controls, clipped };
}

async function drawWorlds(
  session: TorusSession,
  app: App,
  mayMove = true,
): Promise<Pick<Canvas, 'lattice' | 'worlds'>> {
  const pictures: Painting[] = [];
  const areas: Box[] = [];
  for (const probability of PROBABILITIES) {
    await session.life(app, probability);
    areas.push(app.area);
    pictures.push(await pictureAfter(app, pictures.at(-1)));
  }
  await app.look();
  const { area } = app;
  if (areas.some((each) => !isDeepStrictEqual(each, area))) {
    if (mayMove) return drawWorlds(session, app, false);
    throw lost('The window changes its size with each world, so its grid could not be found.');
  }
  const lattice = gridFromChanges(pictures, area, app.lettering) ?? (await gridOfFreshRun(session, area));
  if (!lattice) throw app.noGrid('in what Life drew');
  const worlds = pictures.map((picture, index) => ({
    probability: PROBABILITIES[index] ?? 0,
    painting: sampled(picture, area, lattice),
  }));
  return { lattice, worlds };
}

/** A Life that refuses 0 and 1, or never clears the world before, shows its grid only in worlds that are not plain. */
async function gridOfFreshRun(session: TorusSession, area: Box): Promise<Lattice | undefined> {
  await session.close();
  const app = await session.resting();
  await app.settle();
  const first = await pictureAfter(app, undefined);
  await session.life(app, MIDDLE);
  if (!isDeepStrictEqual(app.area, area)) return undefined;
  return gridFromChanges([first, await pictureAfter(app, first)], area, app.lettering);
}

async function pictureAfter(app: App, earlier: Painting | undefined): Promise<Painting> {
  const picture = await (await app.samples(everyPixel(app.area))).changedFrom(earlier);
  await app.connection.ask({ do: 'unwatch' });
  return picture;
}

async function moves(app: App, lattice: Lattice): Promise<boolean> {
  const samples = await app.samples(lattice);
  await samples.until(() => samples.frames.length > 1 || samples.hasStood(REST_SECONDS), 2 * REST_SECONDS);
  return samples.frames.length > 1 || (!samples.hasStood(0) && glimpses(samples.shots).length > 5);
}

/** A program that runs while its button offers to start it may need two presses. */
async function bringToRest(session: TorusSession, app: App, lattice: Lattice): Promise<void> {
  while (session.setUp.presses < 2 && toggleIn(app.controls, session.description)) {
    await session.toggle(app, 'stop');
    session.setUp.presses++;
    await app.settle();
    if (!(await moves(app, lattice))) return;
  }
}

/** A frame that is sized to the canvas loses some of it to the menu and the button. A person would drag it larger. */
async function enlargeIfClipped(session: TorusSession, app: App, { xs, ys, box }: Lattice): Promise<boolean> {
  const { area, frame } = app;
  const { size } = session.part.world;
  const isWhole = size ? xs.length >= size.columns && ys.length >= size.rows : false;
  const room = Math.min(area.x + area.width - box.x - box.width, area.y + area.height - box.y - box.height);
  if (!frame || isWhole || room > EDGE_PIXELS) return false;
  const side = Math.min(Math.max(area.width, area.height, 700) + 150, SCREEN.height);
  await app.place(frame, { x: 0, y: 0, width: side, height: side });
  return true;
}
