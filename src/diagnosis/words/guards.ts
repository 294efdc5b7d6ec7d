import { CENTRE, type Guard, type Region } from '../../model/model.ts';
import { REGIONS, sidesOf } from '../../model/regions.ts';
import { listed } from '../../support/words.ts';
import { PLACE_NAMES } from './neighbours.ts';
import type { Wording } from './wording.ts';

export const LINES = { top: 'row 0', bottom: 'the last row', left: 'column 0', right: 'the last column' } as const;
const NEXT_LINES = {
  top: 'row 1',
  bottom: 'the last row but one',
  left: 'column 1',
  right: 'the last column but one',
} as const;

const DOES: Readonly<Record<Guard['does'], readonly [how: string, lookFor: string]>> = {
  skips: ['not counted', 'the check on that one neighbour, or the branch for that part of the board'],
  doubles: ['counted twice', 'a wrong sign in the branch for that part of the board'],
  wraps: ['read from the opposite side', 'a neighbour that has no check, so that its index is −1'],
};

export function guardWordings(guards: readonly Guard[], why: string): Wording[] {
  return REGIONS.flatMap((region) =>
    Object.entries(DOES).flatMap(([does, [how, lookFor]]) => {
      const places = guards.flatMap((each) => (each.region === region && each.does === does ? each.place : [])).sort();
      if (places.length === 0) return [];
      const names = places.flatMap((place) => (place === CENTRE ? [] : (PLACE_NAMES[place] ?? [])));
      const clauses = [
        ...(names.length > 0
          ? [`the ${listed(names)} ${names.length > 1 ? 'neighbours are' : 'neighbour is'} ${how}`]
          : []),
        ...(places.includes(CENTRE) ? ['a live cell counts itself'] : []),
      ];
      const sides = sidesOf(region);
      return {
        key: `${does}:${region}:${places.join('')}`,
        label: `miscounts at the ${sides.join(' ')} ${sides.length > 1 ? 'corner' : 'edge'}`,
        message: `In ${nameOf(region)}, ${clauses.join(', and ')}.`,
        why,
        lookFor,
      };
    }),
  );
}

function nameOf(region: Region): string {
  const [side = 'top', other] = sidesOf(region);
  if (other) return `the ${side} ${other} corner`;
  if (region.endsWith('next')) return NEXT_LINES[side];
  return region.endsWith('between') ? `${LINES[side]}, between the corners` : LINES[side];
}
