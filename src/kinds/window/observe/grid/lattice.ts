import type { Size } from '../../../../life/grid.ts';
import type { Painting } from '../../../../life/painting.ts';
import type { Box } from '../driver/protocol.ts';
import { withoutTints } from '../shades.ts';

/** Where the cells of a grid are on the screen: the middle of each column and row, and the box that they fill. */
export interface Lattice {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly box: Box;
}

/** Pixels from `start` up to, but not including, `end`. */
export interface PixelBand {
  readonly start: number;
  readonly end: number;
}

/** The lattice in which each pixel is a cell. */
export function everyPixel(box: Box): Lattice {
  const along = (start: number, length: number): number[] => Array.from({ length }, (_, index) => start + index);
  return { xs: along(box.x, box.width), ys: along(box.y, box.height), box };
}

/** Bands are measured within a picture of `area`. Fewer than three either way are no grid, nor are uneven ones. */
export function latticeOf(columns: readonly PixelBand[], rows: readonly PixelBand[], area: Box): Lattice | undefined {
  const [left, right, top, bottom] = [columns[0], columns.at(-1), rows[0], rows.at(-1)];
  if (!left || !right || !top || !bottom || Math.min(columns.length, rows.length) < 3) return undefined;
  const middle = ({ start, end }: PixelBand): number => (start + end - 1) >> 1;
  // The window may cut the first or the last band short.
  if (![columns, rows].every((bands) => isEven(bands.map(middle).slice(1, -1)))) return undefined;
  return {
    xs: columns.map((band) => area.x + middle(band)),
    ys: rows.map((band) => area.y + middle(band)),
    box: {
      x: area.x + left.start,
      y: area.y + top.start,
      width: right.end - left.start,
      height: bottom.end - top.start,
    },
  };
}

export function sizeOf({ xs, ys }: Lattice): Size {
  return { rows: ys.length, columns: xs.length };
}

/** The cells in a picture of every pixel of `area`. */
export function sampled(picture: Painting, area: Box, { xs, ys }: Lattice): Painting {
  const colours = new Int32Array(xs.length * ys.length);
  let index = 0;
  for (const y of ys) {
    for (const x of xs) colours[index++] = picture.colours[(y - area.y) * picture.columns + x - area.x] ?? 0;
  }
  return withoutTints({ rows: ys.length, columns: xs.length, colours });
}

function isEven(places: readonly number[]): boolean {
  const steps = places.slice(1).map((place, index) => place - (places[index] ?? 0));
  return Math.max(...steps) <= 1.25 * Math.min(...steps) + 1;
}
