import { colourDistance, type Meaning, type Painting } from '../../../life/painting.ts';
import type { Palette } from '../../../life/phase.ts';

/** Less than this is a shadow or a highlight, not another state. */
export const CONTRAST = 48;
const RARE_SHARE = 0.003;

/** A cell is in the state whose colour is nearer to its own. Without a live colour, the opposite of the dead one serves. */
export function nearerOf({ dead, alive = ~dead }: { dead: number; alive: number | undefined }): Meaning {
  return (colour) => colourDistance(colour, alive) < colourDistance(colour, dead);
}

/** A colour means what the nearest one of the handout does, so that a wrong shade costs only the check of colours. */
export function nearestMeaning([dead, born, died, alive]: Palette): Meaning {
  return (colour) => {
    const from = (...others: number[]): number => Math.min(...others.map((other) => colourDistance(colour, other)));
    return from(born, alive) < from(dead, died);
  };
}

/**
 * Gives the few cells that something has tinted, such as the glow of a focused button next to the canvas, the common
 * colour that they are near.
 */
export function withoutTints(painting: Painting): Painting {
  const counts = countColours([painting]);
  const common = [...counts.keys()].filter(
    (colour) => (counts.get(colour) ?? 0) > RARE_SHARE * painting.colours.length,
  );
  const untinted = (colour: number): number =>
    common.includes(colour) ? colour : (common.find((other) => colourDistance(colour, other) <= CONTRAST) ?? colour);
  if ([...counts.keys()].every((colour) => untinted(colour) === colour)) return painting;
  return { ...painting, colours: painting.colours.map(untinted) };
}

/** The colours in some paintings, the commonest first. */
export function commonColours(paintings: readonly Painting[]): number[] {
  return [...countColours(paintings)].sort(([, one], [, other]) => other - one).map(([colour]) => colour);
}

function countColours(paintings: readonly Painting[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { colours } of paintings) {
    for (let start = 0, end = 0; start < colours.length; start = end) {
      const colour = colours[start] ?? 0;
      while (colours[end] === colour) end++;
      counts.set(colour, (counts.get(colour) ?? 0) + end - start);
    }
  }
  return counts;
}
