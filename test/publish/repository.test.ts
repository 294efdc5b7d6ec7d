import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../src/host/package.ts';
import { exportRepository } from '../../src/publish/repository.ts';
import { describeError } from '../../src/support/errors.ts';
import { lifecheck, run, verify } from '../helpers/command.ts';
import { describeWith } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';
import {
  assignmentIn,
  courseFilesIn,
  courseWith,
  HIDDEN_TRACES,
  RIGHT_PYTHON,
  updated,
  WRONG_PYTHON,
  withSettings,
} from './course.ts';

const exported = (platform: string, course: string, out: string, ...more: string[]) =>
  lifecheck(['export', platform, '--course', course, '--out', out, ...more]);
const check = (cwd: string, ...args: string[]) => run(process.execPath, ['.lifecheck/verify.mjs', ...args], { cwd });

describeWith(['python3', 'npm', 'git'], 'a starter repository', () => {
  test('made from the checkout, holds nothing hidden, and after a clone `npm run verify` works alone', async () => {
    const [course, folder] = [await courseWith(), scratch({ 'starter/.gitignore': 'dist\n', 'life.py': RIGHT_PYTHON })];
    const words = ['scripts/start.mjs', 'src/cli/main.ts', 'export', 'student', '--course', course];
    const made = await run(process.execPath, [...words, '--out', join(folder, 'starter')]);
    expect(made.stdout).toContain('leaves out 1 hidden case');
    const files = JSON.stringify(courseFilesIn(join(folder, 'starter')));
    expect(files).not.toMatch(/trap|Staff only|answer\.py|lifecheck-test-/);
    expect(files).not.toMatch(HIDDEN_TRACES);
    expect(JSON.stringify(courseFilesIn(join(course, 'expected')))).toMatch(HIDDEN_TRACES);

    const git =
      'git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm a && git clone -q . ../clone';
    await run('sh', ['-c', git], { cwd: join(folder, 'starter') });
    const cwd = join(folder, 'clone');
    writeFiles(cwd, { 'src/life.py': WRONG_PYTHON });
    const below = { cwd: join(cwd, 'src') };
    const wrong = await run('npm', ['run', 'verify', '--', '--case', 'blinker', '--report-dir', 'out'], below);
    expect(wrong).toMatchObject({ code: 1, stdout: expect.stringContaining('changes while it is still being read') });
    const tryIt = /Try it: +(npm run lifecheck .*)/.exec(wrong.stdout)[1];
    expect((await run('sh', ['-c', tryIt], below)).stdout).toContain('generation 1:');
    expect(await check(cwd, '--case', 'blinker', '../life.py')).toMatchObject({ code: 0 });

    // Handed in whole, it earns nothing by the goldens and the drivers in it.
    const { result } = await verify([join(folder, 'starter'), '--course', course]);
    expect(result).toMatchObject({ score: 0, submission: { kind: 'unknown' } });
  });

  test('carries goldens that a solution made but not the solution, and its GitLab job leaves the JUnit file', async () => {
    const odd = RIGHT_PYTHON.replace(/== 3/, '>= 2');
    const [course, out] = [await courseWith({ 'fixtures/hw/model/life.py': odd }), scratch({ 'life.py': odd })];
    const from = ['--from', join(course, 'fixtures/hw/model')];
    expect((await lifecheck(['update', '--course', course, ...from])).stderr).toContain('compared as symbols');
    await exported('gitlab', course, out);
    expect(JSON.stringify(courseFilesIn(join(out, '.lifecheck')))).not.toMatch(/model|life\.py|trap/);
    const { script, artifacts } = parse(readFileSync(join(out, '.gitlab-ci.yml'), 'utf8')).lifecheck;
    expect(await run('sh', ['-c', script.at(-1)], { cwd: out })).toMatchObject({ code: 0 });
    expect(readFileSync(join(out, artifacts.reports.junit), 'utf8')).toContain('blinker/text');
  });
});

test('carries an adapter and the files that settings name, but no hidden board that lies among them', async () => {
  const settings = `adapter: { file: ../../shared/adapt.py, uses: World }
java: { support: given, home: /opt/my-jdk }
program: { readable: [., /usr/share/java], python: /home/me/venv/bin/python }`;
  const given = { 'shared/adapt.py': '', 'fixtures/hw/given/World.java': 'class World {}' };
  const [course, out] = [await courseWith(given), scratch()];
  const yaml = 'fixtures/hw/assignment.yaml';
  writeFiles(course, { [yaml]: String(withSettings(settings)[yaml]).replace('outputs', 'adapter') });
  const { stdout } = await exported('student', course, out, '--share-support');
  const files = courseFilesIn(join(out, '.lifecheck'));
  expect(files).toMatchObject(given);
  expect(JSON.stringify(files)).not.toMatch(/trap|my-jdk|venv/);
  expect(stdout).toMatch(/Students can read these files of yours: .*World\.java.*answer\.py.*adapt\.py/);
});

test('a second export drops a case that has been hidden since, and keeps the instructor’s own files', async () => {
  const [course, out] = [await courseWith(), scratch({ 'README.md': 'Mine', 'Board.java': '// TODO' })];
  await exported('student', course, out);
  writeFiles(course, withSettings('parts: { one: , two: { cases: { block: { hidden: true } } } }'));
  await updated(course);
  expect((await exported('student', course, out)).stdout).toContain('Left as they were: README.md.');
  const files = courseFilesIn(out);
  expect(files).toMatchObject({ 'README.md': 'Mine', 'Board.java': '// TODO' });
  expect(Object.keys(files).filter((path) => /block|blinker/.test(path))).toEqual([
    '.lifecheck/expected/hw/one/blinker/generations.txt',
    '.lifecheck/expected/hw/two/blinker/generations.txt',
    '.lifecheck/fixtures/hw/blinker.txt',
  ]);
});

test('refuses what would leak or could not work, and writes nothing', async () => {
  const course = await courseWith({ 'fixtures/hw/given/Board.java': 'class Board {}' });
  const out = join(scratch(), 'starter');
  const refusal = async (folder: string, changes = {}) => {
    writeFiles(course, changes);
    const message = await exportRepository(await assignmentIn(course), { out: folder }).catch(describeError);
    expect(existsSync(out)).toBe(false);
    return message;
  };
  expect(await refusal(course)).toContain('which students must not get');
  expect(await refusal(join(course, 'expected', 'new'))).toContain('never written among');
  expect(await refusal(join(out, 'grade.yml'))).toContain('a folder, not a file');
  expect(await refusal(scratch({ '.lifecheck/mine.txt': '' }))).toContain('is not from an export');
  expect(await refusal(out, withSettings('java: { support: /usr/share }'))).toContain('cannot carry /usr/share');
  const recorded = 'reference: { solution: fixtures/hw/notes }\nprogram: { readable: [notes] }';
  expect(await refusal(out, withSettings(recorded))).toContain('part of your solution');
  expect(await refusal(out, withSettings('classes: {}\njava: { support: given }'))).toContain('asked to write');
  const backup = { ...withSettings('program: { readable: [old] }'), 'fixtures/hw/old/trap.txt~': '' };
  expect(await refusal(out, backup)).toContain('named after the hidden case trap');
  symlinkSync('../notes/answer.py', join(course, 'fixtures/hw/old/helper.py'));
  expect(await refusal(out, withSettings(recorded.replace('[notes]', '[old]')))).toContain('part of your solution');
  expect(await refusal(out, { ...withSettings(''), 'fixtures/hw/new.txt': '0 3\n' })).toContain(
    'expected output is missing',
  );
});

describeWith(['actionlint', 'python3'], 'grading each push', () => {
  test('an installed package exports a workflow that passes actionlint, and whose step annotates', async () => {
    const installed = scratch();
    const { files } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    for (const name of [...files, 'package.json'])
      cpSync(packagePath(name), join(installed, name), { recursive: true });
    const out = scratch({ 'life.py': WRONG_PYTHON });
    await run(process.execPath, [join(installed, 'dist/lifecheck.js'), 'export', 'github', '--out', out], { cwd: out });
    expect(readdirSync(join(out, '.lifecheck/fixtures'))).toEqual(['classic']);

    const workflow = join(out, '.github/workflows/lifecheck.yml');
    expect(await run('actionlint', [workflow])).toMatchObject({ code: 0, stdout: '' });
    const job = parse(readFileSync(workflow, 'utf8')).jobs.verify;
    expect(job.env).toEqual({ JAVA_HOME: '' });
    const step = job.steps.find(({ run }) => run?.includes('verify'));
    const env = { ...job.env, GITHUB_STEP_SUMMARY: join(installed, 'summary.md') };
    const { code, stdout } = await run('sh', ['-c', `${step.run} --case conway_blinker`], { cwd: out, env });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^::error title=.*updates in place/m)]);
    expect(readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8')).toContain('0 of 1 cases pass');
  });
});
