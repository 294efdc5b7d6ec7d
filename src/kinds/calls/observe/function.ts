import * as z from 'zod';
import type { RunRequest } from '../../../assignment/assignment.ts';
import { type FunctionSettings, USUAL_PARAMETERS } from '../../../assignment/settings/library.ts';
import { type Signature, signaturesOf } from '../../../assignment/settings/signature.ts';
import type { Call, Library } from '../../../languages/library.ts';
import { sameGrid } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Context, NumberedBoard, Observation, Submission } from '../../../submission/submission.ts';
import { argumentsFor, gridArgument } from './arguments.ts';
import type { Definition } from './find.ts';
import { type Match, memberOfFile } from './names.ts';
import { closingOnError, librarySubmission } from './open.ts';
import { requestOn, samplesFor } from './samples.ts';
import { gridFrom, isFailure } from './values.ts';

interface Evolution extends Observation {
  /** Every call returned nothing, and left its argument as it was. */
  readonly idle: boolean;
}

const stepSchema = z.object({ inPlace: z.boolean(), grid: z.unknown() });

/** A function from a grid to the next. It is never asked for generation 0. */
export async function openFunction(
  context: Context,
  settings: FunctionSettings,
  found: Definition,
): Promise<Submission> {
  const library = await found.load(context, { entry: found, settings });
  const samples = samplesFor(context.part);
  const match = await closingOnError(library, () =>
    memberOfFile(library, acceptedFunctions(settings), requestOn(samples[0])),
  );
  if (isFailure(match)) return librarySubmission(library, [found.note], async () => ({ failure: match }));

  const evolve = (request: RunRequest): Promise<Evolution> => evolution(library, match, settings, request);
  let doesNothing: Promise<boolean> | undefined;
  // On a still life, a right function that works in place looks just like one that forgot to return its answer.
  const isAlwaysIdle = async (): Promise<boolean> => {
    for (const sample of samples) if (!(await evolve(requestOn(sample, 1))).idle) return false;
    return true;
  };
  return librarySubmission(library, [found.note, match.note], async (request) => {
    const { idle, ...observation } = await evolve(request);
    if (idle) doesNothing ??= isAlwaysIdle();
    return idle && (await doesNothing) ? { failure: nothingGiven(match, settings) } : observation;
  });
}

export function acceptedFunctions({ name }: FunctionSettings): Signature[] {
  return signaturesOf(name, USUAL_PARAMETERS.function);
}

async function evolution(
  library: Library,
  match: Match,
  { result }: FunctionSettings,
  request: RunRequest,
): Promise<Evolution> {
  const { start, generations } = request;
  const hold: Call = { verb: 'hold', arguments: [gridArgument(start.grid)] };
  const next: Call = {
    verb: 'next',
    name: match.name,
    arguments: argumentsFor(match, start, { grid: 'held' }),
    result,
  };
  const { values, failure, seconds } = await library.ask([hold, ...Array<Call>(generations).fill(next)], request);
  const boards: NumberedBoard[] = [];
  let idle = generations > 0 && !failure;
  for (const value of values.slice(1)) {
    const step = stepSchema.safeParse(value).data;
    const grid = gridFrom(step?.grid, step?.inPlace ? `${match.label}, working in place,` : match.label);
    if (isFailure(grid)) return { boards, failure: grid, excused: [0], seconds, idle: false };
    idle &&= step?.inPlace === true && sameGrid(grid, start.grid);
    boards.push({ generation: boards.length + 1, grid });
  }
  return { boards, failure, excused: [0], seconds, idle };
}

function nothingGiven({ label }: Match, { result }: FunctionSettings): Failure {
  const message =
    result === 'in-place'
      ? `${label} never changes its argument. Assigning a new grid to the parameter does not change the caller's.`
      : `${label} returns nothing, and never changes its argument. Look for a missing return: printing a grid does not return it.`;
  return { reason: 'no-output', message };
}
