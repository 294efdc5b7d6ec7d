import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { generatedCases } from '../../src/assignment/generated.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { proportionOf } from '../../src/assignment/promised.ts';
import { samplesFor } from '../../src/assignment/samples.ts';
import { sizeName } from '../../src/life/grid.ts';
import { scratch } from '../helpers/scratch.ts';

/** Each fixture is named after its size. */
async function partWith(sizes: string[], settings = 'generated: { count: 4 }') {
  const boards = Object.fromEntries(sizes.map((size) => [`fixtures/hw/b${size}.txt`, `0 ${size}\n1 1\n`]));
  const course = scratch({ 'fixtures/hw/assignment.yaml': `generations: 5\n${settings}`, ...boards });
  return (await loadAssignment(await findCourse(course))).parts[0];
}

const shapesIn = (part) => generatedCases(part, 'seed').map(({ start }) => proportionOf(start.grid));

test.each([
  [
    ['5', '8'],
    ['square', 'square', 'square', 'square'],
  ],
  [['4x7'], ['wide', 'wide', 'wide', 'wide']],
  [
    ['5', '7x4'],
    ['tall', 'square', 'tall', 'square'],
  ],
  [
    ['5', '7x4', '4x7'],
    ['wide', 'tall', 'square', 'wide'],
  ],
])('fixtures of %j give the shapes %j', async (sizes, shapes) => {
  expect(shapesIn(await partWith(sizes))).toEqual(shapes);
});

test('a large fixture lends its size, and no longer a run than its own', async () => {
  const part = await partWith(['5', '30'], 'generated: { count: 2 }\ncases: { b30: { generations: 2 } }');
  const [large, small] = generatedCases(part, 'seed');
  expect([sizeName(large.start.grid), large.generations, large.keep]).toEqual(['30×30', 2, [0, 1, 2]]);
  expect(small.start.grid.rows).toBeLessThanOrEqual(12);
  expect(small.generations).toBe(5);
});

test('sizes in the settings go before the fixtures', async () => {
  const part = await partWith(['4x30'], 'generated: { count: 2, largest: 6 }');
  expect(generatedCases(part, 'seed').map(({ start }) => sizeName(start.grid))).toEqual(['6×6', '6×6']);
});

test.each(['{ extra: 1 }', '"off"', '0'])('a fixture that is worth %s lends no shape', async (worth) => {
  const part = await partWith(['5', '4x7'], `generated: { count: 2 }\nchecks: { b4x7/*: ${worth} }`);
  expect(shapesIn(part)).toEqual(['square', 'square']);
  expect(new Set(samplesFor(part).map(({ grid }) => sizeName(grid)))).toEqual(new Set(['5×5']));
});
