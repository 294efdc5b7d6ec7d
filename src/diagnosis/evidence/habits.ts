import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import type { Size } from '../../life/grid.ts';
import { startUnder } from '../../life/ring.ts';
import type { Start, World } from '../../life/world.ts';
import type { Medium } from '../../model/geometry.ts';
import { crashOf } from './failures.ts';
import { leadingMedium, showsAnything } from './frames.ts';
import { mediaOf } from './predict.ts';

/** What a program is known to cope with and to show. A probe that strayed outside this would prove nothing. */
export interface Habits {
  readonly media: readonly Medium[];
  /** The cell types for which it showed boards, lowest first. */
  readonly types: readonly number[];
  /** A size that leaves room for every mistake to show. */
  readonly size: Size;
  readonly isSizeFixed: boolean;
  /** Whether it has to show every generation. */
  readonly showsAll: boolean;
  /** The numbers of generations that it can usefully be asked for, fewest first. */
  readonly lengths: readonly number[];
  /** A probe must be a board that may start under each. */
  readonly readings: readonly World[];
}

const ROOMY_SIDE = 14;
const LENGTHS = [1, 2, 3, 4];

export function habitsOf(shownRuns: readonly ShownRun[], world: World, readings: readonly World[] = [world]): Habits {
  const shown = shownRuns.filter(showsAnything);
  const showsAll = shownRuns.every(
    ({ request }) => request.keep.filter((turn) => turn > 0).length === request.generations,
  );
  const sizes = new Map(
    shownRuns.map(({ request: { start } }) => [`${start.grid.rows} ${start.grid.columns}`, start.grid]),
  );
  // Where many boards all have one size, the handout may well have promised it.
  const [common] = sizes.size === 1 && shownRuns.length > 2 ? sizes.values() : [];
  const fixed = world.size ?? common;
  const { rows, columns } = fixed ?? roomySize(shownRuns);
  return {
    media: mediaOf(shown),
    types: [...new Set(shown.map(({ request }) => request.start.cellType))].sort((one, other) => one - other),
    size: { rows, columns },
    isSizeFixed: world.size !== undefined,
    showsAll,
    lengths: showsAll ? LENGTHS : lengthsOf(shown),
    readings,
  };
}

/** A question in the program's own terms: it need show only what it would have to in a case. */
export function requestOf(
  start: Start,
  generations: number,
  { showsAll, readings = [] }: Pick<Habits, 'showsAll'> & Partial<Habits>,
): RunRequest {
  const keep = showsAll ? Array.from({ length: generations + 1 }, (_, generation) => generation) : [generations];
  return { name: 'probe', start: { ...start, grid: startUnder(start.grid, readings) }, generations, keep };
}

function roomySize(shownRuns: readonly ShownRun[]): Size {
  const worked = shownRuns.filter((shownRun) => !crashOf(shownRun)).map(({ request }) => request.start.grid);
  const largest = Math.max(...worked.map(({ rows, columns }) => Math.min(rows, columns)));
  const side = worked.length > 0 && worked.length < shownRuns.length ? Math.min(largest, ROOMY_SIDE) : ROOMY_SIDE;
  if (worked.some(({ rows, columns }) => columns > rows)) return { rows: side, columns: side + 1 };
  return { rows: worked.some(({ rows, columns }) => rows > columns) ? side + 1 : side, columns: side };
}

/** A program that shows whichever generation is last can be asked for any. Others show only the ones they were told. */
function lengthsOf(shown: readonly ShownRun[]): readonly number[] {
  const earlier = shown.flatMap((shownRun) =>
    shownRun[leadingMedium(shownRun)].frames
      .map(({ generation }) => generation)
      .filter((generation) => generation > 0 && generation < shownRun.request.generations),
  );
  const soonest = earlier.reduce((least, generation) => Math.min(least, generation), earlier[0] ?? 1);
  return soonest === 1 ? LENGTHS : [soonest];
}
