import type { Part, RunRequest } from '../../src/assignment/assignment.ts';
import { tellsApart } from '../../src/diagnosis/evidence/predict.ts';
import { randomGrid } from '../../src/life/grid.ts';
import { changesOf } from '../../src/model/changes.ts';
import type { Medium } from '../../src/model/geometry.ts';
import type { Model } from '../../src/model/model.ts';
import { seededRandom } from '../../src/support/random.ts';
import { diagnosisOf, following, modelWith } from './subjects.ts';

export type Recovery = 'passes the fixtures' | 'unexplained' | 'behaves otherwise' | 'has more axes' | 'recovered';

const DENSITIES = [0.2, 0.3, 0.4, 0.5, 0.7];

/** Diagnoses a program that follows the model, and holds the fitted model against it on boards that neither has met. */
export async function recoveryOf(model: Model, part: Part, medium: Medium): Promise<Recovery> {
  const intended = modelWith(part);
  if (!part.cases.some((each) => tellsApart(each, model, [intended], [medium]))) return 'passes the fixtures';
  const diagnosis = await diagnosisOf(following(model, part, [medium]), part);
  if (diagnosis.verdict === 'unexplained') return 'unexplained';
  const fitted = (diagnosis.model ?? intended) as unknown as Model;
  if (unseenRequests(part).some((request) => tellsApart(request, model, [fitted], [medium])))
    return 'behaves otherwise';
  const axes = (each: Model): number => new Set(changesOf(each, intended).values()).size;
  return axes(fitted) > axes(model) ? 'has more axes' : 'recovered';
}

function unseenRequests({ world }: Part): RunRequest[] {
  const random = seededRandom('unseen boards');
  return [...world.cells.keys()].flatMap((cellType) =>
    DENSITIES.map((density) => {
      const grid = randomGrid(world.size ?? { rows: 13, columns: 13 }, density, random);
      return { name: 'unseen', start: { grid, cellType }, generations: 3, keep: [0, 1, 2, 3] };
    }),
  );
}
