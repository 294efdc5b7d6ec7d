import { randomGrid, sizeName } from '../life/grid.ts';
import { startUnder } from '../life/ring.ts';
import type { Start } from '../life/world.ts';
import { seededRandom } from '../support/random.ts';
import type { Part, RunRequest } from './assignment.ts';
import { requiredCases } from './promised.ts';

const DENSITIES = [0.45, 0.3, 0.6, 0.4, 0.5, 0.75];
const COMFORTABLE_CELLS = 64 * 64;

/**
 * Dense boards on which to try members. They have the sizes and cell types of the assignment's required cases, so that
 * nothing is asked which the handout does not promise, and they are the same for every student.
 */
export function samplesFor(part: Part): [Start, ...Start[]] {
  const { world } = part;
  const required = requiredCases(part);
  const cases = required.length > 0 ? required : part.cases;
  const area = ({ grid }: Start): number => grid.rows * grid.columns;
  const starts = cases.map(({ start }) => start).sort((one, other) => area(other) - area(one));
  const comfortable = starts.filter((start) => area(start) <= COMFORTABLE_CELLS);
  const pool = comfortable.length > 0 ? comfortable : starts.slice(-1);
  const shapes = [...new Map(pool.map((start) => [`${sizeName(start.grid)} ${start.cellType}`, start])).values()];
  const random = seededRandom('members');
  const sample = (index: number): Start => {
    const shape = shapes[index % shapes.length];
    const size = shape?.grid ?? world.size ?? { rows: 8, columns: 8 };
    return {
      grid: startUnder(randomGrid(size, DENSITIES[index] ?? 0.5, random), part.readings),
      cellType: shape?.cellType ?? [...world.cells.keys()][0] ?? 0,
    };
  };
  return [sample(0), ...DENSITIES.slice(1).map((_, index) => sample(index + 1))];
}

export function requestOn(start: Start, generations = 0): RunRequest {
  return { name: 'sample', start, generations, keep: [generations] };
}
