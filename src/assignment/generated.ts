import { type Grid, gridOf, randomGrid, type Size } from '../life/grid.ts';
import { type Random, randomInteger, seededRandom } from '../support/random.ts';
import { type Case, isModelled, type PartOutline } from './assignment.ts';
import { keptGenerations } from './settings/cases.ts';
import { parseSize } from './settings/world.ts';

const DENSITY = 0.4;
const PATCH_SIDE = 24;

/** Boards that nobody can have stored the answers to. The same seed gives the same boards. */
export function generatedCases(part: PartOutline, seed: string): Case[] {
  const { count, generations = part.settings.generations } = part.settings.generated;
  const types = [...part.world.cells.keys()];
  const kept = keptGenerations(part.settings.keep, generations);
  return Array.from({ length: isModelled(part) ? count : 0 }, (_, index) => {
    const name = `generated_${index + 1}`;
    const random = seededRandom(`${seed}/${name}`);
    const grid = soup(part.world.size ?? drawSize(part, random), random);
    const start = { grid, cellType: types[index % types.length] ?? 0 };
    return { name, start, generations, keep: kept.length > 0 ? kept : [generations] };
  });
}

function drawSize({ settings: { generated } }: PartOutline, random: Random): Size {
  const [smallest, largest] = [parseSize(generated.smallest), parseSize(generated.largest)];
  if (!smallest || !largest) throw new RangeError('The sizes of generated cases were not checked.');
  const rows = randomInteger(random, smallest.rows, largest.rows);
  const isSquare = smallest.rows === smallest.columns && largest.rows === largest.columns;
  return { rows, columns: isSquare ? rows : randomInteger(random, smallest.columns, largest.columns) };
}

/** A large board gets patches of soup, over its corners, edges and inside, which keeps its result small. */
function soup(size: Size, random: Random): Grid {
  if (Math.max(size.rows, size.columns) <= 3 * PATCH_SIDE) return randomGrid(size, DENSITY, random);
  const bands = (side: number): ((at: number) => boolean) => {
    const inner = randomInteger(random, 0, side - 1);
    return (at) => at < PATCH_SIDE / 2 || at >= side - PATCH_SIDE / 2 || Math.abs(at - inner) < PATCH_SIDE / 2;
  };
  const [inRows, inColumns] = [bands(size.rows), bands(size.columns)];
  return gridOf(size, (row, column) => inRows(row) && inColumns(column) && random() < DENSITY);
}
