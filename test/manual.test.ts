import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import fastGlob from 'fast-glob';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { readSettings } from '../src/assignment/settings/parse.ts';
import { packagePath } from '../src/host/package.ts';
import { numpy } from './helpers/called.ts';
import { builtCommand, lifecheck, run } from './helpers/command.ts';
import { describeWith } from './helpers/needs.ts';
import { scratch } from './helpers/scratch.ts';

const FENCED = /^```(.*)\n([\s\S]*?)^```$/gm;
const pages = fastGlob.sync(['README.md', 'CONTRIBUTING.md', 'docs/*.md'], { cwd: packagePath() });
const textOf = (page: string): string => readFileSync(packagePath(page), 'utf8');
const proseOf = (page: string): string => textOf(page).replace(FENCED, '');
const solution = readFileSync(packagePath('examples', 'python', 'right', 'life.py'));

function blocksOf(page: string, language: string): string[] {
  return [...textOf(page).matchAll(FENCED)].filter(([, info]) => info === language).map(([, , body]) => body);
}

/**
 * Runs a page's `sh` blocks in one shell, as its reader would, and gives what they print. A block that opens with
 * `sh not-run` is left out. Each line must exit 0, unless its comment ends in "exits N".
 */
async function follow(page: string, cwd: string, env = {}): Promise<string> {
  const lines = blocksOf(page, 'sh').flatMap((block) => block.trimEnd().split('\n'));
  expect(lines).not.toEqual([]);
  const script = [
    'lifecheck() { "$MANUAL_NODE" "$MANUAL_COMMAND" "$@"; }',
    ...lines.flatMap((line) => [line, 'echo "exit code $?"']),
  ].join('\n');
  const { stdout, stderr } = await run('bash', ['-c', script], {
    cwd,
    env: { MANUAL_NODE: process.execPath, MANUAL_COMMAND: builtCommand, ...env },
  });
  const codes = [...stdout.matchAll(/^exit code (\d+)$/gm)].map(([, code], index) => [lines[index], code]);
  expect(codes, stdout + stderr).toEqual(lines.map((line) => [line, /#.*exits (\d)$/.exec(line)?.[1] ?? '0']));
  return stdout;
}

/** Stands in for a clone, so that nothing is written into the real one. */
function clone(files = {}): string {
  const folder = scratch(files);
  for (const name of ['package.json', 'examples', 'fixtures', 'expected'])
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  symlinkSync(packagePath('scripts'), join(folder, 'scripts'));
  return folder;
}

describeWith(['bash', 'npm', 'python3', numpy], 'the commands of the manual', () => {
  it('print what the README shows', async () => {
    const [shown] = blocksOf('README.md', '');
    expect(await follow('README.md', clone(), { LIFECHECK_LINES: undefined })).toContain(shown);
  });

  it("check a student's work in a starter repository", async () => {
    const folder = scratch({ 'starter/life.py': solution, 'my-solution/life.py': solution });
    await lifecheck(['export', 'student', '--out', join(folder, 'starter')]);
    await follow('docs/students.md', join(folder, 'starter'));
    expect(existsSync(join(folder, 'starter', 'report', 'index.html'))).toBe(true);
  });

  it("grade an assistant's class", async () => {
    const folder = clone({
      'submissions.zip': zipSync({ 'onestudent_1042_501_life.py': solution, 'twostudent_1043_502_life.py': solution }),
      'export.csv': 'Student,ID,Section,Classic (8)\n    Points Possible,,,10\nOne,1042,A,\nTwo,1043,A,\n',
      'mended/life.py': solution,
    });
    await follow('docs/grading-a-class.md', folder);
    expect(readFileSync(join(folder, 'report', 'import.csv'), 'utf8')).toContain('One,1042,A,10');
  });

  it("publish an instructor's assignment", async () => {
    const folder = clone();
    await follow('docs/instructors.md', folder);
    expect(existsSync(join(folder, 'hw3-autograder.zip'))).toBe(true);
  });
});

it('shows only settings that exist, in their right form', () => {
  const blocks = pages.flatMap((page) => blocksOf(page, 'yaml'));
  expect(blocks).not.toEqual([]);
  for (const block of blocks) expect(readSettings(block, 'assignment.yaml').idle, block).toEqual([]);
});

/** As GitHub makes them from headings. */
function anchorsOf(page: string): string[] {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

it('has links that all lead somewhere, and to every page', () => {
  const links = pages.flatMap((page) =>
    [...proseOf(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      page,
      target: path ? posix.join(dirname(page), path) : page,
      anchor,
    })),
  );
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(packagePath(target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
  expect(pages.filter((page) => !links.some((link) => link.target === page && link.page !== page))).toEqual([]);
});
