import { remembered } from '../support/remembered.ts';
import { emptyGrid, type Grid, type Size } from './grid.ts';
import type { Palette } from './phase.ts';

/** A picture, cell by cell: each entry is a colour as 0xRRGGBB, or one of the values below. */
export interface Painting extends Size {
  readonly colours: Int32Array;
}

/** The pixels of this cell are not all one colour. */
export const MIXED = -1;
/** Not fully opaque, or with no fill at all, and so neither white nor black. */
export const TRANSPARENT = -2;

const colourNames: ReadonlyMap<number, string> = new Map([
  [0x000000, 'black'],
  [0xffffff, 'white'],
  [0xff0000, 'red'],
  [0x00ff00, 'green'],
  [0x0000ff, 'blue'],
  [MIXED, 'more than one colour'],
  [TRANSPARENT, 'transparent'],
]);

export function painted(phases: Grid, palette: Palette): Painting {
  const colours = new Int32Array(phases.cells.length);
  for (let index = 0; index < colours.length; index++) colours[index] = palette[phases.cells[index] ?? 0] ?? 0;
  return { rows: phases.rows, columns: phases.columns, colours };
}

export function hexColour(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

export function colourName(colour: number): string {
  return colourNames.get(colour) ?? hexColour(colour);
}

/** The largest difference in red, green or blue. */
export function colourDistance(one: number, other: number): number {
  const apart = (shift: number): number => Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff));
  return Math.max(apart(0), apart(8), apart(16));
}

/** The indices of the cells whose colours differ. */
export function changedCells(before: Painting, after: Painting): number[] {
  const changed: number[] = [];
  for (let index = 0; index < after.colours.length; index++) {
    if (before.colours[index] !== after.colours[index]) changed.push(index);
  }
  return changed;
}

export function isUniform({ colours }: Painting): boolean {
  return colours.every((colour) => colour === colours[0]);
}

/** Which colours stand for a live cell. */
export type Meaning = (colour: number) => boolean;

export function statesIn(painting: Painting, isAlive: Meaning): Grid {
  const grid = emptyGrid(painting);
  const known = new Map<number, number>();
  painting.colours.forEach((colour, index) => {
    const state = remembered(known, colour, () => Number(isAlive(colour)));
    grid.cells[index] = state;
  });
  return grid;
}

/** Its red, green and blue. */
export function channelsOf(colour: number): number[] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
