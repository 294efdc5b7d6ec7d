import { expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { proportionOf } from '../../../src/assignment/promised.ts';
import { diagnose } from '../../../src/diagnosis/diagnose.ts';
import { readObservation } from '../../../src/judge/read.ts';
import { history } from '../../../src/life/board.ts';
import { lawsOf } from '../../../src/life/world.ts';
import { courseWith, DENSE } from '../../helpers/course.ts';

test.each([
  ['wraps', false],
  ['crashes unless the board is square', true],
])('where no case is wide, a program that %s is probed with no wide board', async (_, crashes) => {
  const course = await courseWith('generations: 2', { 'a.txt': DENSE, 'b.txt': DENSE.replace('0 5', '0 8x5') });
  const [part] = (await loadAssignment(await findCourse(course))).parts;
  const run = (request) => {
    const grids = history(
      request.start.grid,
      request.generations,
      lawsOf({ ...part.world, edges: crashes ? 'dead' : 'torus' }, 0),
    );
    const observation =
      crashes && proportionOf(request.start.grid) !== 'square'
        ? { failure: { reason: 'crashed', message: 'It stopped.' } }
        : { boards: grids.map((grid, generation) => ({ grid, generation })) };
    return readObservation(observation, request, part);
  };
  const asked = new Set();
  const ask = async (request) => {
    asked.add(proportionOf(request.start.grid));
    return run(request);
  };
  const { verdict } = await diagnose({ part, world: part.world, shownRuns: part.cases.map(run), ask, seed: '' });
  expect([verdict, [...asked].sort()]).toEqual(['explained', ['square', 'tall']]);
});
