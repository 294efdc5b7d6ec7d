import type { RunRequest } from '../../assignment/assignment.ts';
import { type Grid, population, randomGrid, type Size } from '../../life/grid.ts';
import { hasRing } from '../../life/ring.ts';
import type { Random } from '../../support/random.ts';
import { type Habits, requestOf } from '../evidence/habits.ts';
import { centred, enlarged, stamped, standInFor } from '../probe/boards.ts';
import { SMALLEST_SIDE, shrink } from './shrink.ts';

type Shows = (request: RunRequest) => boolean;

const DENSITIES = [0.3, 0.5, 0.2, 0.7, 0.4, 0.9];
const PATCH: Size = { rows: 6, columns: 6 };
const SIDES_TRIED = [4, 5, 7];
const BOARDS_SHRUNK = 5;
/** Three in a row across the middle: the pattern that every student knows. */
const BLINKER_BITS = 0b000_111_000;
/** The first row and column of a small pattern: inside the first and the last corner, and across the edges. */
const CORNER_PLACES = [0, -SMALLEST_SIDE, -1, -2];

/**
 * The smallest request that shows a difference between models, trying the cell types in order. It has the fewest live
 * cells there are where a 3×3 pattern will do; otherwise it is the best of several random boards, each shrunk.
 */
export async function smallestRequest(shows: Shows, habits: Habits, random: Random): Promise<RunRequest | undefined> {
  const size = standInFor(habits.size);
  for (const cellType of habits.types) {
    const request = await smallestOfType(cellType, shows, { ...habits, size }, random);
    if (!request) continue;
    if (!habits.isSizeFixed) return request;
    const full = { ...request, start: { cellType, grid: enlarged(request.start.grid, habits.size) } };
    if (shows(full)) return full;
  }
  return undefined;
}

export function bySize(one: RunRequest, other: RunRequest): number {
  const [first, second] = [one.start.grid, other.start.grid];
  return (
    first.cells.length - second.cells.length ||
    one.generations - other.generations ||
    population(first) - population(second)
  );
}

async function smallestOfType(
  cellType: number,
  shows: Shows,
  habits: Habits,
  random: Random,
): Promise<RunRequest | undefined> {
  const found: RunRequest[] = [];
  for (const grid of scatteredBoards(habits, random)) {
    const request = requestOf({ grid, cellType }, habits.lengths.at(-1) ?? 1, habits);
    if (!shows(request)) continue;
    const tiny = found.length === 0 && firstTinyRequest(cellType, shows, habits);
    if (tiny) return tiny;
    if (found.push(await shrink(request, shows, habits)) >= BOARDS_SHRUNK) break;
  }
  return found.sort(bySize)[0];
}

/** Small random boards; or, where the size is fixed, small random patches in the middle and across the corners. */
function* scatteredBoards({ isSizeFixed, size }: Habits, random: Random): Generator<Grid> {
  for (const side of SIDES_TRIED) {
    for (const density of DENSITIES) {
      if (!isSizeFixed) yield randomGrid({ rows: side, columns: side }, density, random);
      else yield centred(size, randomGrid(PATCH, density, random));
      if (isSizeFixed) yield stamped(size, randomGrid(PATCH, density, random), -PATCH.rows / 2, -PATCH.columns / 2);
    }
  }
}

function firstTinyRequest(cellType: number, shows: Shows, habits: Habits): RunRequest | undefined {
  const { size, isSizeFixed, lengths } = habits;
  const side = SMALLEST_SIDE + 2;
  // Inside a ring, the pattern has room to do something.
  const alone = (pattern: Grid): Grid[] =>
    habits.readings.some(({ edges }) => hasRing(edges))
      ? [pattern, centred({ rows: side, columns: side }, pattern)]
      : [pattern];
  const boardsWith = (pattern: Grid): Grid[] =>
    isSizeFixed
      ? [centred(size, pattern), ...CORNER_PLACES.map((at) => stamped(size, pattern, at, at))]
      : alone(pattern);
  for (const length of lengths.slice(0, 2)) {
    for (const pattern of tinyPatterns()) {
      const request = boardsWith(pattern)
        .map((grid) => requestOf({ grid, cellType }, length, habits))
        .find(shows);
      if (request) return request;
    }
  }
  return undefined;
}

/** Every 3×3 pattern, fewest live cells first. The empty one is last, as it shows a learner least. */
function* tinyPatterns(): Generator<Grid> {
  const places = SMALLEST_SIDE ** 2;
  const patternOf = (bits: number): Grid => ({
    rows: SMALLEST_SIDE,
    columns: SMALLEST_SIDE,
    cells: new Uint8Array(places).map((_, place) => (bits >> place) & 1),
  });
  for (let live = 1; live <= places; live++) {
    if (live === onesIn(BLINKER_BITS)) yield patternOf(BLINKER_BITS);
    for (let bits = 1; bits < 2 ** places; bits++) if (onesIn(bits) === live) yield patternOf(bits);
  }
  yield patternOf(0);
}

function onesIn(bits: number): number {
  return bits && (bits & 1) + onesIn(bits >> 1);
}
