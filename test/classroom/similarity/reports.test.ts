import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import fastGlob from 'fast-glob';
import { expect, test } from 'vitest';
import { storedSimilarity } from '../../../src/classroom/similarity/reports.ts';
import { SETTINGS, smallClass } from '../small-class.ts';
import { DISGUISED, FROM_STARTER, ORIGINAL, STARTER } from './programs.ts';

const pairsIn = (room, report = 'report') =>
  parse(room.read(`${report}/similarity.csv`), { bom: true, columns: true }).map(({ first, second, similarity }) => [
    `${first} ${second}`,
    Number(similarity),
  ]);
const alikeIn = (room, report?) =>
  pairsIn(room, report).flatMap(([pair, similarity]) => (similarity >= 0.5 ? pair : []));

test('a copy comes first, is shown side by side to staff alone, and follows a regrade and a merge', async () => {
  const room = await smallClass({
    'class/=ann/life.py': ORIGINAL,
    'class/=ann/vendor/library.py': STARTER,
    'class/bo/mine.py': DISGUISED,
    'class/team/life.py': FROM_STARTER[0],
    'roster.csv': 'folder,id,name\n=ann,=1,Ann\nbo,2,Bo\nteam,3,Cy\nteam,4,Di\n',
  });
  const { stdout } = await room.grade('--roster', 'roster.csv');
  expect(stdout).toMatch(/similarity\.csv +pairs of similar submissions/);
  expect(Object.values(room.scores())).toEqual(['10', '10', '10', '10']);
  expect(pairsIn(room)[0][0]).toBe("'=1 2");
  expect(alikeIn(room)).toEqual(["'=1 2"]);

  const [, link] = /href="(similarity\/[^"]+)"/.exec(room.read('report/index.html'));
  const page = room.read(`report/${link}`);
  expect(page).toMatch(/class="shared" id="first-1"><a href="#second-\d+">.*?def neighbours/);
  expect(page).not.toMatch(/<script|library\.py/);
  for (const file of fastGlob.sync('report/students/**', { cwd: room.folder })) {
    expect(room.read(file)).not.toMatch(/similar/i);
  }
  expect(await storedSimilarity(join(room.folder, 'report'))).toMatchObject({
    pairs: expect.arrayContaining([expect.objectContaining({ page: link.split('/')[1] })]),
  });

  for (const shard of [1, 2])
    await room.grade('--roster', 'roster.csv', '--shard', `${shard}/2`, '--report-dir', `s${shard}`);
  await room.run(['merge', 's1', 's2', '--report-dir', 'merged']);
  expect(room.read('merged/similarity.csv')).toBe(room.read('report/similarity.csv'));

  const parsed = () =>
    room
      .list('report/similarity/fingerprints')
      .map((name) => `${name} ${statSync(join(room.folder, 'report/similarity/fingerprints', name)).mtimeMs}`);
  const before = parsed();
  room.write({ 'class/bo/mine.py': FROM_STARTER[0].replaceAll('near', 'count') });
  await room.grade('--student', '2');
  expect(alikeIn(room)).toEqual(['2 3']);
  expect(
    parsed()
      .map((file) => before.includes(file))
      .sort(),
  ).toEqual([false, true, true]);
});

test('starter code is left out when it is named, shared by the settings, or handed in untouched', async () => {
  const room = await smallClass({
    'class/a/life.py': FROM_STARTER[0],
    'class/b/life.py': FROM_STARTER[1],
    'start/life.py': STARTER,
  });
  const wrong = await room.grade('--starter', 'fixtures');
  expect([wrong.code, wrong.stderr]).toEqual([2, expect.stringContaining('fixtures: it holds no source code.')]);
  expect(room.has('report/students')).toBe(false);

  await room.grade('--starter', 'start', '--shard', '1/1', '--report-dir', 'shard');
  await room.run(['merge', 'shard', '--report-dir', 'report']);
  expect(alikeIn(room)).toEqual([]);
  await room.grade();
  expect(alikeIn(room)).toEqual([]);
  await room.grade('--starter', '');
  expect(alikeIn(room)).toEqual(['a b']);

  const unwritten = STARTER.replace('return cells', 'raise NotImplementedError');
  room.write({ 'class/c/life.py': unwritten, 'class/d/life.py': unwritten });
  for (const id of 'efg') room.write({ [`class/${id}/life.py`]: `print(${'1 + '.repeat(9)}${id})` });
  await room.grade();
  expect(alikeIn(room)).toEqual([]);
  expect(room.read('report/index.html')).toMatch(/taken for starter code: .*?staff\/c\/.*?staff\/d\//);

  for (const id of 'cdefg') rmSync(join(room.folder, 'class', id), { recursive: true });
  room.write({ 'fixtures/life/assignment.yaml': `${SETTINGS}input: { given: ../../start }\n` });
  rmSync(join(room.folder, 'start/life.py'));
  room.write({ 'start/given.py': STARTER });
  await room.grade();
  expect(alikeIn(room)).toEqual([]);
});

test('a fault in comparing leaves the gradebook, no old pairs, and a word on the page', async () => {
  const room = await smallClass({ 'class/a/life.py': ORIGINAL, 'class/b/life.py': DISGUISED });
  await room.grade();
  const [stored] = room.list('report/similarity/fingerprints');
  room.write({ [`report/similarity/fingerprints/${stored}`]: '{"cut' });
  await room.grade();
  expect(alikeIn(room)).toEqual(['a b']);

  for (const name of ['similarity', 'gradebook.csv']) rmSync(join(room.folder, 'report', name), { recursive: true });
  room.write({ 'report/similarity': 'A file is in the way.' });
  const { code, stdout } = await room.grade();
  expect([code, room.scores(), room.has('report/similarity.csv')]).toEqual([0, { a: '10', b: '10' }, false]);
  for (const text of [stdout, room.read('report/index.html')]) expect(text).toContain('could not be compared');
});
