import type { Size } from '../../../../life/grid.ts';
import { colourDistance, type Painting } from '../../../../life/painting.ts';
import type { Box } from '../driver/protocol.ts';
import { CONTRAST } from '../shades.ts';
import { type Lattice, latticeOf, type PixelBand, sizeOf } from './lattice.ts';

const MOST_PICTURES = 9;

/** For each pixel, a bit for each later picture in which it differs from the first. */
interface Mask {
  readonly bits: Uint8Array;
  readonly width: number;
}

/**
 * Finds a grid from pictures of `area` with different random boards in it. Whatever does not change is left out:
 * margins, borders and grid lines. The pixels of one cell change together, and those of its neighbour do not.
 * `ignored` are controls, whose text may change too.
 */
export function gridFromChanges(
  pictures: readonly Painting[],
  area: Box,
  ignored: readonly Box[],
): Lattice | undefined {
  const mask = maskOf(pictures, area, ignored);
  const span = (bands: readonly PixelBand[]): PixelBand => ({
    start: bands[0]?.start ?? 0,
    end: bands.at(-1)?.end ?? 0,
  });
  const [allColumns, allRows] = [area.width, area.height].map((end) => ({ start: 0, end })) as [PixelBand, PixelBand];
  const roughRows = bandsOf(mask, 'rows', allRows, allColumns);
  const columns = bandsOf(mask, 'columns', allColumns, span(roughRows));
  return latticeOf(columns, bandsOf(mask, 'rows', allRows, span(columns)), area);
}

/** Divides the box round all that changes evenly, for a board of known size that is too sparse to show each line. */
export function gridOfSize(
  size: Size,
  pictures: readonly Painting[],
  area: Box,
  ignored: readonly Box[],
): Lattice | undefined {
  const { bits, width } = maskOf(pictures, area, ignored);
  const [columns, rows] = [new Uint8Array(width), new Uint8Array(area.height)];
  bits.forEach((byte, at) => {
    if (byte) [columns[at % width], rows[Math.floor(at / width)]] = [1, 1];
  });
  const divided = (lines: Uint8Array, count: number): PixelBand[] => {
    const [start, end] = [lines.indexOf(1), lines.lastIndexOf(1) + 1];
    const edge = (index: number): number => Math.round(start + (index * (end - start)) / count);
    const length = end - start < 2 * count ? 0 : count;
    return Array.from({ length }, (_, index) => ({ start: edge(index), end: edge(index + 1) }));
  };
  return latticeOf(divided(columns, size.columns), divided(rows, size.rows), area);
}

/** Whether nothing changes outside a grid. In sparse boards, lines that stay empty can cut the true one short. */
export function holdsAllChanges(
  lattice: Lattice,
  pictures: readonly Painting[],
  area: Box,
  ignored: readonly Box[],
): boolean {
  const { box, xs, ys } = lattice;
  const all = gridOfSize(sizeOf(lattice), pictures, area, ignored)?.box ?? box;
  return all.width - box.width < box.width / xs.length / 2 && all.height - box.height < box.height / ys.length / 2;
}

function maskOf([first, ...later]: readonly Painting[], area: Box, ignored: readonly Box[]): Mask {
  const bits = new Uint8Array(area.width * area.height);
  later.slice(0, MOST_PICTURES - 1).forEach(({ colours }, place) => {
    for (let index = 0; index < bits.length; index++) {
      const [was, is] = [first?.colours[index] ?? 0, colours[index] ?? 0];
      if (was !== is && colourDistance(was, is) > CONTRAST) bits[index] = (bits[index] ?? 0) | (1 << place);
    }
  });
  for (const { x, y, width, height } of ignored) {
    const [left, right] = [Math.max(0, x - area.x), Math.min(area.width, x + width - area.x)];
    for (let row = Math.max(0, y - area.y); row < y + height - area.y && left < right; row++) {
      bits.fill(0, row * area.width + left, row * area.width + right);
    }
  }
  return { bits, width: area.width };
}

const ONES = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

/** Cuts lines of pixels into cells, looking only at their part within `across`. */
function bandsOf({ bits, width }: Mask, axis: 'rows' | 'columns', along: PixelBand, across: PixelBand): PixelBand[] {
  const [lineStep, pixelStep] = axis === 'rows' ? [width, 1] : [1, width];
  const lines = Array.from({ length: along.end }, (_, line) => {
    let novelty = 0;
    const counts = new Uint16Array(256);
    for (let pixel = across.start; pixel < across.end; pixel++) {
      const at = line * lineStep + pixel * pixelStep;
      const byte = bits[at] ?? 0;
      counts[byte] = (counts[byte] ?? 0) + 1;
      novelty += ONES[byte ^ (line > 0 ? (bits[at - lineStep] ?? 0) : 0)] ?? 0;
    }
    return { novelty, ...weighed(counts) };
  });
  const heaviest = Math.max(0, ...lines.map(({ weight }) => weight));
  const bands: { start: number; end: number }[] = [];
  lines.forEach(({ weight, variety, novelty }, line) => {
    if (weight <= heaviest / 12) return;
    const open = bands.at(-1);
    if (open?.end === line && novelty <= Math.min(weight / 8, variety / 2)) open.end++;
    else bands.push({ start: line, end: line + 1 });
  });
  return longestRegularRun(bands);
}

/** How much of a line changes, and how much of that changes otherwise than most of it does. */
function weighed(counts: Uint16Array): { weight: number; variety: number } {
  const pixelsWith = (mask: number): number =>
    counts.reduce((sum, count, byte) => (byte & mask ? sum + count : sum), 0);
  const changing = pixelsWith(0xff);
  let [weight, variety] = [0, 0];
  for (let place = 0; place < MOST_PICTURES - 1; place++) {
    const changed = pixelsWith(1 << place);
    weight += changed;
    variety += Math.min(changed, changing - changed);
  }
  return { weight, variety };
}

/** Drops slivers, such as the blurred edge of a cell, and whatever stands apart, such as a painted counter. */
function longestRegularRun(bands: readonly PixelBand[]): PixelBand[] {
  const widths = bands.flatMap(({ start, end }) => Array<number>(end - start).fill(end - start)).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1] ?? 0;
  const runs: PixelBand[][] = [];
  for (const band of bands.filter(({ start, end }) => end - start >= usual / 2)) {
    const run = runs.at(-1);
    if (run && band.start - (run.at(-1)?.end ?? 0) <= Math.max(2, usual)) run.push(band);
    else runs.push([band]);
  }
  return runs.sort((one, other) => other.length - one.length)[0] ?? [];
}
