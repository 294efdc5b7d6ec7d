import { readdir, readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { decodeText } from '../../formats/encoding.ts';
import { shownPath } from '../../host/files.ts';
import { SetupError } from '../../support/errors.ts';
import { blanked } from '../code.ts';
import { givenSources } from '../given.ts';
import { courseJars } from './jars.ts';
import { type JavaSource, scanSource, simpleNameOf } from './scan.ts';

/** Adds the instructor's files: those that the student lacks, and those that the settings put in place of theirs. */
export async function withSupport(own: readonly JavaSource[], part: Part): Promise<JavaSource[]> {
  const { replace } = part.settings.java;
  const given = givenSources(part, /\.java$/, '(support)').map(({ path, text }) => scanSource(path, text));
  const support = [...(await readSupport(part)), ...(await Promise.all(given))];
  const inJars = replace.length > 0 ? (await courseJars(part)).flatMap(({ classes }) => classes.map(simpleNameOf)) : [];
  const unknown = replace.find((name) => !inJars.includes(name) && !support.some((source) => declares(source, name)));
  if (unknown) {
    throw new SetupError(
      `java.replace names ${unknown}, but no support file declares that class.`,
      'Put it in the folder that java.support names in assignment.yaml.',
    );
  }
  const kept = (await Promise.all(own.map((source) => without(replace, source)))).flatMap((source) => source ?? []);
  const added = support.filter(({ types }) => !types.some(({ name }) => kept.some((source) => declares(source, name))));
  const joined = await Promise.all(added.map((source) => besideItsUsers(source, own)));
  return [...kept, ...joined.map((source) => ({ ...source, support: true }))];
}

/** The file with these classes blanked out, so that its lines keep their numbers; undefined if it has no others. */
async function without(names: readonly string[], source: JavaSource): Promise<JavaSource | undefined> {
  const replaced = source.types.filter(({ name }) => names.includes(name));
  if (replaced.length === 0) return source;
  if (replaced.length === source.types.length) return undefined;
  return scanSource(
    source.path,
    replaced.reduce((text, { start, end }) => blanked(text, start, end), source.text),
  );
}

async function readSupport({ settings, fixturesFolder }: Part): Promise<JavaSource[]> {
  if (settings.java.support === undefined) return [];
  const folder = resolve(fixturesFolder, settings.java.support);
  const files = await readdir(folder, { recursive: true }).catch(() => {
    throw new SetupError(
      `${shownPath(folder)}: the support folder cannot be read.`,
      'Correct java.support in assignment.yaml.',
    );
  });
  const paths = files.map((file) => file.replaceAll('\\', '/')).filter((file) => /(^|\/)[^./][^/]*\.java$/.test(file));
  return Promise.all(
    paths.sort().map(async (path) => scanSource(`(support)/${path}`, decodeText(await readFile(join(folder, path))))),
  );
}

/** Nothing in a package can see the default package, so a support file without one joins the student's. */
async function besideItsUsers(source: JavaSource, own: readonly JavaSource[]): Promise<JavaSource> {
  const user = own.find(({ words }) => source.types.some(({ name }) => words.has(name))) ?? own[0];
  if (source.packageName || !user?.packageName) return source;
  return scanSource(source.path, `package ${user.packageName}; ${source.text}`);
}

function declares({ types }: JavaSource, name: string): boolean {
  return types.some((type) => type.name === name);
}
