import { colourDistance, type Painting } from '../../../../life/painting.ts';
import type { Box } from '../driver/protocol.ts';
import { CONTRAST } from '../shades.ts';
import { type Lattice, latticeOf, type PixelBand, sampled } from './lattice.ts';

const SMALLEST_TILE = 5;

/**
 * Finds a grid in one picture of `area`, for a program that cannot be made to change its board. It needs lines or gaps
 * between the cells: they are the commonest kind of plain rectangle.
 */
export function gridFromTiles(picture: Painting, area: Box): Lattice | undefined {
  const all = rectanglesIn(picture);
  const alike = (model: Box): Box[] =>
    all.filter(({ width, height }) => Math.abs(width - model.width) <= 1 && Math.abs(height - model.height) <= 1);
  const models = new Map(all.map((box) => [`${box.width} ${box.height}`, box]));
  const tiles = [...models.values()].map(alike).sort((one, other) => other.length - one.length)[0] ?? [];
  const columns = distinct(tiles.map(({ x, width }) => ({ start: x, end: x + width })));
  const rows = distinct(tiles.map(({ y, height }) => ({ start: y, end: y + height })));
  return tiles.length >= (columns.length * rows.length) / 3 ? latticeOf(columns, rows, area) : undefined;
}

/** Whether nearly every cell looks the same in its four quarters. One that is really several cells does not. */
export function hasPlainCells(lattice: Lattice, picture: Painting, area: Box): boolean {
  const { xs, ys, box } = lattice;
  const [across, down] = [Math.floor(box.width / xs.length / 5), Math.floor(box.height / ys.length / 5)];
  const quarters = [-across, across].flatMap((right) =>
    [-down, down].map((below) =>
      sampled(picture, area, { box, xs: xs.map((x) => x + right), ys: ys.map((y) => y + below) }),
    ),
  );
  const mixed = quarters[0]?.colours.filter((colour, cell) =>
    quarters.some(({ colours }) => colourDistance(colour, colours[cell] ?? 0) > 2 * CONTRAST),
  );
  return (mixed?.length ?? 0) <= 0.05 * xs.length * ys.length;
}

/** Stacks each run of one colour on the equal run in the row above. */
function rectanglesIn({ rows, columns, colours }: Painting): Box[] {
  const boxes: Box[] = [];
  let above = new Map<string, Box>();
  for (let y = 0; y < rows; y++) {
    const here = new Map<string, Box>();
    for (let x = 0, end = 0; x < columns; x = end) {
      const colour = colours[y * columns + x];
      while (end < columns && colours[y * columns + end] === colour) end++;
      if (end - x < SMALLEST_TILE) continue;
      const key = `${x} ${end} ${colour}`;
      const box = above.get(key) ?? { x, y, width: end - x, height: 0 };
      if (++box.height === SMALLEST_TILE) boxes.push(box);
      here.set(key, box);
    }
    above = here;
  }
  return boxes;
}

function distinct(bands: PixelBand[]): PixelBand[] {
  const sorted = bands.sort((one, other) => one.start - other.start);
  return sorted.filter((band, index) => band.start >= (sorted[index - 1]?.end ?? 0));
}
