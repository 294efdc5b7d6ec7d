import { type Grid, gridOf, randomGrid, type Size } from '../life/grid.ts';
import { startUnder } from '../life/ring.ts';
import { type Random, randomInteger, seededRandom } from '../support/random.ts';
import { type Case, isModelled, type Part } from './assignment.ts';
import { PROPORTIONS, type Proportion, proportionOf, requiredCases } from './promised.ts';
import { keptGenerations, USUAL_SIDES } from './settings/cases.ts';
import { parseSize } from './settings/world.ts';

const DENSITY = 0.4;
const PATCH_SIDE = 24;

/** A shape that the fixtures have. A large one comes with the fixture that shows how much may be asked. */
interface Shape {
  readonly proportion: Proportion;
  readonly large?: Case;
}

/** Boards that nobody can have stored the answers to. The same seed gives the same boards. */
export function generatedCases(part: Part, seed: string): Case[] {
  const { count, generations = part.settings.generations } = part.settings.generated;
  const types = [...part.world.cells.keys()];
  const kept = keptGenerations(part.settings.keep, generations);
  const usual = { generations, keep: kept.length > 0 ? kept : [generations] };
  const shapes = shapesOf(part);
  return Array.from({ length: isModelled(part) ? count : 0 }, (_, index) => {
    const name = `generated_${index + 1}`;
    const random = seededRandom(`${seed}/${name}`);
    const { proportion, large } = shapes[index % shapes.length] ?? {};
    const grid = soup(part.world.size ?? large?.start.grid ?? drawSize(part, proportion, random), random);
    const start = { grid: startUnder(grid, part.readings), cellType: types[index % types.length] ?? 0 };
    // A longer run on a large board than its fixture has could take a right program past a limit.
    const length = large && (large.generations < generations || large.keep.length < usual.keep.length) ? large : usual;
    return { name, start, generations: length.generations, keep: length.keep };
  });
}

/** The most telling first, since there may be few boards. There are none where the settings give the sizes. */
function shapesOf(part: Part): Shape[] {
  const { smallest, largest } = part.settings.generated;
  if (part.world.size || smallest !== undefined || largest !== undefined) return [];
  const cases = requiredCases(part).sort((one, other) => other.start.grid.cells.length - one.start.grid.cells.length);
  const isLarge = ({ start: { grid } }: Case): boolean => Math.max(grid.rows, grid.columns) > USUAL_SIDES.largest;
  const byProportion = PROPORTIONS.map((proportion): Shape[] => {
    const own = cases.filter(({ start }) => proportionOf(start.grid) === proportion);
    const large = own.find((each) => isLarge(each) && !each.hidden) ?? own.find(isLarge);
    return [...(large ? [{ proportion, large }] : []), ...(own.every(isLarge) ? [] : [{ proportion }])];
  });
  return [0, 1].flatMap((rank) => byProportion.flatMap((shapes) => shapes[rank] ?? []));
}

function drawSize({ settings: { generated } }: Part, proportion: Proportion | undefined, random: Random): Size {
  if (proportion === 'wide' || proportion === 'tall') {
    const short = randomInteger(random, USUAL_SIDES.smallest, USUAL_SIDES.largest - 2);
    const long = randomInteger(random, short + 2, USUAL_SIDES.largest);
    return proportion === 'wide' ? { rows: short, columns: long } : { rows: long, columns: short };
  }
  const smallest = parseSize(generated.smallest ?? USUAL_SIDES.smallest);
  const largest = parseSize(generated.largest ?? USUAL_SIDES.largest);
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
