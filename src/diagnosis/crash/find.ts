import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { history } from '../../life/board.ts';
import { type Grid, transposed } from '../../life/grid.ts';
import { lawsOf, type World } from '../../life/world.ts';
import { errorKindOf } from '../../result/error-kind.ts';
import { crashOf, failuresOf } from '../evidence/failures.ts';
import { boardCount, showsAnything } from '../evidence/frames.ts';
import { requestOf } from '../evidence/habits.ts';
import type { Inquiry } from '../inquiry.ts';
import { type Cause, causesFor } from './causes.ts';

/** A cause, for every kind of cell or for one. */
interface Suspect {
  readonly cause: Cause;
  readonly onlyType?: number | undefined;
}

export interface Crash extends Suspect {
  /** The smallest run that was seen to crash. */
  readonly example: ShownRun;
  foresees(request: RunRequest): boolean;
}

/** Without probes, a condition needs this many cases on each side of it. */
const ENOUGH_CASES = 2;

/** The condition that holds in every run that crashed and in no other, the probes that test it included. */
export async function findCrash({ shownRuns, world, habits, prober, counting }: Inquiry): Promise<Crash | undefined> {
  const runs = shownRuns.filter(isTelling);
  const crashes = runs.filter(crashOf);
  const [firstCrash] = crashes;
  if (!firstCrash) return undefined;
  const types = [...new Set(runs.map(({ request }) => request.start.cellType))];
  const scopes = types.length > 1 ? [undefined, ...types] : [undefined];
  const suspects = scopes.flatMap((onlyType) =>
    causesFor(habits, counting?.outcome).map((cause) => ({ cause, onlyType })),
  );

  for (const suspect of suspects.filter(({ cause, onlyType }) => cause.key !== 'always' || onlyType !== undefined)) {
    const agrees = (run: ShownRun): boolean => accountsFor(suspect, run, world);
    if (!runs.every(agrees)) continue;
    const probes: ShownRun[] = [];
    for (const board of suspect.cause.contrast) {
      const grid = prober.allows(board) ? board : transposed(board);
      const cellType = suspect.onlyType ?? firstCrash.request.start.cellType;
      const probe =
        probes.every(agrees) && (await prober.run(requestOf({ grid, cellType }, habits.lengths[0] ?? 1, habits)));
      if (probe && isTelling(probe)) probes.push(probe);
    }
    runs.push(...probes);
    const isProven = probes.length > 0 || Math.min(crashes.length, runs.length - crashes.length) >= ENOUGH_CASES;
    if (!isProven || !probes.every(agrees)) continue;
    const foresees = (request: RunRequest): boolean => holds(suspect, request, () => intendedBoards(request, world));
    return { ...suspect, example: probes.find(crashOf) ?? firstCrash, foresees };
  }
  return undefined;
}

/** A run that ended some other way says nothing about whether it would have crashed. */
function isTelling(shownRun: ShownRun): boolean {
  return !shownRun.startWasSeen && (crashOf(shownRun) !== undefined || (!shownRun.failure && showsAnything(shownRun)));
}

function accountsFor(suspect: Suspect, run: ShownRun, world: World): boolean {
  const crashed = crashOf(run) !== undefined;
  if (crashed !== holds(suspect, run.request, () => boardsSteppedFrom(run, world))) return false;
  const { error } = suspect.cause;
  if (!crashed || !error) return true;
  const failures = failuresOf(run);
  // A program that lacks an argument has not come to its board at all.
  const lacksArgument = failures.some(({ message, detail }) => /argv|args\[/.test(`${message}\n${detail}`));
  return failures.some((failure) => errorKindOf(failure) === error) && boardCount(run) <= 1 && !lacksArgument;
}

function holds({ cause, onlyType }: Suspect, { start }: RunRequest, boards: () => readonly Grid[]): boolean {
  return (onlyType ?? start.cellType) === start.cellType && cause.holds(start.grid, boards);
}

/** The program's own boards where it printed them all, since another mistake may have changed them. */
function boardsSteppedFrom(run: ShownRun, world: World): Grid[] {
  const { request, text } = run;
  const printedAll = text.frames.length > 0 && text.frames.every(({ generation }, at) => generation === at);
  const boards = printedAll ? text.frames.map(({ grid }) => grid) : intendedBoards(request, world);
  return crashOf(run) ? boards : boards.slice(0, request.generations);
}

function intendedBoards({ start, generations }: RunRequest, world: World): Grid[] {
  return history(start.grid, generations, lawsOf(world, start.cellType));
}
