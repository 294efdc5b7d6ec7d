import { samplesFor } from '../../../../assignment/samples.ts';
import type { ObjectSettings } from '../../../../assignment/settings/library.ts';
import type { Failure } from '../../../../result/verdict.ts';
import type { Context, Submission } from '../../../../submission/submission.ts';
import { type AskMember, failingAsker } from '../../../member.ts';
import type { Definition } from '../find.ts';
import { memberAsker } from '../members.ts';
import { closingOnError, librarySubmission } from '../open.ts';
import { isFailure } from '../values.ts';
import { type Action, runObject, stepping } from './run.ts';
import { ROLES, type Shape, shapeOf } from './shape.ts';
import { type Survey, surveyOf } from './survey.ts';

export interface OpenedObject {
  readonly submission: Submission;
  /** Fails as a whole when there is no class to try. */
  survey(): Survey | Failure;
  readonly askMember: AskMember;
}

/** Each case gets a new object, which is read after each single step. */
export async function openObject(context: Context, settings: ObjectSettings, found: Definition): Promise<OpenedObject> {
  const library = await found.load(context, { entry: found, settings });
  const samples = samplesFor(context.part);
  const opened = await closingOnError(library, () => shapeOf(library, settings, context.part, samples));
  if (isFailure(opened)) {
    return {
      submission: librarySubmission(library, [found.note], async () => ({ failure: opened })),
      survey: () => opened,
      askMember: failingAsker(opened),
    };
  }
  let shape = opened;
  const first: Action[] = settings.checkGenerationZero ? [{ role: 'read' }] : [];
  const submission = librarySubmission(library, [found.note, ...notesOn(shape)], async (request) => {
    // An edit that is being tried may mend the constructor, and only an object shows the members.
    if (context.trial && !shape.canBeMade) {
      const mended = await shapeOf(library, settings, context.part, [request.start]);
      if (!isFailure(mended) && mended.canBeMade) shape = mended;
    }
    const actions = [...first, ...stepping(request.generations)];
    const { boards, failure, seconds } = await runObject(
      library,
      shape,
      request.start,
      actions,
      shape.construct,
      request,
    );
    return { boards, failure, seconds, excused: settings.checkGenerationZero ? [] : [0] };
  });
  const askMember = memberAsker({
    library,
    part: context.part,
    padding: shape.padding,
    get shape() {
      return shape;
    },
  });
  return { submission, survey: () => surveyOf(library, shape, samples), askMember };
}

function notesOn(shape: Shape): (string | undefined)[] {
  const members = ROLES.map((role) => shape.member(role));
  const field = isFailure(shape.member('read')) ? shape.fieldToRead : undefined;
  return [
    shape.kind.note,
    ...members.map((member) => (isFailure(member) ? undefined : member.note)),
    field && `No method returns the board, so it was read from the field ${field.label}.`,
  ];
}
