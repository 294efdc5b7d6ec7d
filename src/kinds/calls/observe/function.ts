import * as z from 'zod';
import type { RunRequest } from '../../../assignment/assignment.ts';
import { requestOn, samplesFor } from '../../../assignment/samples.ts';
import { type FunctionSettings, USUAL_PARAMETERS } from '../../../assignment/settings/library.ts';
import { type Signature, signaturesOf } from '../../../assignment/settings/signature.ts';
import type { Call, Library } from '../../../languages/library.ts';
import { digitRows, sameGrid } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Context, NumberedBoard, Observation, Submission } from '../../../submission/submission.ts';
import type { AskMember } from '../../member.ts';
import { argumentsFor } from './arguments.ts';
import type { Definition } from './find.ts';
import { memberAsker } from './members.ts';
import { type Match, memberOfFile } from './names.ts';
import { closingOnError, librarySubmission } from './open.ts';
import { endedBy, type Padding, paddingOf } from './padding.ts';
import { isFailure } from './values.ts';

interface Evolution extends Observation {
  /** Every call returned nothing, and left its argument as it was. */
  readonly idle: boolean;
}

interface Plan {
  readonly library: Library;
  readonly match: Match;
  /** The function that `load` names. */
  readonly reader: Match | undefined;
  readonly settings: FunctionSettings;
  readonly padding: Padding;
}

const stepSchema = z.object({ inPlace: z.boolean(), grid: z.unknown() });

/** A function from a grid to the next. Generation 0 is seen only where another function reads it from its file. */
export async function openFunction(
  context: Context,
  settings: FunctionSettings,
  found: Definition,
): Promise<{ submission: Submission; askMember: AskMember }> {
  const library = await found.load(context, { entry: found, settings });
  const { part } = context;
  const askMember = memberAsker({ library, part, padding: paddingOf(settings, part) });
  return { submission: await submissionOf(library, context, settings, found), askMember };
}

async function submissionOf(
  library: Library,
  context: Context,
  settings: FunctionSettings,
  found: Definition,
): Promise<Submission> {
  const samples = samplesFor(context.part);
  const find = (accepted: readonly Signature[]): Promise<Match | Failure> =>
    closingOnError(library, () => memberOfFile(library, accepted, requestOn(samples[0])));
  const match = await find(acceptedFunctions(settings));
  if (isFailure(match)) return librarySubmission(library, [found.note], async () => ({ failure: match }));
  const reader = settings.load ? await find(signaturesOf(settings.load, USUAL_PARAMETERS.load)) : undefined;
  if (reader && isFailure(reader)) return librarySubmission(library, [found.note], async () => ({ failure: reader }));

  const plan = { library, match, reader, settings, padding: paddingOf(settings, context.part) };
  const evolve = (request: RunRequest): Promise<Evolution> =>
    (match.parameters.includes('file') ? evolutionByFiles : evolution)(plan, request);
  let doesNothing: Promise<boolean> | undefined;
  // On a still life, a right function that works in place looks just like one that forgot to return its answer.
  const isAlwaysIdle = async (): Promise<boolean> => {
    for (const sample of samples) if (!(await evolve(requestOn(sample, 1))).idle) return false;
    return true;
  };
  return librarySubmission(library, [found.note, match.note, reader?.note], async (request) => {
    const { idle, ...observation } = await evolve(request);
    if (idle) doesNothing ??= isAlwaysIdle();
    return idle && (await doesNothing) ? { failure: nothingGiven(match, settings) } : observation;
  });
}

export function acceptedFunctions({ name }: FunctionSettings): Signature[] {
  return signaturesOf(name, USUAL_PARAMETERS.function);
}

async function evolution(plan: Plan, request: RunRequest): Promise<Evolution> {
  const { library, match, reader, settings, padding } = plan;
  const { start, generations } = request;
  const handed = padding.around(start);
  const callOf = (member: Match, result: Call['result']): Call => ({
    verb: 'next',
    name: member.name,
    arguments: argumentsFor(member, handed, { grid: 'held' }),
    result,
  });
  const first: Call = reader ? callOf(reader, 'returned') : { verb: 'hold', arguments: [digitRows(handed.grid)] };
  const steps = Array<Call>(generations).fill(callOf(match, settings.result));
  const { values, failure, seconds } = await library.ask([first, ...steps], request);
  const boards: NumberedBoard[] = [];
  const excused = reader ? [] : [0];
  let idle = generations > 0 && !failure;
  for (const [generation, value] of [...values.entries()].slice(reader ? 0 : 1)) {
    const step = stepSchema.safeParse(value).data;
    const { label } = (generation === 0 && reader) || match;
    const grid = padding.inside(
      step?.grid,
      step?.inPlace ? `${label}, which changes its argument,` : label,
      start.grid,
    );
    if (isFailure(grid)) return { ...endedBy(grid, generation, boards), excused, seconds, idle: false };
    idle &&= generation === 0 || (step?.inPlace === true && sameGrid(grid, start.grid));
    boards.push({ generation, grid });
  }
  return { boards, failure, excused, seconds, idle };
}

/** A function that reads its board from a file gets a new file for each generation, with its own last result. */
async function evolutionByFiles(plan: Plan, request: RunRequest): Promise<Evolution> {
  const first = await evolution(plan, { ...request, generations: Math.min(request.generations, 1) });
  const boards = [...(first.boards ?? [])];
  let { failure, seconds = 0 } = first;
  for (let generation = 2; generation <= request.generations && !failure; generation++) {
    const grid = boards.at(-1)?.grid;
    if (!grid) break;
    const next = await evolution(plan, requestOn({ ...request.start, grid }, 1));
    boards.push(...(next.boards ?? []).flatMap((board) => (board.generation === 1 ? { ...board, generation } : [])));
    seconds += next.seconds ?? 0;
    failure = next.failure;
  }
  return { ...first, boards, failure, seconds };
}

function nothingGiven({ label }: Match, { result }: FunctionSettings): Failure {
  const message =
    result === 'in-place'
      ? `${label} never changes its argument. Assigning a new grid to the parameter does not change the caller's.`
      : `${label} returns nothing, and never changes its argument. Look for a missing return: printing a grid does not return it.`;
  return { reason: 'no-output', message };
}
