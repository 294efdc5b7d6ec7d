import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findCourse } from '../src/assignment/course.ts';
import { loadAssignments } from '../src/assignment/load.ts';
import { referenceFrames, referencePainting, referenceText } from '../src/assignment/reference.ts';
import { encodePng } from '../src/formats/picture/png.ts';
import { packagePath } from '../src/host/package.ts';
import { describeSubmission } from '../src/vitest.ts';
import { courseWith } from './helpers/course.ts';
import { writeFiles } from './helpers/scratch.ts';

const golden = (name: string) => readFileSync(packagePath('expected/classic/conway_blinker', name));
const [text, png] = [golden('generations.txt').toString(), golden('generation-1.png')];

describe.each(await loadAssignments(await findCourse()))('the reference of $name', ({ name: assignment, parts }) => {
  const [part] = parts;
  test.each(part.cases)('matches the goldens of $name', async (each) => {
    if (part.settings.text.shown !== 'off')
      await expect(referenceText(each, part)).toMatchGolden(each.name, { assignment });
    if (part.settings.picture.shown === 'off') return;
    for (const frame of referenceFrames(each.start, each.keep, part.world)) {
      const picture = encodePng(referencePainting(frame, part), part.settings.picture.cellSize);
      await expect(picture).toMatchGolden(each.name, { assignment, generation: frame.generation });
    }
  });
});

await describeSubmission(packagePath('expected/classic'), { cases: ['conway_blinker'] });

test('a wrong text or picture fails with its first wrong cell, and passes under .not', async () => {
  const wrong = [0, 1, 2, 3, 4].map((number) => text.split('\n\n')[0].replace('0', `${number}`)).join('\n\n');
  await expect(expect(wrong).toMatchGolden('conway_blinker')).rejects.toThrow(
    /Look for:.*Generation 1 differs in 4 cells/s,
  );
  await expect(wrong).not.toMatchGolden('conway_blinker');
  await expect('').not.toMatchGolden('conway_blinker');
  await expect(png).not.toMatchGolden('conway_blinker', { generation: 2 });
  await expect(expect(text).not.toMatchGolden('conway_blinker')).rejects.toThrow('Expected no match');
});

test.each([
  [text, 'blinker', {}, /no check matches[\s\S]*Its cases are/],
  [text, 'conway_*', {}, /one output shows one case/],
  [text, 'conway_blinker', { generation: 1 }, /takes a text, or the bytes/],
  [undefined, 'conway_blinker', {}, /takes a text, or the bytes/],
  [png, 'conway_blinker', {}, /say which generation/],
  [
    png,
    'conway_blinker',
    { generation: 9 },
    /generation 9 is not one that the assignment checks. Choose 0, 1, 2, 3 or 4/,
  ],
])('wrong use fails even under .not (%#)', async (value, name, options, message) => {
  await expect(expect(value).not.toMatchGolden(name, options)).rejects.toThrow(message);
});

test('a hidden case is shown only to staff, and a broken golden is no mismatch', async () => {
  const course = await courseWith('cases: { blinker: { hidden: true } }');
  await expect(expect('').toMatchGolden('blinker', { course })).rejects.toThrow('This case is hidden');
  await expect(expect('').toMatchGolden('blinker', { course, staff: true })).rejects.toThrow('No board was printed');
  writeFiles(join(course, 'expected/hw/dense'), { 'generations.txt': '' });
  await expect(expect('').not.toMatchGolden('dense', { course })).rejects.toThrow('The course is broken');
});
