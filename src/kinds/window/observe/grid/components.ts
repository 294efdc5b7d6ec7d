import { colourDistance, type Painting } from '../../../../life/painting.ts';
import type { Box, Widget } from '../driver/protocol.ts';
import { CONTRAST } from '../shades.ts';
import { type Lattice, latticeOf } from './lattice.ts';

const ORIGIN: Box = { x: 0, y: 0, width: 0, height: 0 };

/** A grid with a component for each cell. The driver lists those of its first row and its first column. */
export function gridFromComponents(controls: readonly Widget[]): Lattice | undefined {
  const boxes = controls.find(({ role }) => role === 'grid')?.children.flatMap(({ bounds }) => bounds ?? []) ?? [];
  const columns = boxes.filter(({ y }) => y === boxes[0]?.y).map(({ x, width }) => ({ start: x, end: x + width }));
  const rows = boxes.filter(({ x }) => x === boxes[0]?.x).map(({ y, height }) => ({ start: y, end: y + height }));
  return latticeOf(columns, rows, ORIGIN);
}

/** Moves the point that is read in each cell to where cells change, for a mark such as an O that spares the middle. */
export function atMarks(lattice: Lattice, [first, ...later]: readonly Painting[], area: Box): Lattice {
  const { xs, ys, box } = lattice;
  const changesAt = (across: number, down: number, contrast = 2 * CONTRAST): number => {
    const places = ys
      .slice(0, 30)
      .flatMap((y) => xs.map((x) => (y + down - area.y) * area.width + x + across - area.x));
    const differs = (at: number): boolean =>
      later.some(({ colours }) => colourDistance(colours[at] ?? 0, first?.colours[at] ?? 0) > contrast);
    return places.filter(differs).length;
  };
  const reach = Math.min(8, Math.floor(Math.min(box.width / xs.length, box.height / ys.length) / 3));
  const offsets = Array.from({ length: 2 * reach + 1 }, (_, index) => (index % 2 ? -(index + 1) / 2 : index / 2));
  if (changesAt(0, 0, CONTRAST / 2) > 0) return lattice;
  const shifts = offsets.flatMap((down) =>
    offsets.map((across) => ({ across, down, changes: changesAt(across, down) })),
  );
  const { across, down } = shifts.reduce((best, next) => (next.changes > best.changes ? next : best));
  return { xs: xs.map((x) => x + across), ys: ys.map((y) => y + down), box };
}
