import type { Size } from '../life/grid.ts';
import { CENTRE, type Guard, type Region, SIDES, type SideName } from './model.ts';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
const PLACES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** The places of the 3×3 block that lie towards each side. */
const TOWARDS: Readonly<Record<SideName, readonly number[]>> = {
  top: [0, 1, 2],
  bottom: [6, 7, 8],
  left: [0, 3, 6],
  right: [2, 5, 8],
};

export const REGIONS: readonly Region[] = [
  ...SIDES.flatMap((side) => [side, `${side}-next`, `${side}-between`] as const),
  ...CORNERS,
];

export function sidesOf(region: Region): SideName[] {
  return SIDES.filter((side) => region.includes(side));
}

export function liesIn(region: Region, { rows, columns }: Size, row: number, column: number): boolean {
  const depths = { top: row, bottom: rows - 1 - row, left: column, right: columns - 1 - column };
  if (region.endsWith('between') && SIDES.filter((side) => depths[side] === 0).length > 1) return false;
  return sidesOf(region).every((side) => depths[side] === Number(region.endsWith('next')));
}

/** What can go wrong with one neighbour in a region. One line in, only a check that is too strict can. */
export function guardsIn(region: Region): Guard[] {
  const outward = sidesOf(region).flatMap((side) => TOWARDS[side]);
  if (region.endsWith('next')) return outward.map((place) => ({ region, place, does: 'skips' }));
  return PLACES.flatMap((place) => {
    const inside = place === CENTRE ? (['doubles'] as const) : (['skips', 'doubles'] as const);
    return (outward.includes(place) ? (['wraps', 'skips'] as const) : inside).map((does) => ({ region, place, does }));
  });
}
