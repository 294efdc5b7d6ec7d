import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { history } from '../../life/board.ts';
import { type Grid, gridOf, valueAt } from '../../life/grid.ts';
import { lawsOf } from '../../life/world.ts';
import { modulo } from '../../model/border.ts';
import type { Place } from '../../result/schema.ts';
import type { Verdict } from '../../result/verdict.ts';
import type { Crash } from '../crash/find.ts';
import { crashOf } from '../evidence/failures.ts';
import { requestOf } from '../evidence/habits.ts';
import type { Inquiry } from '../inquiry.ts';
import { faultIn } from './counterexample.ts';
import { shrink } from './shrink.ts';
import { bySize } from './smallest.ts';

/** Each costs a run of the student's program. */
const MAX_SHRINKING_RUNS = 30;
const REACHES = [0, 1, 2];

/** With no model to shrink on: the smallest case that fails, made smaller still by asking the program. */
export async function smallestFailure(inquiry: Inquiry): Promise<ShownRun | undefined> {
  const { shownRuns, world, baselines } = inquiry;
  let smallest: { shownRun: ShownRun; fault: Verdict } | undefined;
  for (const shownRun of shownRuns.toSorted((one, other) => bySize(one.request, other.request))) {
    const fault = faultIn(inquiry, shownRun, world);
    if (fault?.comparison && (!smallest || fault.firstDifference)) smallest = { shownRun, fault };
    if (smallest?.fault.firstDifference) break;
  }
  if (!smallest || !inquiry.prober.isOpen) return smallest?.shownRun;
  const { reason, firstDifference } = smallest.fault;
  return shrunk(inquiry, smallest.shownRun, {
    guesses: firstDifference ? closeUps(smallest.shownRun.request, firstDifference, inquiry) : [],
    fails: (shownRun) => baselines.every((each) => faultIn(inquiry, shownRun, each.world)?.reason === reason),
  });
}

/** The smallest run that meets the condition of a crash, and does crash. */
export function smallestCrash(inquiry: Inquiry, { example, foresees }: Crash): Promise<ShownRun> {
  return shrunk(inquiry, example, { mayFail: foresees, fails: (shownRun) => crashOf(shownRun) !== undefined });
}

interface Failing {
  /** Tried first, until one fails. */
  readonly guesses?: readonly RunRequest[];
  /** Spares the runs that are known to be in vain. */
  readonly mayFail?: (request: RunRequest) => boolean;
  readonly fails: (shownRun: ShownRun) => boolean;
}

async function shrunk(
  { prober, habits }: Inquiry,
  failed: ShownRun,
  { guesses = [], mayFail, fails }: Failing,
): Promise<ShownRun> {
  const lastRun = prober.runs + MAX_SHRINKING_RUNS;
  const passed = new Set<string>();
  let latest = failed;
  const stillFails = async (request: RunRequest): Promise<boolean> => {
    const key = `${request.generations} ${request.start.grid.rows} ${request.start.grid.cells.join('')}`;
    if (passed.has(key) || mayFail?.(request) === false) return false;
    const shownRun = await prober.run(request);
    if (shownRun && fails(shownRun)) latest = shownRun;
    else passed.add(key);
    return latest === shownRun;
  };
  for (const request of guesses) if (await stillFails(request)) break;
  const { start, generations } = latest.request;
  await shrink(requestOf(start, generations, habits), stillFails, habits, () => prober.isOpen && prober.runs < lastRun);
  return latest;
}

/** Most faults need only the one step that first went wrong, and only the cells that can reach the wrong one. */
function closeUps({ start }: RunRequest, wrong: Place, { world, habits }: Inquiry): RunRequest[] {
  const { rows, columns } = start.grid;
  const apart = (one: number, other: number, length: number): number =>
    Math.min(modulo(one - other, length), modulo(other - one, length));
  const within = (reach: number, board: Grid, generations: number): RunRequest => {
    const grid = gridOf(board, (row, column) => {
      const distance = Math.max(apart(row, wrong.row, rows), apart(column, wrong.column, columns));
      return distance <= reach && valueAt(board, row, column);
    });
    return requestOf({ ...start, grid }, generations, habits);
  };
  const boards = history(start.grid, Math.max(0, wrong.generation - 1), lawsOf(world, start.cellType));
  const [before = start.grid, shortest = 1] = [boards.at(-1), habits.lengths[0]];
  return [
    ...REACHES.map((reach) => within(reach, before, shortest)),
    within(wrong.generation + 1, start.grid, Math.max(shortest, wrong.generation)),
    within(Number.POSITIVE_INFINITY, before, shortest),
  ];
}
