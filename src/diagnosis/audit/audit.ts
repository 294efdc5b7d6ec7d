import type { Case, Part, RunRequest } from '../../assignment/assignment.ts';
import type { Size } from '../../life/grid.ts';
import { steppingOf, typesOf } from '../../model/intended.ts';
import { Simulation } from '../../model/simulation.ts';
import { swapsAt } from '../../model/step.ts';
import type { Mistake } from '../../result/schema.ts';
import { type Baseline, baselinesOf } from '../baseline.ts';
import { cellStepsOf } from '../effort.ts';
import { busiestFirst } from '../evidence/frames.ts';
import { differOn, tellsApart } from '../evidence/predict.ts';
import { standInFor } from '../probe/boards.ts';
import { ASSUMES_SQUARE } from '../probe/squares.ts';
import { mistakesOf } from '../words/mistakes.ts';
import { type CandidateBoard, candidatesFor } from './candidates.ts';
import { catchesSquare } from './squares.ts';
import { squarePrograms, type WrongProgram, wrongPrograms } from './wrong-programs.ts';

/** What a part's fixtures do to a family of wrong programs. */
export interface Audit {
  /** The wrong programs that some board could tell from every accepted reading. */
  readonly programs: number;
  readonly caught: number;
  /** Those left out of the count because no board was found that tells them from a right one. */
  readonly equivalent: number;
  readonly survivors: readonly { readonly mistakes: readonly Mistake[] }[];
  /** Busiest first, each with the number of programs that no earlier one catches. */
  readonly cases: readonly { readonly name: string; readonly newlyCaught: number }[];
}

/** A wrong program, with the accepted readings under which it has passed every case so far. */
interface Runner extends WrongProgram {
  readonly passes: readonly Baseline[];
}

/** In cells times generations. */
const LONG_CASE = 1_000_000;

/** Simulates the family on a part's fixtures. `suggest` finds further cases that catch the survivors. */
export function audit(part: Part): Audit & { suggest(): CandidateBoard[] } {
  const baselines = baselinesOf(part, part.world);
  const family = [...wrongPrograms(part, baselines), ...(oblongIn(part) ? squarePrograms(part, baselines) : [])].map(
    (program) => ({ ...program, passes: baselines }),
  );
  let runners: Runner[] = family;
  const cases = inOrderOfUse(part.cases).map((each) => {
    const before = runners.length;
    runners = getThrough(each, runners, baselines);
    return { name: each.name, newlyCaught: before - runners.length };
  });
  const survivors = runners.filter((runner) => isReallyWrong(runner, part));
  const caught = family.length - runners.length;
  return {
    programs: caught + survivors.length,
    caught,
    equivalent: runners.length - survivors.length,
    survivors: survivors.map(({ model, baseline, onlyLength }) => ({
      mistakes: mistakesOf(model, baseline, { edges: onlyLength ? [ASSUMES_SQUARE] : [] }),
    })),
    cases,
    suggest: () => catchersOf(survivors, part, baselines),
  };
}

function oblongIn({ cases }: Part): Size | undefined {
  return cases.map(({ start }) => start.grid).find(({ rows, columns }) => rows !== columns);
}

/** The busiest catch most. Very long ones go last, when few programs are left to simulate. */
function inOrderOfUse(cases: readonly Case[]): Case[] {
  const length = (each: Case): number => Math.max(cellStepsOf(each), LONG_CASE);
  return busiestFirst(cases, ({ start }) => start.grid).sort((one, other) => length(one) - length(other));
}

function getThrough(request: RunRequest, runners: readonly Runner[], baselines: readonly Baseline[]): Runner[] {
  const right = new Map(baselines.map((baseline) => [baseline, new Simulation(baseline.model, request.start)]));
  return runners.flatMap((runner) => {
    if (wouldCrash(runner, request)) return [];
    const simulation = new Simulation(runner.model, request.start);
    const { onlyLength, model, media } = runner;
    const isCaughtBy = (reading = simulation): boolean =>
      onlyLength ? catchesSquare(request, onlyLength, model, reading) : differOn(request, simulation, reading, media);
    const passes = runner.passes.filter((each) => !isCaughtBy(right.get(each)));
    return passes.length > 0 ? { ...runner, passes } : [];
  });
}

/** A step that swaps its indices runs off a board that is not square. */
function wouldCrash({ model }: Runner, { start: { grid, cellType }, generations }: RunRequest): boolean {
  const stepping = steppingOf(model, model.builds[cellType] ?? cellType);
  return generations > 0 && swapsAt(stepping, grid) !== stepping.swaps;
}

function isReallyWrong(runner: Runner, part: Part): boolean {
  const size = part.world.size && standInFor(part.world.size);
  return runner.passes.every((reading) => catcherOf(runner, reading, part, size));
}

function catchersOf(survivors: readonly Runner[], part: Part, baselines: readonly Baseline[]): CandidateBoard[] {
  const catchers: CandidateBoard[] = [];
  let [first, ...others] = survivors;
  while (first) {
    const catcher = catcherOf(first, first.passes[0] ?? first.baseline, part, part.world.size);
    if (catcher) catchers.push(catcher);
    [first, ...others] = catcher ? getThrough(catcher, [first, ...others], baselines) : others;
  }
  return catchers;
}

function catcherOf(
  { model, media, onlyLength }: Runner,
  reading: Baseline,
  part: Part,
  size: Size | undefined,
): CandidateBoard | undefined {
  // A type whose cells step rightly can still show a mistake, but it is the less likely one.
  const isRight = (type: number): number => Number(model.cells[type] === reading.model.cells[type]);
  for (const type of typesOf(model).sort((one, other) => isRight(one) - isRight(other))) {
    for (const candidate of candidatesFor(part, type, onlyLength ? oblongIn(part) : size)) {
      const catches = onlyLength
        ? catchesSquare(candidate, onlyLength, model, new Simulation(reading.model, candidate.start))
        : tellsApart(candidate, model, [reading.model], media);
      if (catches) return candidate;
    }
  }
  return undefined;
}
