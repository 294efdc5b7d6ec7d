import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { lifecheck } from '../helpers/command.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';
import { copyOf, marking, served } from './served.ts';

/** The first release wrote it, and its download and course are gone. */
const STORED = packagePath('test', 'release', 'stored', 'report');
const SCORES = { ada: '18', ben: '10', cy: '13.33', di: '', eve: '12' };
const PATIENTLY = { timeout: 30_000 };

/** `fetch` would tidy the path, and let nobody choose the host's name. */
function statusOf(url: string, path: string, headers = {}): Promise<number | undefined> {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) =>
    get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on('error', reject),
  );
}

test('answers only with the secret, at its own name, and from inside the report', async () => {
  const { url, report, read, ask } = await served(copyOf(STORED));
  const { origin, pathname: secret } = new URL(url);
  writeFiles(report, { '../outside.txt': 'private', 'staff/ben/submission/index.html': '<script>alert(1)</script>' });
  symlinkSync(join(report, '../outside.txt'), join(report, 'staff/ben/submission/link.py'));
  expect(await statusOf(url, secret)).toBe(200);
  for (const path of ['/', '/api/overview', '/staff/ben/record.json', `${secret.slice(0, -2)}/`]) {
    expect([path, await statusOf(url, path)]).toEqual([path, 403]);
  }
  expect(await statusOf(url, secret, { host: 'grades.example' })).toBe(403);
  for (const path of ['../outside.txt', 'staff/..%2F..%2Foutside.txt', 'staff/ben/submission/link.py', '%00', '%']) {
    expect([path, await statusOf(url, secret + path)]).toEqual([path, 404]);
  }
  for (const file of ['link.py', '../record.json'])
    expect((await ask('source', { folder: 'ben', file })).lines).toEqual([]);
  expect((await fetch(`${url}staff/ben/submission/index.html`)).headers.get('content-type')).toMatch(/^text\/plain/);

  const [before, body] = [
    read('adjustments.csv'),
    JSON.stringify({ label: '', changes: [marking('di', 'total', ['1'])] }),
  ];
  for (const [address, from] of [
    [url, 'http://grades.example'],
    [`${origin}/`, origin],
  ]) {
    expect((await fetch(`${address}api/save`, { method: 'POST', headers: { origin: from }, body })).status).toBe(403);
  }
  expect(read('adjustments.csv')).toBe(before);
});

test("keeps the secret out of the browser's arguments", async () => {
  const folder = scratch({ browser: '#!/bin/sh\nprintf %s "$*" > "$0.args"\n' });
  chmodSync(join(folder, 'browser'), 0o755);
  const { url } = await served(copyOf(STORED), { args: [], env: { BROWSER: join(folder, 'browser') } });
  const args = () => readFileSync(join(folder, 'browser.args'), 'utf8');
  await expect.poll(args, PATIENTLY).toMatch(/^file:\S+open\.html$/);
  const page = fileURLToPath(args());
  expect(readFileSync(page, 'utf8')).toContain(url);
  expect([page, dirname(page)].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);
});

test('saves, follows with gradebook and pages, and undoes after a kill', async () => {
  const { report, read, save, scores, stop } = await served(copyOf(STORED));
  await expect.poll(() => read('staff/eve/index.html'), PATIENTLY).toContain('Sent again by mail');
  expect(scores()).toEqual(SCORES);
  const [sheet, othersPage] = [read('adjustments.csv'), statSync(join(report, 'students/ada/index.html')).ino];
  const comment = { kind: 'comment', folder: 'di', before: null, after: '=1+1, "quite"\nso' };

  await save(marking('di', 'total', ['7,5', '-ish']), comment);
  expect(read('adjustments.csv')).toMatch(new RegExp(`^${sheet}di,total,7.5,'-ish\r?\n$`));
  expect(read('comments.csv')).toContain(`di,,,"'=1+1, ""quite""\nso"`);
  expect(scores()).toEqual({ ...SCORES, di: '7.5' });
  expect(read('students/di/index.html')).toContain('<title>life: graded by hand, 7.5/20</title>');
  expect(read('students/di/index.html')).toMatch(/: -ish.*>=1\+1/s);
  expect(statSync(join(report, 'students/ada/index.html')).ino).toBe(othersPage);

  await stop('SIGKILL');
  await (await served(report)).undo();
  expect([read('adjustments.csv'), scores()]).toEqual([sheet, SCORES]);
  expect(read('students/di/index.html')).not.toContain('1+1');
});

test('overwrites no edit that it has not seen, and tells when a spreadsheet overwrites one of its own', async () => {
  const { report, read, save, undo, ask, post, scores } = await served(copyOf(STORED));
  const [path, old] = [join(report, 'adjustments.csv'), read('adjustments.csv')];
  await save(marking('di', 'total', ['5']));
  expect((await save(marking('di', 'total', ['6']))).message).toContain('"total" is now 5');

  writeFileSync(path, `${old}di , total,8,By mail\nben,neat,1,\n`);
  expect((await save(marking('di', 'total', ['6'], ['5']))).message).toContain('is now 8 (By mail)');
  expect((await undo()).message).toContain('is now 8');
  await expect.poll(scores, PATIENTLY).toEqual({ ...SCORES, di: '8', ben: '11' });

  writeFileSync(path, old);
  await expect.poll(async () => (await ask('overview')).history[0].isLost, PATIENTLY).toBe(true);
  const { overview } = await post('restore', (await ask('overview')).history[0]);
  expect([overview.history[0].isLost, scores()]).toEqual([false, { ...SCORES, di: '5' }]);

  const before = read('adjustments.csv');
  await save(marking('ada', 'late', null, ['-10%', 'Two days late']));
  expect(scores().ada).toBe('20');
  await undo();
  expect(read('adjustments.csv')).toBe(before);
});

test('refuses what would spoil a score, and saves nothing while the folder is locked or a sheet is broken', async () => {
  const { report, read, save, post, ask } = await served(copyOf(STORED));
  const sheet = read('adjustments.csv');
  const refusal = async (...changes) => (await save(...changes)).message;
  expect(await refusal(marking('ben', 'blinker/text', ['99']))).toContain('ben: the points must be from 0 to');
  expect(await refusal(marking('ben', 'total', ['ten']))).toContain('not a plain number');
  expect(await refusal(marking('ben', 'neat', ['1']), marking('ben', 'Neat', ['2']))).toBeDefined();
  expect(await refusal(marking('nobody', 'total', ['1']))).toContain('no submission');
  expect((await post('save', { changes: 3 })).message).toBe('The request cannot be read.');

  const lock = join(report, '.locks', `${process.pid}@${encodeURIComponent(hostname())}`);
  mkdirSync(dirname(lock), { recursive: true });
  writeFileSync(lock, '');
  expect(await refusal(marking('ben', 'total', ['1']))).toContain('another run is writing');
  rmSync(lock);
  expect(read('adjustments.csv')).toBe(sheet);

  appendFileSync(join(report, 'adjustments.csv'), 'zed,total,1,\n');
  expect(await refusal(marking('ben', 'total', ['1']))).toContain('row 5: no submission is from "zed"');
  await expect.poll(async () => (await ask('overview')).problem, PATIENTLY).toContain('row 5');
});

test("previews a group's change without writing, and spares a check that was settled", async () => {
  const { read, ask, post, save, scores } = await served(copyOf(STORED));
  const [sheet, { groups }] = [read('adjustments.csv'), await ask('overview')];
  const preview = (label: RegExp, treatment: string, points: string) =>
    post('preview', { group: groups.find((group) => label.test(group.label)).id, treatment, points, reason: 'Fair' });
  const added = await preview(/in place/, 'add', '4');
  const accepted = await preview(/^crashes/, 'accept', '50');
  expect([...added, ...accepted]).toMatchObject([
    { folder: 'ben', before: 10, after: 14 },
    { folder: 'cy', before: 13.33, after: 16.67 },
  ]);
  expect(read('adjustments.csv')).toBe(sheet);
  const { overview } = await save(...[...added, ...accepted].flatMap(({ changes }) => changes));
  expect(scores()).toEqual({ ...SCORES, ben: '14', cy: '16.67' });
  expect(overview.queue.find(({ folder }) => folder === 'cy')).toMatchObject({ stage: 'look', isDone: true });
});

test.each([
  [{}, "this is not a class's report folder"],
  [
    { 'class.json': readFileSync(join(STORED, 'class.json'), 'utf8').replace('"finished":true', '"finished":false') },
    'has not finished',
  ],
])('refuses a folder that it cannot review', async (files, told) => {
  const { code, stderr } = await lifecheck(['review', scratch(files), '--no-open']);
  expect([code, stderr]).toEqual([2, expect.stringContaining(told)]);
});
