import { colourDistance, type Painting } from '../../../life/painting.ts';
import type { Palette } from '../../../life/phase.ts';
import { commonColours, type Meaning } from '../observe/shades.ts';

const MOST_COLOURS = 5;

/** A colour means what the nearest one of the handout does, so that a wrong shade costs only the check of colours. */
export function nearestMeaning([dead, born, died, alive]: Palette): Meaning {
  return (colour) => {
    const from = (...others: number[]): number => Math.min(...others.map((other) => colourDistance(colour, other)));
    return from(born, alive) < from(dead, died);
  };
}

/** Every way to divide the commonest colours into live and dead ones, for a program with a scheme of its own. */
export function otherMeanings(paintings: readonly Painting[]): Meaning[] {
  const colours = commonColours(paintings).slice(0, MOST_COLOURS);
  return Array.from({ length: Math.max(0, 2 ** colours.length - 2) }, (_, index) => {
    const living = colours.filter((_colour, place) => ((index + 1) >> place) & 1);
    return (colour) => living.includes(colour);
  });
}
