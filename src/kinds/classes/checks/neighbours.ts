import type { CellClass } from '../../../life/cell.ts';
import type { Edges } from '../../../life/neighbourhood.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import { listed } from '../../../support/words.ts';
import type { CellFacts, Seen } from '../observe/facts.ts';
import { rule } from './ruling.ts';

type Place = readonly [x: number, y: number, size: number];

/** Every cell of one board, the middle first; then the far side of a larger one, in case a size is written in. */
export const PLACES: readonly Place[] = [
  [2, 2, 5],
  ...Array.from({ length: 25 }, (_, index): Place => [Math.floor(index / 5), index % 5, 5]),
  [4, 5, 8],
  [7, 3, 8],
  [3, 7, 8],
  [7, 7, 8],
];

/** The order of the points is free. So is which number comes first, unless the student's own names settle it. */
export function judgeNeighbours(
  seen: Seen<CellFacts<'neighbours'>>,
  name: string,
  Kind: CellClass,
  acceptedEdges: readonly Edges[],
): Ruling {
  const stoppedAt = seen.value && seen.failure && PLACES[seen.value.answers.length];
  if (stoppedAt && seen.failure?.reason === 'crashed') {
    return { ...seen.failure, message: `${callOf(name, stoppedAt)}: ${seen.failure.message}` };
  }
  return rule(seen, ({ answers, axesNamed }) => {
    const faults = acceptedEdges.flatMap((edges) =>
      (axesNamed ? [false] : [false, true]).map((swapped) => {
        const points = answers.map((answer) => answer.map(([x, y]) => (swapped ? `(${y},${x})` : `(${x},${y})`)));
        return PLACES.flatMap((place, index) => faultAt(name, place, points[index] ?? [], Kind, edges) ?? []);
      }),
    );
    const [first] = faults.reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
    return first ?? { message: `${name}.getNeighbors is right in the middle, on each edge and in each corner.` };
  });
}

function faultAt(
  name: string,
  place: Place,
  found: readonly string[],
  Kind: CellClass,
  edges: Edges,
): Ruling | undefined {
  const expected = new Kind().getNeighbors(...place, edges).map(String);
  const lacking = expected.filter((point) => !found.includes(point));
  const extra = [...new Set(found.filter((point) => !expected.includes(point)))];
  const repeated = expected.filter((point) => found.indexOf(point) !== found.lastIndexOf(point));
  const faults = [
    lacking.length > 0 && `leaves out ${listed(lacking)}`,
    extra.length > 0 && `should not include ${listed(extra.slice(0, 8), 'or')}`,
    repeated.length > 0 && `repeats ${listed(repeated)}`,
  ].filter(Boolean);
  if (faults.length === 0) return undefined;
  return wrong(
    `${callOf(name, place)}, ${whereIs(place)}, ${faults.join(', and ')}.`,
    `expected: ${expected.join(' ')}\nyours:    ${found.join(' ') || 'no points'}`,
  );
}

function callOf(name: string, place: Place): string {
  return `${name}.getNeighbors(${place.join(', ')})`;
}

function whereIs([x, y, size]: Place): string {
  const sides = [x, y].filter((coordinate) => coordinate === 0 || coordinate === size - 1).length;
  return ['in the middle', 'on an edge', 'in a corner'][sides] ?? '';
}
