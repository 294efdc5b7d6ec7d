import { cellSizeFor, type Pixels, paintingOf } from '../../../formats/picture/cells.ts';
import type { Size } from '../../../life/grid.ts';
import { MIXED } from '../../../life/painting.ts';

/** A few stray pixels make a few wrong cells, not a board of smaller cells. */
const MIXED_SHARE_ALLOWED = 0.05;

/** Fewer cells than this can line up on a coarser grid by chance, as one block does. */
const CELLS_THAT_SHOW_A_GRID = 8;

/** The largest size at which cells are of one colour. A nearly empty picture is taken at the assignment's own size. */
export function findCellSize(pixels: Pixels, background: number, asked: Size | undefined): number {
  const askedSize = asked && cellSizeFor(pixels, asked);
  for (let size = Math.min(pixels.width, pixels.height); size > 1; size--) {
    if (pixels.width % size !== 0 || pixels.height % size !== 0) continue;
    const drawn = paintingOf(pixels, size).colours.filter((colour) => colour !== background);
    const mixed = drawn.filter((colour) => colour === MIXED).length;
    if (mixed > drawn.length * MIXED_SHARE_ALLOWED) continue;
    if (askedSize === undefined || size <= askedSize || drawn.length >= CELLS_THAT_SHOW_A_GRID) return size;
  }
  return 1;
}
