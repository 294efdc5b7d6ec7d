import type { Part, RunRequest } from '../assignment/assignment.ts';
import { transposed } from '../life/grid.ts';
import type { World } from '../life/world.ts';

const EDGE_NAMES: Readonly<Record<World['edges'], string>> = {
  dead: 'dead edges',
  torus: 'wrapping edges',
  'dead-ring': 'a dead outer ring',
  'frozen-ring': 'a frozen outer ring',
};

/**
 * The same input as another reading understands it: taken in the other order, its pairs draw the mirrored board.
 * Applied twice, it gives the first request back.
 */
export function requestUnder<Kind extends RunRequest>(request: Kind, world: World, part: Part): Kind {
  return world.order === part.world.order
    ? request
    : { ...request, start: { ...request.start, grid: transposed(request.start.grid) } };
}

/** Names only what the accepted readings differ in. Undefined where there is just one. */
export function describeReading(world: World, { readings }: Part): string | undefined {
  const varies = (key: 'edges' | 'order'): boolean => readings.some((reading) => reading[key] !== world[key]);
  const words = [
    ...(varies('edges') ? [EDGE_NAMES[world.edges]] : []),
    ...(varies('order') ? [world.order === 'row-first' ? 'row first' : 'column first'] : []),
  ];
  return words.length > 0 ? words.join(', ') : undefined;
}
