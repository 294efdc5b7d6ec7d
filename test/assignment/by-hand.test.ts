import { expect, test } from 'vitest';
import { findCourse } from '../../src/assignment/course.ts';
import { loadAssignment } from '../../src/assignment/load.ts';
import { parseSettings } from '../../src/assignment/settings/parse.ts';
import { scratch } from '../helpers/scratch.ts';

async function hashWith(settings) {
  const folder = scratch({ 'fixtures/a/assignment.yaml': settings, 'fixtures/a/one.txt': '0 4\n1 1\n' });
  return (await loadAssignment(await findCourse(folder))).hash;
}

const PLAIN = '# Week 3\ntitle: Zoë\n\npoints: 70 # of 100\n';

test.each([
  `${PLAIN}byHand: { style: 30 }`,
  `${PLAIN}\n# By the assistants\nbyHand:\n  style: 20 # names\n\n  own tests: 10\n  # essay: 5\n`,
  '# Week 3\nbyHand: { style: 30 } # new\n\ntitle: Zoë\n\npoints: 70 # of 100\n',
  '# Week 3\ntitle: Zoë\n\nbyHand:\n  style: 30\n\npoints: 70 # of 100\n',
])('the hash is that of the file without the parts marked by hand: %j', async (settings) => {
  const onWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  expect(await hashWith(settings)).toBe(await hashWith(PLAIN));
  expect(await hashWith(onWindows(settings))).toBe(await hashWith(onWindows(PLAIN)));
});

test('the hash still covers a setting on the same line', async () => {
  const hash = (generations, style) => hashWith(`{ generations: ${generations}, byHand: { style: ${style} } }`);
  expect(await hash(2, 5)).toBe(await hash(2, 6));
  expect(await hash(2, 5)).not.toBe(await hash(3, 5));
});

test.each([
  ['{ Total: 5 }', /a.yaml:1: byHand.Total: choose another name/],
  ['{ own tests: 5, Own_Tests: 5 }', /the same name/],
  ['{ style: 0 }', /byHand.style/],
])('refuses byHand: %s', (parts, message) => {
  expect(() => parseSettings(`byHand: ${parts}`, 'a.yaml')).toThrow(message);
});
