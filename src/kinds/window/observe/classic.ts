import { inputText } from '../../../formats/board/write.ts';
import { drawnGrid, type Grid, randomGrid, sameGrid, sameSize, transposed } from '../../../life/grid.ts';
import { colourDistance, type Painting, statesIn } from '../../../life/painting.ts';
import { seededRandom } from '../../../support/random.ts';
import type { App } from './app.ts';
import { type Box, KEYS } from './driver/protocol.ts';
import { joined, type Turns } from './frames.ts';
import { gridFromChanges, gridOfSize } from './grid/changes.ts';
import { everyPixel, type Lattice, sampled, sizeOf } from './grid/lattice.ts';
import { gridFromTiles } from './grid/tiles.ts';
import { clickIn, press, type } from './input.ts';
import { controlFor } from './labels.ts';
import type { ScreenSamples } from './screen-samples.ts';
import type { WindowSession } from './session.ts';
import { CONTRAST, commonColours, nearerOf } from './shades.ts';

/** The turns are those of a random board. The first few may have passed before the window was looked at. */
export interface ShownBoards extends Turns {
  /** The board of blocks, and each picture of it. */
  readonly still: Grid;
  readonly pictures: readonly Painting[];
}

/** Blocks stay as they are, even under most wrong rules, so it does not matter how soon the program starts to run. */
const BLOCKS = drawnGrid(
  '@@...@@.....',
  '@@...@@.....',
  '..........@@',
  '..........@@',
  '............',
  '...@@.......',
  '...@@.......',
  '............',
  '............',
  '............',
  '.......@@...',
  '.......@@...',
);
const FRAMES = 5;
const PATIENCE_SECONDS = 2.5;

/** Runs the program on a board that stands still and on one that moves. The grid is what differs between them. */
export async function showBoards(session: WindowSession): Promise<ShownBoards> {
  const first = await openOn(session, BLOCKS);
  await first.samples.until(() => first.samples.hasStood(0.5), PATIENCE_SECONDS);
  const still = await first.samples.steady();

  const { app, samples } = await openOn(session, randomGrid(BLOCKS, 0.4, seededRandom('classic')));
  const { area } = app;
  await samples.steady();
  await watchGenerations(app, samples);
  const moving = samples.frames.map(({ painting }) => painting);
  const isSameWindow = JSON.stringify(area) === JSON.stringify(first.area);
  const pictures = isSameWindow ? [still, ...moving] : [];
  const [tiles, changes] = [gridFromTiles(still, first.area), gridFromChanges(pictures, area, app.lettering)];
  const showsBlocks = (candidate: Lattice | undefined): boolean =>
    candidate !== undefined && orientationOf(BLOCKS, sampled(still, first.area, candidate)) !== undefined;
  // A sparse board can hide rows, so a grid from changes alone must prove itself by its size or its picture.
  const lattice =
    [tiles, changes, gridOfSize(BLOCKS, pictures, area, app.lettering)].find(showsBlocks) ??
    (changes && sameSize(sizeOf(changes), BLOCKS) ? changes : tiles);
  if (!lattice) throw app.noGrid('in the window');
  const stills = first.samples.frames.map(({ painting }) => sampled(painting, first.area, lattice));
  const frames = joined(
    samples.frames.map((frame) => ({ ...frame, painting: sampled(frame.painting, area, lattice) })),
  );
  // Most of the still board is dead.
  const [dead = 0] = commonColours(stills.slice(-1));
  const alive = commonColours(frames.map(({ painting }) => painting)).find((colour) => colour !== dead);
  return { still: BLOCKS, pictures: stills, frames, meaning: nearerOf({ dead, alive }) };
}

/** Which way round a picture shows a sparse board, in any two colours. Undefined if it does not show it. */
export function orientationOf(board: Grid, picture: Painting): 'upright' | 'transposed' | undefined {
  const [dead = 0] = commonColours([picture]);
  const seen = statesIn(picture, (colour) => colourDistance(colour, dead) > CONTRAST);
  if (sameGrid(seen, board)) return 'upright';
  return sameGrid(seen, transposed(board)) ? 'transposed' : undefined;
}

async function openOn(session: WindowSession, grid: Grid): Promise<{ app: App; area: Box; samples: ScreenSamples }> {
  const { settings, world } = session.part;
  const text = inputText({ start: { grid, cellType: 0 }, generations: FRAMES }, settings.input, world.order);
  await session.program.workspace.write(settings.input.file, text);
  const app = await session.open([settings.input.file]);
  return { app, area: app.area, samples: await app.samples(everyPixel(app.area)) };
}

/** The handout does not say what moves the board on, so this tries what a person would, and keeps to what works. */
async function watchGenerations(app: App, samples: ScreenSamples): Promise<void> {
  const buttons = (['step', 'toggle'] as const).flatMap((purpose) => controlFor(purpose, app.controls) ?? []);
  const nudges = [
    async () => undefined,
    ...buttons.map((button) => () => press(app, button)),
    () => type(app, ` ${KEYS.enter}`),
  ];
  for (const [index, nudge] of nudges.entries()) {
    const isRepeated = buttons[index - 1] !== controlFor('toggle', app.controls) || index > buttons.length;
    if (index > buttons.length) await clickIn(app, app.area, 0.999, 0.999);
    await nudge();
    while (samples.frames.length < FRAMES && (await samples.advance(1, PATIENCE_SECONDS)))
      if (isRepeated) await nudge();
    if (samples.frames.length > 2) return;
  }
}
