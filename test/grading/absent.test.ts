import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { referenceText } from '../../src/assignment/reference.ts';
import { verifySubmission } from '../../src/grading/verify.ts';
import { courseWith } from '../helpers/course.ts';
import { scratch } from '../helpers/scratch.ts';

/** Of the generations 0 to 5, only these were saved. */
async function saved(keep: number[], edges: string) {
  const assignment = await loadAssignment(await findCourse(await courseWith('generations: 5')));
  const [part] = assignment.parts;
  const files = part.cases.map((each) => [
    `${each.name}.txt`,
    referenceText({ ...each, keep }, part, { ...part.world, edges }),
  ]);
  return verifySubmission(assignment, scratch(Object.fromEntries(files)), { kind: 'outputs' });
}

test('saved outputs that only lack generations are told so, and no mistake is named', async () => {
  const { checks, diagnosis } = await saved([1], 'dead');
  expect([checks[0].message, diagnosis]).toEqual(['Generation 0 is missing.', undefined]);
});

test('gaps in saved outputs add no mistake to one that is really there', async () => {
  const { diagnosis } = await saved([1, 2, 3], 'torus');
  expect(diagnosis?.mistakes.map(({ kind }) => kind)).toEqual(['edges']);
});
