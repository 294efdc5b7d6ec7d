import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment, loadAssignments } from '../../src/assignment/load.ts';
import { idleWarnings } from '../../src/grading/idle-settings.ts';
import { courseWith } from '../helpers/course.ts';

test('a glob that matches no check is named', async () => {
  const course = await courseWith('generated: { count: 1 }\nchecks: { "*/txt": 5, generated_1/text: 2, class/*: 1 }');
  const told = idleWarnings(await loadAssignment(await findCourse(course)));
  expect(told.map((sentence) => sentence.split('"')[1])).toEqual(['*/txt', 'class/*']);
});

test('the built-in assignments have none', async () => {
  expect((await loadAssignments(await findCourse())).flatMap(idleWarnings)).toEqual([]);
});
