import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/host/package.ts';
import { run } from '../helpers/command.ts';
import { describeWith, openjfx } from '../helpers/needs.ts';
import { scratch, writeFiles } from '../helpers/scratch.ts';

/** The packages are in npm's cache by now, since this checkout was installed from the same lockfile. */
const env = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };

async function succeed(cwd: string, program: string, ...args: string[]) {
  const ran = await run(program, args, { cwd, env });
  expect(ran, ran.stderr + ran.stdout).toMatchObject({ code: 0 });
  return ran;
}

/** A repository of the files as they stand, committed or not. */
async function freshClone(whenDone) {
  const folder = scratch({}, whenDone);
  const { stdout } = await succeed(
    packagePath(),
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of stdout.split('\0').filter((file) => file && existsSync(packagePath(file))))
    cpSync(packagePath(file), join(folder, file));
  await succeed(folder, 'git', 'init', '--quiet');
  await succeed(folder, 'git', 'add', '--all');
  const identity = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await succeed(folder, 'git', ...identity.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '-m', 'Copy');
  return folder;
}

async function installed(whenDone, ...sources: string[]) {
  const folder = scratch({ 'package.json': '{ "private": true, "type": "module" }' }, whenDone);
  const { stdout, stderr } = await succeed(folder, 'npm', 'install', ...sources);
  expect(stdout + stderr).not.toMatch(/(install|allow).scripts/i);
  expect((await succeed(folder, 'npx', 'lifecheck', 'verify')).stdout).toMatch(/^torus: (\d+) of \1 cases pass/m);
  return folder;
}

/** At the versions of this checkout, which npm's cache holds. */
const BESIDE = ['vitest', 'vite', 'typescript', '@types/node'].map(
  (name) => `${name}@${JSON.parse(readFileSync(packagePath('node_modules', name, 'package.json'), 'utf8')).version}`,
);

const SUITE = `
import type { Result } from 'lifecheck/grader';
import { describeSubmission } from 'lifecheck/vitest';
import { expect } from 'vitest';

const cases = ['conway_blinker', 'conway_dense_8'];
const result: Result = await describeSubmission('right', { assignment: 'classic', cases });
expect(result.status).toBe('passed');
await describeSubmission('wrong', { cases });
await describeSubmission('essay', { checks: ['conway_blinker/text'] });
await describeSubmission('right', { checks: ['class/*'] });
// @ts-expect-error A generation is a number.
export const mistyped = () => expect('').toMatchGolden('conway_blinker', { generation: '1' });
`;

async function gradesFromVitest(user: string) {
  const right = readFileSync(packagePath('examples/typescript/right/life.ts'), 'utf8');
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    types: ['node'],
    noEmit: true,
    allowImportingTsExtensions: true,
  };
  cpSync(packagePath('examples/vitest'), user, { recursive: true });
  writeFiles(user, {
    'right/life.ts': right,
    'wrong/life.ts': right.replace('count === 2 &&', 'count === 4 &&'),
    'essay/essay.txt': 'No program.',
    'suite.test.ts': SUITE,
    'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts'] }),
  });
  const [ran] = await Promise.all([
    run('npx', ['vitest', 'run', '--reporter', 'json'], { cwd: user }),
    succeed(user, 'npx', 'tsc'),
  ]);
  expect(ran.code, ran.stderr).toBe(1);
  const tests = JSON.parse(ran.stdout).testResults.flatMap((file) => file.assertionResults);
  const failed = tests.filter(({ status }) => status === 'failed');
  expect(failed.map(({ fullName, failureMessages }) => [fullName, failureMessages[0]])).toEqual([
    ['wrong (classic) conway_blinker/text', expect.stringMatching(/expected +yours[\s\S]*Look for:/)],
    ['wrong (classic) conway_dense_8/text', expect.stringContaining('Simulating this mistake')],
    ['essay (classic) conway_blinker/text', expect.stringContaining('not graded')],
    ['right (classic) the submission passes', expect.stringContaining('nothing was checked')],
  ]);
  const passed = tests.filter(({ status }) => status === 'passed').map(({ fullName }) => fullName);
  expect(passed).toEqual(expect.arrayContaining(['right (classic) conway_dense_8/text', "'conway_glider'"]));
}

describeWith(['git', 'npm', 'javac', openjfx], 'as a stranger gets it', () => {
  test.concurrent('a fresh clone verifies with one command and stays clean, and its package grades Java, and from Vitest', async ({
    onTestFinished,
  }) => {
    const clone = await freshClone(onTestFinished);
    const args = ['run', '--silent', 'verify', '--', '--outputs', 'conrad', '-a', 'conrad', '--reporter', 'json'];
    const { stdout, stderr } = await succeed(join(clone, 'expected'), 'npm', ...args);
    expect(stderr).toContain('Installing');
    expect(JSON.parse(stdout).status).toBe('passed');

    const packed = scratch({}, onTestFinished);
    await succeed(clone, 'npm', 'pack', '--pack-destination', packed);
    expect((await succeed(clone, 'git', 'status', '--porcelain')).stdout).toBe('');
    const user = await installed(onTestFinished, join(packed, readdirSync(packed)[0]), ...BESIDE);
    const graded = await succeed(user, 'npx', 'lifecheck', 'verify', packagePath('examples/java/right'));
    expect(graded.stdout).toMatch(/^classic: (\d+) of \1 cases pass, (\d+)\/\2\n/);
    const script = "import { Board, drawnGrid } from 'lifecheck'; console.log(String(new Board(drawnGrid('@'))))";
    expect((await succeed(user, 'node', '--input-type=module', '-e', script)).stdout).toBe('generation 0:\n@\n\n');
    expect(readFileSync(join(user, 'node_modules/lifecheck/dist/index.js'), 'utf8')).not.toContain('node:');
    await gradesFromVitest(user);
  }, 600_000);

  test.concurrent('it installs from a git URL, and needs no Vitest', async ({ onTestFinished }) => {
    const user = await installed(
      onTestFinished,
      '--allow-git=root',
      `git+${pathToFileURL(await freshClone(onTestFinished))}`,
    );
    expect(existsSync(join(user, 'node_modules/vitest'))).toBe(false);
    await succeed(user, 'node', '--input-type=module', '-e', "import { openGrader } from 'lifecheck/grader'");
  }, 600_000);
});
