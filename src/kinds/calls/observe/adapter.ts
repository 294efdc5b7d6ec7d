import { posix, resolve } from 'node:path';
import * as z from 'zod';
import type { Part } from '../../../assignment/assignment.ts';
import type { AdapterSettings } from '../../../assignment/settings/library.ts';
import { decodeText } from '../../../formats/encoding.ts';
import { readUserFile } from '../../../host/files.ts';
import { languageOf } from '../../../languages/index.ts';
import type { Answer } from '../../../languages/library.ts';
import type { Size } from '../../../life/grid.ts';
import { digitRows } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { SourceFile } from '../../../submission/sources.ts';
import type { Context, NumberedBoard, Observation, Submission } from '../../../submission/submission.ts';
import type { Definition } from './find.ts';
import { librarySubmission } from './open.ts';
import { endedBy, type Padding, paddingOf } from './padding.ts';
import { isFailure } from './values.ts';

const MAX_ADAPTER_MEGABYTES = 1;
const shownSchema = z.object({ generation: z.int().nonnegative(), grid: z.unknown() });

/** Code of any shape, called by the instructor's own file. That file shows boards, and judges nothing. */
export async function openAdapter(context: Context, settings: AdapterSettings, found: Definition): Promise<Submission> {
  const adapter = await adapterFor(found, context.part, settings);
  const library = await found.load(context, { entry: found, settings, adapter });
  const padding = paddingOf(settings, context.part);
  return librarySubmission(library, [found.note], async (request) => {
    const given = [digitRows(padding.around(request.start).grid), request.generations, request.start.cellType];
    const answer = await library.ask([{ verb: 'adapt', arguments: given }], request);
    const observation = observationOf(answer, padding, request.start.grid);
    return { ...observation, failure: observation.failure && blamed(observation.failure, adapter) };
  });
}

async function adapterFor({ path, language }: Definition, part: Part, { file }: AdapterSettings): Promise<SourceFile> {
  const name = [file].flat().find((each) => languageOf(each) === language) ?? '';
  const bytes = Buffer.from(await readUserFile(resolve(part.fixturesFolder, name), MAX_ADAPTER_MEGABYTES));
  // Beside the student's file it can import its neighbours.
  return { path: posix.join(posix.dirname(path), `lifecheck_${posix.basename(name)}`), text: decodeText(bytes), bytes };
}

function observationOf({ values, failure, seconds }: Answer, padding: Padding, size: Size): Observation {
  const boards: NumberedBoard[] = [];
  for (const value of values) {
    const shown = shownSchema.safeParse(value).data;
    if (!shown)
      return { failure: { reason: 'needs-person', message: 'The adapter must call show(generation, grid).' } };
    const grid = padding.inside(shown.grid, `For generation ${shown.generation}, the code`, size);
    if (isFailure(grid)) return { ...endedBy(grid, shown.generation, boards), excused: excusedIn(boards), seconds };
    boards.push({ generation: shown.generation, grid });
  }
  const unseen: Failure | undefined =
    boards.length > 0 ? undefined : { reason: 'needs-person', message: 'The adapter showed no board.' };
  return { boards, failure: failure ?? unseen, excused: excusedIn(boards), seconds };
}

function excusedIn(boards: readonly NumberedBoard[]): number[] {
  return boards.some(({ generation }) => generation === 0) ? [] : [0];
}

/** A failure that is not at a line of the student's may be the adapter's own, or a shape that it does not expect. */
function blamed(failure: Failure, { path }: SourceFile): Failure {
  const atAdapter = posix.basename(failure.place?.file ?? '') === posix.basename(path);
  const nowhere =
    failure.reason === 'crashed' && failure.error !== undefined && !failure.detail && failure.cause !== 'exited';
  if (!atAdapter && !nowhere) return failure;
  return {
    ...failure,
    reason: 'needs-person',
    message: `The instructor's code could not call this submission. ${failure.message}`,
  };
}
