import { colourDistance, type Painting } from '../../../../life/painting.ts';
import type { Box } from '../driver/protocol.ts';
import { CONTRAST } from '../shades.ts';
import { type Lattice, latticeOf, type PixelBand } from './lattice.ts';

/** Clicks a point of the screen, and gives the picture of the area from before and from after. */
export type Clicker = (spot: Spot) => Promise<readonly [Painting, Painting]>;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

type Axis = 'x' | 'y';

/**
 * Finds a grid that shows nothing until it is clicked. One click gives the size of a mark, and one beside it the
 * distance from cell to cell. Further clicks then go on to each edge. Controls are not clicked.
 */
export async function gridFromClicks(
  click: Clicker,
  area: Box,
  controls: readonly Box[],
): Promise<Lattice | undefined> {
  const isIn = ({ x, y, width, height }: Box, spot: Spot): boolean =>
    spot.x >= x && spot.x < x + width && spot.y >= y && spot.y < y + height;
  const isFree = (spot: Spot): boolean => isIn(area, spot) && !controls.some((box) => isIn(box, spot));
  const shares = [0.45, 0.3, 0.6, 0.15];
  const spots = shares.map((share) => ({
    x: area.x + Math.round(share * area.width),
    y: area.y + Math.round(share * area.height),
  }));
  for (const spot of spots.filter(isFree)) {
    const pictures = await click(spot);
    const [across, down] = (['x', 'y'] as const).map((axis) =>
      nearest(marksOn(axis, spot, pictures, area, true), spot[axis]),
    );
    if (!across || !down) continue;
    const middle = { x: middleOf(across), y: middleOf(down) };
    const line = (axis: Axis, mark: PixelBand): Promise<PixelBand[]> =>
      bandsAlong(mark, async (place) => {
        const next = { ...middle, [axis]: Math.round(place) };
        const marks = async (): Promise<PixelBand[]> => marksOn(axis, middle, await click(next), area);
        // A click can be lost, and that must not pass for the edge of the grid.
        return isFree(next) ? marks().then((found) => (found.length > 0 ? found : marks())) : [];
      });
    return latticeOf(await line('x', across), await line('y', down), { ...area, x: 0, y: 0 });
  }
  return undefined;
}

async function bandsAlong(first: PixelBand, mark: (place: number) => Promise<PixelBand[]>): Promise<PixelBand[]> {
  const [origin, width] = [(first.start + first.end) / 2, first.end - first.start];
  const centreOf = ({ start, end }: PixelBand): number => (start + end) / 2;
  // The cell beside the first: a click in the gap between them toggles the first one instead.
  let pitch: number | undefined;
  for (let reach = 1; pitch === undefined && reach <= 1.5; reach += 0.25) {
    const [next] = (await mark(origin + reach * width)).filter(({ start }) => start > origin);
    pitch = next && centreOf(next) - origin;
  }
  // A mark that fills less than half of the distance may have been a cell apart.
  if (pitch === undefined || pitch > 1.8 * width) return [];
  const ends = [
    { cell: 0, place: origin, way: -1 },
    { cell: 1, place: origin + pitch, way: 1 },
  ];
  for (const end of ends) {
    // Each stride is short enough for the distance that is known so far. It doubles until it passes the edge.
    for (let [stride, hasMissed] = [1, false]; stride >= 1; ) {
      const target: number = end.place + end.way * stride * pitch;
      const found = nearest(await mark(target), target);
      const isHit = found !== undefined && Math.abs(centreOf(found) - target) < pitch / 2;
      if (isHit) Object.assign(end, { cell: end.cell + end.way * stride, place: centreOf(found) });
      const [low, high] = ends;
      if (low && high) pitch = (high.place - low.place) / (high.cell - low.cell);
      hasMissed ||= !isHit;
      stride = isHit ? (hasMissed ? stride : Math.min(2 * stride, Math.max(1, Math.abs(end.cell)))) : stride >> 1;
    }
  }
  const [{ cell: low = 0, place = 0 } = {}, { cell: high = 0 } = {}] = ends;
  const step = pitch;
  const edge = (index: number): number => Math.round(place + (index - 0.5) * step);
  return Array.from({ length: high - low + 1 }, (_, index) => ({ start: edge(index), end: edge(index + 1) }));
}

/** The stretches that changed on the line through a spot. With `isWide`, the lines near it count too. */
function marksOn(
  axis: Axis,
  spot: Spot,
  [before, after]: readonly [Painting, Painting],
  area: Box,
  isWide = false,
): PixelBand[] {
  const [length, breadth] = axis === 'x' ? [area.width, area.height] : [area.height, area.width];
  const line = axis === 'x' ? spot.y - area.y : spot.x - area.x;
  const reach = isWide ? 40 : 0;
  const bands: { start: number; end: number }[] = [];
  for (let along = 0; along < length; along++) {
    let hasChanged = false;
    for (let beside = Math.max(0, line - reach); beside <= Math.min(breadth - 1, line + reach); beside++) {
      const at = axis === 'x' ? beside * area.width + along : along * area.width + beside;
      hasChanged ||= colourDistance(before.colours[at] ?? 0, after.colours[at] ?? 0) > CONTRAST;
    }
    const [open, place] = [bands.at(-1), area[axis] + along];
    if (hasChanged && open?.end === place) open.end++;
    else if (hasChanged) bands.push({ start: place, end: place + 1 });
  }
  return bands;
}

function middleOf({ start, end }: PixelBand): number {
  return (start + end) >> 1;
}

function nearest(bands: readonly PixelBand[], place: number): PixelBand | undefined {
  return bands.toSorted((one, other) => Math.abs(middleOf(one) - place) - Math.abs(middleOf(other) - place))[0];
}
