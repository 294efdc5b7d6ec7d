import { join, resolve } from 'node:path';
import fastGlob from 'fast-glob';
import { shownPath, statIfPresent } from '../host/files.ts';
import { ownCommand, packagePath } from '../host/package.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed, shellQuoted } from '../support/words.ts';
import type { Assignment, Course } from './assignment.ts';

export const SETTINGS_FILE = 'assignment.yaml';

/** The folder named; else the working directory, if it is a course; else the course that lifecheck ships. */
export async function findCourse(named?: string): Promise<Course> {
  if (named === undefined) {
    const here = await courseAt(process.cwd());
    return here.assignments.length > 0 ? here : courseAt(packagePath());
  }
  const isFolder = (await statIfPresent(named))?.isDirectory();
  if (!isFolder) throw new LifecheckError(`${named}: there is no such course folder.`);
  const course = await courseAt(resolve(named));
  if (course.assignments.length > 0) return course;
  throw new LifecheckError(
    `${named}: this is not a course folder, because it has no fixtures/<assignment>/${SETTINGS_FILE}.`,
    `Start one with: ${ownCommand()} init ${shellQuoted(named)}`,
  );
}

/** The name given, or by default `classic` or the course's only assignment. */
export function chooseAssignment({ assignments, folder }: Course, name?: string): string {
  const chosen = name ?? (assignments.length === 1 ? assignments[0] : 'classic');
  if (chosen !== undefined && assignments.includes(chosen)) return chosen;
  const cause = name === undefined ? 'several assignments' : `no assignment "${name}"`;
  throw new LifecheckError(
    `The course in ${folder} has ${cause}.`,
    `Choose one with -a: ${listed(assignments, 'or')}.`,
  );
}

/** A command on this course, as the user can paste it. */
export function commandFor(course: Course, words: readonly string[]): string {
  const named = course.folder === process.cwd() ? [] : ['--course', shownPath(course.folder)];
  return `${ownCommand()} ${[...words, ...named].map(shellQuoted).join(' ')}`;
}

/** What no submission may read. */
export function privateFolders({ folder }: Course): string[] {
  return [join(folder, 'fixtures'), join(folder, 'expected')];
}

/** The instructor's own programs that goldens were made from, or that answers are compared with. They are as private as the goldens. */
export function solutionPaths({ course, parts }: Assignment): string[] {
  return parts.flatMap(({ settings: { reference } }) => (reference ? resolve(course.folder, reference.solution) : []));
}

async function courseAt(folder: string): Promise<Course> {
  const options = { cwd: join(folder, 'fixtures'), suppressErrors: true };
  const found = await fastGlob([`*/${SETTINGS_FILE}`, '*/assignment.yml'], options);
  if (found.length === 0) return { folder, assignments: [] };
  // A folder of boards beside them has lost its settings. It is listed, so that loading it says so.
  const withBoards = await fastGlob('*/*.{txt,rle,cells}', options);
  return {
    folder,
    assignments: [...new Set([...found, ...withBoards].map((file) => file.split('/')[0] ?? ''))].sort(),
  };
}
