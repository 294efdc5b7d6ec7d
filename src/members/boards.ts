import type { Part } from '../assignment/assignment.ts';
import { requiredCases } from '../assignment/promised.ts';
import { samplesFor } from '../assignment/samples.ts';
import { takesBoard } from '../assignment/settings/library.ts';
import type { Signature } from '../assignment/settings/signature.ts';
import { gridOf, population, randomGrid } from '../life/grid.ts';
import { startUnder } from '../life/ring.ts';
import type { Start } from '../life/world.ts';
import { seededRandom } from '../support/random.ts';

/** Groups of cells stand apart only on a sparse board. */
const DENSITIES = [0.12, 0.2, 0.3, 0.45, 0.65];
const MOST_FIXTURES = 4;
const MOST_CELLS = 64 * 64;
const OBLONG = { rows: 4, columns: 5 };

/** The boards whose answers any student may have, the simplest first. They have the sizes of the cases that are shown. */
export function publishedBoards(part: Part, signature: Signature): Start[] {
  const cases = part.cases.filter(({ hidden }) => !hidden);
  const shown = cases.length > 0 ? { ...part, cases } : part;
  const [first] = samplesFor(shown);
  const plain = [0, 1].map((cell) => ({ ...first, grid: gridOf(first.grid, () => cell) }));
  const fixtures = requiredCases({ ...part, cases })
    .map(({ start }) => start)
    .filter(({ grid }) => grid.cells.length <= MOST_CELLS)
    .slice(0, MOST_FIXTURES);
  const oblong = takesAnySize(part, signature) ? [{ ...first, grid: gridOf(OBLONG, () => 0) }] : [];
  return [...plain, ...oblong, ...fixtures, ...drawnBoards(shown, 'published')]
    .map((start) => ({ ...start, grid: startUnder(start.grid, part.readings) }))
    .sort(
      ({ grid: one }, { grid: other }) => one.cells.length - other.cells.length || population(one) - population(other),
    );
}

/** A function that is given both sizes and no board must tell them apart, even where every case is square. */
function takesAnySize({ settings, world }: Part, signature: Signature): boolean {
  const takes = (size: string): boolean => signature.parameters.some((word) => word.startsWith(size));
  return takes('rows') && takes('columns') && !takesBoard(signature) && !settings.object && !world.size;
}

/** The same seed gives the same boards. */
export function drawnBoards(part: Part, seed: string): Start[] {
  const samples = samplesFor(part);
  const random = seededRandom(`${seed}/members`);
  return DENSITIES.map((density, index) => {
    const { grid, cellType } = samples[index] ?? samples[0];
    return { grid: startUnder(randomGrid(grid, density, random), part.readings), cellType };
  });
}
