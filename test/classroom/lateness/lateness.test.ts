import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { parseSettings } from '../../../src/assignment/settings/parse.ts';
import { commitsAfter } from '../../../src/classroom/lateness/commits.ts';
import { dueConcerns, latenessOf } from '../../../src/classroom/lateness/lateness.ts';
import { courseCopy } from '../../../src/publish/export/course-copy.ts';
import { scratch } from '../../helpers/scratch.ts';
import { entryFor } from '../rows.ts';
import { RIGHT, SETTINGS, smallClass } from '../small-class.ts';

// New York's clocks go back on the night after it.
const DUE = 'due:\n  date: 2026-10-31 23:59\n  zone: America/New_York\n  penaltyPerDay: 10%\n';
const dueWith = (more = '') => parseSettings(`${DUE}  ${more}`, 'a.yaml').due;

function lateness(facts, more) {
  const entry = { ...entryFor('007'), ...facts };
  return latenessOf(entry, [entry], dueWith(more), 50);
}

test.each([
  ['2026-11-01 03:59:59.900000000 Z', '', undefined],
  ['2026-11-01 04:00:00 Z', '', 5],
  ['2026-10-31 21:00:00 -07:00', '', 5],
  ['2026-11-02 04:59:00 Z', '', 5],
  ['2026-11-02 05:00:00 Z', '', 10],
  ['2027-01-01 00:00:00 Z', '', 50],
  ['2026-11-01 04:14:00 Z', 'graceMinutes: 15', undefined],
  ['2026-11-01 04:15:00 Z', 'graceMinutes: 15', 5],
  ['2026-11-03 12:00:00 Z', 'extensions: { 007: 2026-11-02 23:59 }', 5],
  ['2026-11-01 04:30', 'downloadZone: Europe/Berlin', undefined],
  ['2026-11-01 05:30', 'downloadZone: Europe/Berlin', 5],
  ['2026-10-30 12:00', '', undefined],
])('handed in at %s with %j costs %s', (time, more, points) => {
  const { penalty, doubt, isLate } = lateness({ time }, more);
  expect([penalty?.points, doubt, isLate]).toEqual([points, undefined, points !== undefined]);
});

test.each([
  [{ time: '2026-11-05 12:00' }, 'due.downloadZone'],
  [{ late: true }, 'marks it late'],
  [{ commits: [{ id: 'abc1234', at: Date.parse('2026-11-01T04:30Z') }] }, 'abc1234 at 2026-11-01 00:30'],
])('%j is listed, and costs nothing', (facts, known) => {
  const { penalty, doubt } = lateness(facts);
  expect([penalty, doubt]).toEqual([undefined, expect.stringContaining(known)]);
});

test('says once that there are no times, and names an extension for nobody', () => {
  expect(
    dueConcerns([entryFor('1'), entryFor('2')], dueWith('extensions: { 3: 2026-11-02 23:59 }'), false),
  ).toMatchObject([
    { message: expect.stringContaining('no time for 2 submissions') },
    { message: expect.stringContaining('no submission is from "3"') },
  ]);
});

test.each([
  ['2026-10-31 23:59', '2026-02-30 23:59', 'a.yaml:2: due.date'],
  ['2026-10-31 23:59', '10/11/2026 23:59', 'a.yaml:2: due.date'],
  ['America/New_York', 'EST', 'a.yaml:3: due.zone'],
  ['10%', 'ten', 'a.yaml:4: due.penaltyPerDay'],
])('refuses, in place of %s, %s', (good, bad, place) => {
  expect(() => parseSettings(DUE.replace(good, bad), 'a.yaml')).toThrow(place);
});

test("reads a clone's commits without its settings", async () => {
  const folder = scratch({ 'life.py': '' });
  const git = (args, date = '') =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: folder,
      env: { ...process.env, GIT_COMMITTER_DATE: date },
    });
  git(['init', '-q']);
  for (const day of [1, 3]) git(['commit', '-q', '--allow-empty', '-m', 'Work'], `2026-11-0${day}T12:00:00Z`);
  git(['pack-refs', '--all']);
  // Git stops at once if it reads this.
  appendFileSync(join(folder, '.git/config'), '[unfinished\n');
  expect(await commitsAfter(folder, Date.parse('2026-11-02'))).toMatchObject([{ at: Date.parse('2026-11-03T12:00Z') }]);
  expect(await commitsAfter(join(folder, 'life.py'), 0)).toBeUndefined();
});

test('a due date grades nobody again; its penalty is shown, merged, can be waived, and no export names a student', async () => {
  const files = ['11-5 - Ann', '12-5 - Bob', '98765-5 - Cy'].map((who) => [
    `class/${who} - Nov 2, 2026 610 PM/life.py`,
    RIGHT,
  ]);
  const course = await smallClass(Object.fromEntries(files));
  await course.grade('--shard', '1/1');
  const more = '  downloadZone: America/New_York\n  extensions:\n    98765: 2026-11-03 12:00 # Cy was ill\n';
  course.write({ 'fixtures/life/assignment.yaml': SETTINGS + DUE + more });
  expect((await course.grade('--shard', '1/1')).stderr.match(/unchanged/g)).toHaveLength(3);
  expect(course.read('report/students/Ann_11/index.html')).toContain('2 days late. It was due at 2026-10-31 23:59');
  course.write({ 'waived.csv': 'student,item,points,reason\n12,late,0,Waived\n' });
  await course.run(['merge', 'report', '--report-dir', 'all', '--adjustments', 'waived.csv']);
  expect(course.scores('all')).toEqual({ 11: '8', 12: '10', 98765: '10' });
  const assignment = await loadAssignment(await findCourse(course.folder));
  for (const audience of ['staff', 'students']) {
    expect((await courseCopy(assignment, audience)).get('fixtures/life/assignment.yaml')).not.toMatch(/98765|Cy/);
  }
});
