import { readFile } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import fastGlob from 'fast-glob';
import type { Part } from '../../assignment/assignment.ts';
import { hashOf, shownPath } from '../../host/files.ts';
import type { Workspace } from '../../sandbox/sandbox.ts';
import type { Context, SubmissionFiles } from '../../submission/submission.ts';
import { openZip } from '../../submission/unpack/zip-file.ts';
import { SetupError } from '../../support/errors.ts';
import { remembered } from '../../support/remembered.ts';
import type { JavaSource } from './scan.ts';
import { simpleNameOf } from './scan.ts';

export interface JarFile {
  /** Its name in a workspace. It follows from the bytes, so it is the same in each and is safe in a class path. */
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface Jar extends JarFile {
  /** As a message names it. */
  readonly path: string;
  /** Such as `kit.Fate`. */
  readonly classes: readonly string[];
}

export const JARS_FOLDER = '.lifecheck-jars';

/** The machine's own OpenJFX is used, since a student's was made for their system. */
const JAVAFX = /(^|\/)javafx[.-][^/]*$/i;

const ofCourses = new WeakMap<Part, Promise<Jar[]>>();
const ofStudents = new WeakMap<SubmissionFiles['files'], Promise<Jar[]>>();

/**
 * The class path of these sources: the course's jars, and then the student's. Theirs are left off unless the sources
 * use one, since most are an old build of the same code, or a library for tests.
 */
export async function jarsFor(
  sources: readonly JavaSource[],
  { part, handedIn }: Pick<Context, 'part' | 'handedIn'>,
): Promise<Jar[]> {
  const course = await courseJars(part);
  const reading = remembered(ofStudents, handedIn.files, () => handedInJars(handedIn));
  const own = (await reading).filter(({ file }) => !course.some((jar) => jar.file === file));
  return own.some((jar) => isUsed(jar, sources)) ? [...course, ...own] : course;
}

/** Those in the folders of `java.support` and `input.given`. */
export function courseJars(part: Part): Promise<Jar[]> {
  return remembered(ofCourses, part, () => readCourseJars(part));
}

/** Gives their full paths, for a class path. */
export async function writeJars(jars: readonly JarFile[], workspace: Workspace): Promise<string[]> {
  for (const { file, bytes } of jars) await workspace.write(file, bytes);
  return jars.map(({ file }) => join(workspace.folder, file));
}

function isUsed({ classes }: Jar, sources: readonly JavaSource[]): boolean {
  const declared = new Set(sources.flatMap(({ declarations }) => declarations.map(({ name }) => name)));
  const imported = new Set(sources.flatMap(({ imports }) => imports.map(({ name }) => name)));
  return classes.some((each) => {
    const name = simpleNameOf(each);
    if (imported.has(each) || imported.has(`${each.slice(0, -name.length)}*`)) return true;
    return !declared.has(name) && sources.some(({ words }) => words.has(name));
  });
}

async function readCourseJars({ settings: { java, input }, fixturesFolder }: Part): Promise<Jar[]> {
  const jars: Jar[] = [];
  for (const named of [java.support ?? [], input.given ?? []].flat()) {
    const folder = resolve(fixturesFolder, named);
    const paths = await fastGlob('**/*.jar', { cwd: folder, caseSensitiveMatch: false, suppressErrors: true });
    for (const path of paths.sort().filter((each) => !JAVAFX.test(each))) {
      const jar = await jarAt(join(folder, path), posix.join('(support)', path));
      if (!jar)
        throw new SetupError(`${shownPath(join(folder, path))}: this is no jar that can be read.`, 'Copy it again.');
      jars.push(jar);
    }
  }
  return jars;
}

async function handedInJars({ folder, files }: SubmissionFiles): Promise<Jar[]> {
  const jars: Jar[] = [];
  for (const path of files.filter((each) => /\.jar$/i.test(each) && !JAVAFX.test(each))) {
    const jar = await jarAt(join(folder, path), path);
    if (jar) jars.push(jar);
  }
  return jars;
}

/** Undefined if it is damaged: javac refuses to compile anything beside such a jar. */
async function jarAt(place: string, path: string): Promise<Jar | undefined> {
  const classes: string[] = [];
  try {
    const zip = await openZip(place);
    try {
      for await (const { fileNameRaw } of zip.eachEntry()) {
        const name = fileNameRaw.toString();
        if (name.endsWith('.class')) classes.push(name.slice(0, -'.class'.length).replaceAll('/', '.'));
      }
    } finally {
      zip.close();
    }
  } catch {
    return undefined;
  }
  return { path, classes, ...(await readJar(place)) };
}

export async function readJar(place: string): Promise<JarFile> {
  const bytes = await readFile(place);
  return { file: `${JARS_FOLDER}/${hashOf([bytes])}.jar`, bytes };
}
