import { basename } from 'node:path';
import type { Grid } from '../../../../life/grid.ts';
import { type Painting, statesIn } from '../../../../life/painting.ts';
import type { Box } from '../driver/protocol.ts';
import { samePainting } from '../frames.ts';
import { Stuck } from '../stuck.ts';
import { type Saved, save } from '../torus/saving.ts';
import { boardOf, type FoundBoard, findBoard } from './board.ts';
import { boardOfBlocks } from './boards.ts';
import { enterLively } from './enter.ts';
import type { FoundGrid } from './grid.ts';
import type { DescribedSession } from './session.ts';
import { stir } from './trial.ts';

export type Given = NonNullable<FoundGrid['given']>;

export interface SavedGrid extends Saved {
  readonly board: FoundBoard;
  readonly shown: Painting;
  readonly box: Box;
  /** The other board that was made in between, and what loading the file made of it. */
  readonly between?: Grid;
  readonly loaded?: Grid;
}

const NAME = 'saved.txt';

/** How the window shows a board that it was given in this way. */
export function giving(way: 'file' | 'arguments'): (session: DescribedSession) => Promise<Given> {
  return async (session) => {
    const { given, lattice, size } = await session.need(findBoard);
    if (way === 'file') await session.control('load');
    if (given && session.description.ways[0] === way) return given;
    await boardOf(session);
    const grid = boardOfBlocks(size);
    const before = way === 'file' ? await (await session.samples(lattice)).steady() : undefined;
    await session.show(grid, way);
    return { grid, shown: await (await session.samples(lattice)).changedFrom(before) };
  };
}

/** Saves a board. Where the window can load too, it makes another, and loads the first again. */
export async function saveAndLoad(session: DescribedSession): Promise<SavedGrid> {
  const board = await boardOf(session);
  await session.control('save');
  if (!session.rests) throw new Stuck({ reason: 'not-shown', message: 'The board never rests, so none can be saved.' });
  const shown = await (await enterLively(session, board)).steady();
  const isPicture = /image|picture|png|shot/i.test((await session.control('save')).text);
  const saved = await save(session, await session.app(), await session.control('save'), isPicture ? 'saved.png' : NAME);
  const about = { ...saved, board, shown, box: board.lattice.box };
  if (!saved.file || isPng(saved.file.bytes) || !(await session.has('load'))) return about;
  const between = await (await stir(session, board)).steady();
  let loaded = between;
  // A program that adds an ending to the name when it saves may or may not add it when it loads.
  for (const name of new Set([basename(saved.file.name), NAME])) {
    await session.use('load', name);
    loaded = await (await session.samples(board.lattice)).changedFrom(between, 2);
    if (!samePainting(loaded, between)) break;
  }
  return { ...about, between: statesIn(between, board.meaning), loaded: statesIn(loaded, board.meaning) };
}

export function isPng(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(1, 4)).toString() === 'PNG';
}
