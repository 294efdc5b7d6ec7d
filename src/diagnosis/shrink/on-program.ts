import type { Trial } from '../../assignment/assignment.ts';
import type { Sighting } from '../../judge/shown.ts';
import { history } from '../../life/board.ts';
import { type Grid, gridOf, valueAt } from '../../life/grid.ts';
import { lawsOf } from '../../life/world.ts';
import { modulo } from '../../model/border.ts';
import type { Place } from '../../result/schema.ts';
import type { Verdict } from '../../result/verdict.ts';
import type { Crash } from '../crash/find.ts';
import { crashOf } from '../evidence/failures.ts';
import { trialOf } from '../evidence/habits.ts';
import type { Inquiry } from '../inquiry.ts';
import { faultIn } from './counterexample.ts';
import { shrink } from './shrink.ts';
import { bySize } from './smallest.ts';

/** Each costs a run of the student's program. */
const MAX_SHRINKING_RUNS = 30;
const REACHES = [0, 1, 2];

/** With no model to shrink on: the smallest case that fails, made smaller still by asking the program. */
export async function smallestFailure(inquiry: Inquiry): Promise<Sighting | undefined> {
  const { sightings, world, baselines } = inquiry;
  let smallest: { sighting: Sighting; fault: Verdict } | undefined;
  for (const sighting of sightings.toSorted((one, other) => bySize(one.trial, other.trial))) {
    const fault = faultIn(inquiry, sighting, world);
    if (fault?.comparison && (!smallest || fault.firstDifference)) smallest = { sighting, fault };
    if (smallest?.fault.firstDifference) break;
  }
  if (!smallest || !inquiry.prober.isOpen) return smallest?.sighting;
  const { reason, firstDifference } = smallest.fault;
  return shrunk(inquiry, smallest.sighting, {
    guesses: firstDifference ? closeUps(smallest.sighting.trial, firstDifference, inquiry) : [],
    fails: (sighting) => baselines.every((each) => faultIn(inquiry, sighting, each.world)?.reason === reason),
  });
}

/** The smallest run that meets the condition of a crash, and does crash. */
export function smallestCrash(inquiry: Inquiry, { example, foresees }: Crash): Promise<Sighting> {
  return shrunk(inquiry, example, { mayFail: foresees, fails: (sighting) => crashOf(sighting) !== undefined });
}

interface Failing {
  /** Tried first, until one fails. */
  readonly guesses?: readonly Trial[];
  /** Spares the runs that are known to be in vain. */
  readonly mayFail?: (trial: Trial) => boolean;
  readonly fails: (sighting: Sighting) => boolean;
}

async function shrunk(
  { prober, habits }: Inquiry,
  failed: Sighting,
  { guesses = [], mayFail, fails }: Failing,
): Promise<Sighting> {
  const lastRun = prober.runs + MAX_SHRINKING_RUNS;
  const passed = new Set<string>();
  let latest = failed;
  const stillFails = async (trial: Trial): Promise<boolean> => {
    const key = `${trial.generations} ${trial.start.grid.rows} ${trial.start.grid.cells.join('')}`;
    if (passed.has(key) || mayFail?.(trial) === false) return false;
    const sighting = await prober.run(trial);
    if (sighting && fails(sighting)) latest = sighting;
    else passed.add(key);
    return latest === sighting;
  };
  for (const trial of guesses) if (await stillFails(trial)) break;
  const { start, generations } = latest.trial;
  await shrink(trialOf(start, generations, habits), stillFails, habits, () => prober.isOpen && prober.runs < lastRun);
  return latest;
}

/** Most faults need only the one step that first went wrong, and only the cells that can reach the wrong one. */
function closeUps({ start }: Trial, wrong: Place, { world, habits }: Inquiry): Trial[] {
  const { rows, columns } = start.grid;
  const apart = (one: number, other: number, length: number): number =>
    Math.min(modulo(one - other, length), modulo(other - one, length));
  const within = (reach: number, board: Grid, generations: number): Trial => {
    const grid = gridOf(board, (row, column) => {
      const distance = Math.max(apart(row, wrong.row, rows), apart(column, wrong.column, columns));
      return distance <= reach && valueAt(board, row, column);
    });
    return trialOf({ ...start, grid }, generations, habits);
  };
  const boards = history(start.grid, Math.max(0, wrong.generation - 1), lawsOf(world, start.cellType));
  const [before = start.grid, shortest = 1] = [boards.at(-1), habits.lengths[0]];
  return [
    ...REACHES.map((reach) => within(reach, before, shortest)),
    within(wrong.generation + 1, start.grid, Math.max(shortest, wrong.generation)),
    within(Number.POSITIVE_INFINITY, before, shortest),
  ];
}
