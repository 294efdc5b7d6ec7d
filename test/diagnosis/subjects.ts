import type { Part, RunRequest } from '../../src/assignment/assignment.ts';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { baselinesOf } from '../../src/diagnosis/baseline.ts';
import { diagnose } from '../../src/diagnosis/diagnose.ts';
import { predicted } from '../../src/diagnosis/evidence/predict.ts';
import { packagePath } from '../../src/host/package.ts';
import { readObservation, readObservations } from '../../src/judge/read.ts';
import { generationText } from '../../src/life/text.ts';
import type { Edit } from '../../src/model/edits.ts';
import type { Medium } from '../../src/model/geometry.ts';
import type { Model } from '../../src/model/model.ts';
import type { Diagnosis } from '../../src/result/schema.ts';
import type { Observation } from '../../src/submission/submission.ts';

/** A stand-in for a student's program, which costs no process. */
export type Subject = (request: RunRequest) => Observation;

export async function firstPartOf(assignment: string, course = packagePath()): Promise<Part> {
  const [part] = (await loadAssignment(await findCourse(course), assignment)).parts;
  if (!part) throw new Error(`${assignment} has no part.`);
  return part;
}

export function modelWith(part: Part, ...edits: Edit[]): Model {
  return edits.reduce((model, edit) => edit(model), baselinesOf(part, part.world)[0].model);
}

/** Prints and draws what the model does, so that its boards go through the same readers as a program's. */
export function following(model: Model, part: Part, media: readonly Medium[] = ['text']): Subject {
  return (request) => {
    const { text, pictures } = predicted(model, request, media);
    const printed = text.frames.map(({ grid, generation }) => generationText(grid, generation, part.settings.text));
    return { text: printed.join('\n'), pictures: pictures.frames };
  };
}

export function diagnosisOf(subject: Subject, part: Part, { askable = true, seed = 'test' } = {}): Promise<Diagnosis> {
  const shownRuns = readObservations(
    part.cases.map((each) => [each, subject(each)]),
    part,
  );
  const ask = async (request: RunRequest) => readObservation(subject(request), request, part);
  return diagnose({ part, world: part.world, shownRuns, seed, ask: askable ? ask : undefined });
}

export function kindsIn({ mistakes }: Diagnosis): string[] {
  return mistakes.map(({ kind }) => kind).sort();
}
