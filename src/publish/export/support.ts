import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path';
import fastGlob from 'fast-glob';
import type { Assignment, Part } from '../../assignment/assignment.ts';
import { SETTINGS_FILE, solutionPaths } from '../../assignment/course.ts';
import { sharedPaths } from '../../assignment/given.ts';
import { isInside, shownPath, statIfPresent } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';

/** What the classic handout has a student write. */
const HANDOUT_CLASSES = ['Board', 'ConwayCell', 'FredkinCell'];

/** The full paths of the files that the settings name: Java support, adapters, and what a program is given or may read. */
export async function supportFiles(assignment: Assignment): Promise<string[]> {
  const files = new Set<string>();
  for (const part of assignment.parts) {
    for (const each of sharedPaths(part.settings))
      for (const file of await filesNamed(each, part, assignment)) files.add(file);
  }
  return [...files].sort();
}

/** Stops an export that would give students a solution, or what belongs to a hidden case, such as an editor's backup. */
export async function requireNoSecret(files: readonly string[], assignment: Assignment): Promise<void> {
  for (const file of files) {
    const secret = await secretIn(file, assignment);
    if (!secret) continue;
    throw new LifecheckError(
      `${shownPath(file)}: the settings share this file, but it is ${secret}. Nothing was written.`,
      'If students may read it all the same, add: --share-support',
    );
  }
}

async function secretIn(file: string, assignment: Assignment): Promise<string | undefined> {
  const { parts } = assignment;
  // An export copies what a link leads to.
  const real = await realpath(file);
  const holds = async (path: string): Promise<boolean> => isInside(real, await realpath(path).catch(() => path));
  for (const solution of solutionPaths(assignment)) if (await holds(solution)) return 'part of your solution';

  const asked = parts.flatMap(({ settings: { classes, object, adapter } }) =>
    [classes ? HANDOUT_CLASSES : [], object?.class ?? [], adapter?.uses ?? []].flat(),
  );
  if (file.endsWith('.java') && asked.includes(parse(file).name)) return 'a class that students are asked to write';

  const names = [file, real].flatMap((path) => [basename(path), basename(dirname(path))]);
  const hidden = parts
    .flatMap((part) => part.cases)
    .find(({ name, hidden }) => hidden && names.some((each) => `${each}.`.startsWith(`${name}.`)));
  return hidden && `named after the hidden case ${hidden.name}`;
}

async function filesNamed(
  { key, path, pattern }: Record<'key' | 'path' | 'pattern', string>,
  { fixturesFolder }: Part,
  { course }: Assignment,
): Promise<string[]> {
  const place = resolve(fixturesFolder, path);
  const setting = `${shownPath(join(fixturesFolder, SETTINGS_FILE))}: ${key}`;
  if (isAbsolute(path) || !isInside(place, course.folder)) {
    throw new LifecheckError(
      `${setting}: an export cannot carry ${path}.`,
      `Put it inside the course folder, and name it by its path from ${SETTINGS_FILE}.`,
    );
  }
  const stats = await statIfPresent(place);
  if (!stats) throw new LifecheckError(`${setting}: there is no ${path}.`);
  if (!stats.isDirectory()) return [place];
  return (await fastGlob(pattern, { cwd: place, ignore: ['**/__pycache__'] })).map((file) => join(place, file));
}
