import { changedCells, type Painting } from '../../../life/painting.ts';
import type { App } from './app.ts';
import type { Lattice } from './grid/lattice.ts';
import { clickCells } from './input.ts';
import type { ScreenSamples } from './screen-samples.ts';

/** One click on a cell, and what it did. Cells are numbered row by row. */
export interface Click {
  readonly cell: number;
  readonly before: Painting;
  readonly after: Painting;
  readonly changed: readonly number[];
}

/** Some programs draw only on their next tick. */
const PATIENCE_SECONDS = 1.2;

export async function clickAndSee(app: App, samples: ScreenSamples, lattice: Lattice, cell: number): Promise<Click> {
  const before = await samples.steady();
  await clickCells(app, lattice, [cell]);
  const after = await samples.changedFrom(before, PATIENCE_SECONDS);
  return { cell, before, after, changed: changedCells(before, after) };
}
