import type { Part } from '../assignment/assignment.ts';
import { paletteOf } from '../assignment/settings/boards.ts';
import { Phase } from '../life/phase.ts';
import type { World } from '../life/world.ts';
import { withPart } from '../model/edits.ts';
import { intendedModel } from '../model/intended.ts';
import type { Model } from '../model/model.ts';

/** One accepted reading of the assignment, as a model. Mistakes are differences from it. */
export interface Baseline {
  readonly world: World;
  readonly model: Model;
  /** The colours accepted for the live cells of generation 0. */
  readonly startColours: readonly number[];
  /** Whether the assignment accepts a board that ends and one that wraps alike. */
  readonly acceptsEitherEdge: boolean;
}

/** Every accepted reading, starting with `world`, for boards as `world` means them. */
export function baselinesOf(part: Part, world: World): [Baseline, ...Baseline[]] {
  const { picture } = part.settings;
  const palette = paletteOf(picture);
  const startColours = picture.startsAs.map((name) => palette[name === 'born' ? Phase.BORN : Phase.ALIVE]);
  const baselineOf = (reading: World): Baseline => ({
    world: reading,
    model: withPart('placement', { swapped: reading.order !== world.order })(intendedModel(reading, palette)),
    startColours,
    acceptsEitherEdge: ['dead', 'torus'].every((each) => part.readings.some(({ edges }) => edges === each)),
  });
  const others = part.readings.filter(({ edges, order }) => edges !== world.edges || order !== world.order);
  return [baselineOf(world), ...others.map(baselineOf)];
}
