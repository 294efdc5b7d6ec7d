import { readdir, realpath, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Assignment } from '../assignment/assignment.ts';
import { privateFolders, solutionPaths } from '../assignment/course.ts';
import { isInside, shownPath, statIfPresent, writeWhole } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { courseCopy, supportFor } from './export/course-copy.ts';
import { shownTestFiles } from './export/extras.ts';
import { addAbsent, type ExportFiles, modeOf, template } from './export/files.ts';
import { hiddenSummary } from './export/hidden.ts';
import { installScripts } from './export/install-script.ts';
import { ownCopy } from './export/own-copy.ts';
import { requireNoSecret } from './export/support.ts';

export interface RepositoryRequest {
  readonly out: string;
  /** Adds the file with which this host grades each push. */
  readonly host?: keyof typeof HOST_FILES;
  readonly setup?: string | undefined;
  /** Ship the support files even where they look like a solution or a hidden case. */
  readonly shareSupport?: boolean | undefined;
}

/** All that is lifecheck's. The unpacking passes over it, so that a repository can be handed in whole. */
const OWN_FOLDER = '.lifecheck';

const HOST_FILES = {
  github: { path: '.github/workflows/lifecheck.yml', template: 'github/workflow.yml' },
  gitlab: { path: '.gitlab-ci.yml', template: 'gitlab/job.yml' },
} as const;

/** Makes a folder, new or not, a starter repository for students. Gives what the instructor should know. */
export async function exportRepository(assignment: Assignment, request: RepositoryRequest): Promise<string[]> {
  const { out, host, setup, shareSupport } = request;
  await requireFitFolder(out, assignment);
  const support = await supportFor(assignment, 'students');
  if (!shareSupport) await requireNoSecret([...support, ...shownTestFiles(assignment)], assignment);
  const own = new Map([
    ...(await courseCopy(assignment, 'students')),
    ...(await ownCopy({ command: 'npm run lifecheck --', edits: assignment.settings.feedback === 'edits' })),
    ...(await installScripts(assignment, setup)),
    ['lifecheck.mjs', await template('student/lifecheck.mjs')],
    ['verify.mjs', await template('student/verify.mjs')],
    // Git must neither change a golden's line ends nor obey a rule above that ignores `dist`.
    ['.gitattributes', '* -text linguist-vendored\n'],
    ['.gitignore', '!*\n__pycache__/\n'],
  ]);
  const starter = await starterFiles(assignment, host);

  // A case that has been hidden since the last export must not stay behind.
  await rm(join(out, OWN_FOLDER), { recursive: true, force: true });
  for (const [path, content] of own) await writeWhole(join(out, OWN_FOLDER, path), content, modeOf(content));
  const kept = await addAbsent(starter, out);

  return [
    'Students put their files in it, and run: npm run verify',
    ...hiddenSummary(assignment, 'students'),
    ...(support.length > 0 ? [`Students can read these files of yours: ${listed(support.map(shownPath))}.`] : []),
    ...(kept.length > 0 ? [`Left as they were: ${listed(kept)}. Remove one and export again to get lifecheck's.`] : []),
    ...(kept.includes('package.json') ? [`Its "verify" script should be: node ${OWN_FOLDER}/verify.mjs`] : []),
  ];
}

/** The starter repository that a path lies in, if any. */
export async function repositoryHolding(path: string): Promise<string | undefined> {
  const folder = dirname(resolve(path));
  if (await statIfPresent(join(folder, OWN_FOLDER, 'verify.mjs'))) return folder;
  return folder === dirname(folder) ? undefined : repositoryHolding(folder);
}

async function requireFitFolder(out: string, assignment: Assignment): Promise<void> {
  const { course } = assignment;
  const refuse = (cause: string): never => {
    throw new LifecheckError(`--out ${out}: ${cause}.`, "Name the folder of the students' repository.");
  };
  const stats = await statIfPresent(out);
  if (stats ? !stats.isDirectory() : /\.(ya?ml|zip)$/i.test(out)) refuse('this export is a folder, not a file');
  const real = (path: string): Promise<string> => realpath(path).catch(() => resolve(path));
  const folder = await real(out);
  for (const secret of [...privateFolders(course), ...solutionPaths(assignment)]) {
    if (isInside(await real(secret), folder)) refuse(`it holds ${shownPath(secret)}, which students must not get`);
  }
  for (const secret of privateFolders(course)) {
    if (isInside(folder, await real(secret))) refuse('an export is never written among fixtures or goldens');
  }
  const present = await readdir(join(out, OWN_FOLDER)).catch((): string[] => []);
  if (present.length > 0 && !present.some((name) => ['verify.mjs', 'fixtures'].includes(name))) {
    refuse(`its ${OWN_FOLDER} folder is not from an export, and would be replaced`);
  }
}

async function starterFiles({ name, settings }: Assignment, host: RepositoryRequest['host']): Promise<ExportFiles> {
  const command = `node ${OWN_FOLDER}/lifecheck.mjs`;
  const scripts = { verify: `node ${OWN_FOLDER}/verify.mjs`, play: `${command} play`, lifecheck: command };
  const files = new Map([
    ['README.md', await template('student/README.md', { TITLE: settings.title ?? name, ASSIGNMENT: name })],
    ['package.json', `${JSON.stringify({ private: true, engines: { node: '>=20' }, scripts }, undefined, 2)}\n`],
    ['.gitignore', '/report/\n'],
  ]);
  return host ? files.set(HOST_FILES[host].path, await template(HOST_FILES[host].template)) : files;
}
