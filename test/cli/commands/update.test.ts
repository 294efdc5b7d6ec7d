import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { lifecheck } from '../../helpers/command.ts';
import { BLINKER, contentsOf, courseWith } from '../../helpers/course.ts';
import { scratch, writeFiles } from '../../helpers/scratch.ts';

const TEXT = 'expected/hw/blinker/generations.txt';
const PICTURE = 'expected/hw/blinker/generation-1.png';

function edit(path: string, change: (text: string) => string) {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}

test('a new fixture gets its goldens, for the generations that it keeps', async () => {
  const cwd = await courseWith('generations: 1\ncases: { new: { generations: 9, keep: [0, 9] } }');
  writeFiles(cwd, { 'fixtures/hw/new.txt': BLINKER });
  const { code, stdout, stderr } = await lifecheck(['update'], { cwd });
  expect(code).toBe(0);
  expect(stderr).toBe('');
  expect(stdout).toContain('created expected/hw/new/generation-9.png\nhw: 3 files changed, 6 unchanged');
  expect(contentsOf(join(cwd, 'expected/hw/new'))['generations.txt']).toMatch(/^generation 0:[^g]+generation 9:[^g]+$/);
});

test('many removals are summed up', async () => {
  const cwd = await courseWith('generations: 2');
  writeFiles(cwd, { 'fixtures/hw/assignment.yaml': 'generations: 2\npicture: { shown: "off" }' });
  expect((await lifecheck(['update'], { cwd })).stdout).toBe(
    'removed 6 pictures that are no longer needed, of 2 cases: blinker and dense\nhw: 6 files changed, 2 unchanged\n',
  );
});

test('goldens with the same cells in other bytes are left alone', async () => {
  const cwd = await courseWith('generations: 1');
  edit(join(cwd, TEXT), (text) => text.replaceAll('\n', '\r\n'));
  writeFileSync(join(cwd, PICTURE), PNG.sync.write(PNG.sync.read(readFileSync(join(cwd, PICTURE)))));
  const before = contentsOf(cwd);
  expect(await lifecheck(['update'], { cwd })).toMatchObject({ code: 0, stdout: 'hw: 6 goldens up to date\n' });
  expect(contentsOf(cwd)).toEqual(before);
});

test('a golden that differs fails verify with a diff, stops grading, and is mended by update alone', async () => {
  const cwd = await courseWith('generations: 1');
  const sound = contentsOf(cwd);
  const outputs = scratch();
  cpSync(join(cwd, 'expected/hw'), outputs, { recursive: true });
  const untouched = statSync(join(cwd, PICTURE)).mtimeMs;
  edit(join(cwd, TEXT), (text) => text.replace('. @ @ @ .', '. @ @ @ @'));
  const broken = contentsOf(cwd);

  const bare = await lifecheck(['verify'], { cwd });
  expect(bare.code).toBe(1);
  expect(bare.stdout).toMatch(/generation 1, at row 2,\s+column 4/);
  const graded = await lifecheck(['verify', '--outputs', outputs], { cwd });
  expect(graded).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('lifecheck update -a hw') });
  const dry = await lifecheck(['update', '--dry-run'], { cwd });
  expect(dry).toMatchObject({ code: 1, stdout: expect.stringMatching(/- \. @ @ @ @\n +\+ \. @ @ @ \./) });
  expect(contentsOf(cwd)).toEqual(broken);

  expect((await lifecheck(['update'], { cwd })).stdout).toBe(`rewrote ${TEXT}\nhw: 1 file changed, 5 unchanged\n`);
  expect(contentsOf(cwd)).toEqual(sound);
  expect(statSync(join(cwd, PICTURE)).mtimeMs).toBe(untouched);
});

test.each([
  ['missing', TEXT, undefined],
  ['empty', TEXT, ''],
  ['not a PNG', PICTURE, 'hello'],
])('a golden that is %s is a broken course', async (_, file, content) => {
  const cwd = await courseWith('generations: 1');
  if (content === undefined) rmSync(join(cwd, file));
  else writeFileSync(join(cwd, file), content);
  const { code, stderr } = await lifecheck(['verify'], { cwd });
  expect(code).toBe(2);
  expect(stderr).toContain(file);
  expect(stderr).toContain('lifecheck update -a hw');
});

test("obsolete goldens and an interrupted update's leavings go, and nobody else's files", async () => {
  const cwd = await courseWith('generations: 1');
  rmSync(join(cwd, 'fixtures/hw/dense.txt'));
  writeFiles(join(cwd, 'expected'), {
    'hw/dense/notes.md': 'mine',
    'hw/blinker/generation-7.png': 'old',
    'hw/blinker/generation-1.bak.png': 'mine',
    'hw/blinker/.generations.txt.0123456789ab.lifecheck-tmp': 'half',
    'gone/case/generations.txt': 'old',
  });
  expect((await lifecheck(['update'], { cwd })).code).toBe(0);
  expect(Object.keys(contentsOf(join(cwd, 'expected')))).toEqual([
    'hw/blinker/generation-0.png',
    'hw/blinker/generation-1.bak.png',
    'hw/blinker/generation-1.png',
    'hw/blinker/generations.txt',
    'hw/dense/notes.md',
  ]);
});

test('a bad fixture leaves every golden as it was', async () => {
  const cwd = await courseWith('generations: 1');
  writeFiles(cwd, { 'fixtures/hw/blinker.txt': '0 5\n0 0\n', 'fixtures/hw/later.txt': '0 5\n1 1\n9 9\n' });
  const before = contentsOf(cwd);
  const { code, stderr } = await lifecheck(['update'], { cwd });
  expect([code, contentsOf(cwd)]).toEqual([2, before]);
  expect(stderr).toContain('fixtures/hw/later.txt:3: row 9 is off');
});

test.each([
  ['', /wide\.txt: its pictures would be 10,000 pixels.*\n.*cellSize to 8 or less/],
  ['picture: { shown: "off" }\ngenerations: 500', /wide\.txt: its 501 kept generations .*\n.*134 or fewer/],
])('the settings %j do not fit the board, and the message says what would', async (settings, message) => {
  const cwd = scratch({ 'fixtures/hw/assignment.yaml': settings, 'fixtures/hw/wide.txt': '0 1000' });
  const { code, stderr } = await lifecheck(['update'], { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(message);
});
