import { emptyGrid, type Grid } from '../../../life/grid.ts';
import { colourDistance, type Painting } from '../../../life/painting.ts';

/** Less than this is a shadow or a highlight, not another state. */
export const CONTRAST = 48;
const RARE_SHARE = 0.003;

/** Which colours stand for a live cell. */
export type Meaning = (colour: number) => boolean;

export function statesIn(painting: Painting, isAlive: Meaning): Grid {
  const grid = emptyGrid(painting);
  const known = new Map<number, number>();
  painting.colours.forEach((colour, index) => {
    const state = known.get(colour) ?? Number(isAlive(colour));
    known.set(colour, state);
    grid.cells[index] = state;
  });
  return grid;
}

/** A cell is in the state whose colour is nearer to its own. Without a live colour, the opposite of the dead one serves. */
export function nearerOf({ dead, alive = ~dead }: { dead: number; alive: number | undefined }): Meaning {
  return (colour) => colourDistance(colour, alive) < colourDistance(colour, dead);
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
