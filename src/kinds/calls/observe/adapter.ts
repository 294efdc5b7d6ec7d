import { posix, resolve } from 'node:path';
import * as z from 'zod';
import type { Part } from '../../../assignment/assignment.ts';
import type { AdapterSettings } from '../../../assignment/settings/library.ts';
import { decodeText } from '../../../formats/encoding.ts';
import { languageOf } from '../../../formats/source/language.ts';
import { readUserFile } from '../../../host/files.ts';
import type { Answer } from '../../../languages/library.ts';
import type { Failure } from '../../../result/verdict.ts';
import { failedSubmission } from '../../../submission/failed.ts';
import type { SourceFile } from '../../../submission/source-files.ts';
import type { Context, NumberedBoard, Observation, Submission } from '../../../submission/submission.ts';
import { gridArgument } from './arguments.ts';
import { type Definition, findDefinition } from './find.ts';
import { librarySubmission, openLibrary } from './open.ts';
import { gridFrom, isFailure } from './values.ts';

const MAX_ADAPTER_MEGABYTES = 1;
const shownSchema = z.object({ generation: z.int().nonnegative(), grid: z.unknown() });

export function findAdapted(context: Context, { file, uses }: AdapterSettings): Promise<Definition | Failure> {
  const languages = [file].flat().flatMap((path) => languageOf(path) ?? []);
  return findDefinition(context, { what: 'class or function', names: [uses].flat(), languages });
}

/** Code of any shape, called by the instructor's own file. That file shows boards, and judges nothing. */
export async function openAdapter(context: Context, settings: AdapterSettings): Promise<Submission> {
  const found = await findAdapted(context, settings);
  if (isFailure(found)) return failedSubmission('adapter', found);
  const adapter = await adapterFor(found.source, context.part, settings);
  const library = await openLibrary(context, { entry: found.source, settings, adapter });
  return librarySubmission('adapter', library, [found.note], async (request) => {
    const given = [gridArgument(request.start.grid), request.generations, request.start.cellType];
    const observation = observationOf(await library.ask([{ verb: 'adapt', arguments: given }], request));
    return { ...observation, failure: observation.failure && blamed(observation.failure, adapter) };
  });
}

async function adapterFor({ path, language }: SourceFile, part: Part, { file }: AdapterSettings): Promise<SourceFile> {
  const name = [file].flat().find((each) => languageOf(each) === language) ?? '';
  const text = decodeText(await readUserFile(resolve(part.fixturesFolder, name), MAX_ADAPTER_MEGABYTES));
  // Beside the student's file it can import its neighbours. Java needs the file to bear the name of its class.
  const place =
    language === 'java'
      ? `lifecheck/${posix.basename(name)}`
      : posix.join(posix.dirname(path), `lifecheck_${posix.basename(name)}`);
  return { path: place, language, text };
}

function observationOf({ values, failure, seconds }: Answer): Observation {
  const boards: NumberedBoard[] = [];
  for (const value of values) {
    const shown = shownSchema.safeParse(value).data;
    if (!shown)
      return { failure: { reason: 'needs-person', message: 'The adapter must call show(generation, grid).' } };
    const grid = gridFrom(shown.grid, `For generation ${shown.generation}, the code`);
    if (isFailure(grid)) return { boards, failure: grid, seconds };
    boards.push({ generation: shown.generation, grid });
  }
  const unseen: Failure | undefined =
    boards.length > 0 ? undefined : { reason: 'needs-person', message: 'The adapter showed no board.' };
  const excused = boards.some(({ generation }) => generation === 0) ? [] : [0];
  return { boards, failure: failure ?? unseen, excused, seconds };
}

/** A failure that is not at a line of the student's may be the adapter's own, or a shape that it does not expect. */
function blamed(failure: Failure, { path }: SourceFile): Failure {
  const atAdapter = failure.message.includes(`${posix.basename(path)}:`);
  const nowhere = failure.reason === 'crashed' && !failure.detail && /^The code stopped with/.test(failure.message);
  if (!atAdapter && !nowhere) return failure;
  return {
    ...failure,
    reason: 'needs-person',
    message: `The instructor's adapter does not fit this submission. ${failure.message}`,
  };
}
