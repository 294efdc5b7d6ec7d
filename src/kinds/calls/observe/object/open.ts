import type { ObjectSettings } from '../../../../assignment/settings/library.ts';
import type { Failure } from '../../../../result/verdict.ts';
import { failedSubmission } from '../../../../submission/failed.ts';
import type { Context, Submission } from '../../../../submission/submission.ts';
import { type Definition, findDefinition } from '../find.ts';
import { closingOnError, librarySubmission, openLibrary } from '../open.ts';
import { samplesFor } from '../samples.ts';
import { isFailure } from '../values.ts';
import { type Action, runObject, stepping } from './run.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Survey, surveyOf } from './survey.ts';

export interface OpenedObject {
  readonly submission: Submission;
  /** Fails as a whole when there is no class to try. */
  readonly survey: Survey | Failure;
}

export function findClass(context: Context, settings: ObjectSettings): Promise<Definition | Failure> {
  return findDefinition(context, { what: 'class', names: [settings.class].flat() });
}

/** Each case gets a new object, which is read after each single step. */
export async function openObject(context: Context, settings: ObjectSettings): Promise<OpenedObject> {
  const found = await findClass(context, settings);
  if (isFailure(found)) return { submission: failedSubmission('object', found), survey: found };
  const library = await openLibrary(context, { entry: found.source, settings });
  const samples = samplesFor(context.part);
  const shape = await closingOnError(library, () => shapeOf(library, settings, samples));
  if (isFailure(shape)) {
    return {
      submission: librarySubmission('object', library, [found.note], async () => ({ failure: shape })),
      survey: shape,
    };
  }
  const first: Action[] = settings.checkGenerationZero ? [{ role: 'read' }] : [];
  const submission = librarySubmission(
    'object',
    library,
    [found.note, ...notesOn(shape)],
    async ({ start, generations }) => {
      const { boards, failure, seconds } = await runObject(library, shape, start, [...first, ...stepping(generations)]);
      return { boards, failure, seconds, excused: settings.checkGenerationZero ? [] : [0] };
    },
  );
  return { submission, survey: surveyOf(library, shape, samples) };
}

function notesOn(shape: Shape): (string | undefined)[] {
  const members = (['place', 'step', 'steps', 'read', 'neighbours'] as const).map((role) => shape.member(role));
  const field = isFailure(shape.member('read')) ? shape.fieldToRead : undefined;
  return [
    shape.kind.note,
    ...members.map((member) => (isFailure(member) ? undefined : member.note)),
    field && `For want of a getter, the board was read from the field ${field.label}.`,
  ];
}
