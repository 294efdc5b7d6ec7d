import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import fastGlob from 'fast-glob';
import { decodeText, withUnixLineEnds } from '../formats/encoding.ts';
import { fileError, shownPath } from '../host/files.ts';
import { SetupError } from '../support/errors.ts';
import type { PartSettings } from './settings/schema.ts';

/** The files of `input.given`, by their paths inside that folder. Code finds them where it is built and where it runs. */
export function givenFiles(fixturesFolder: string, given: string | undefined): [name: string, bytes: Uint8Array][] {
  if (given === undefined) return [];
  const folder = resolve(fixturesFolder, given);
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const names = isFolder ? fastGlob.sync('**', { cwd: folder }).sort() : [];
  if (names.length === 0) {
    throw new SetupError(
      `${shownPath(folder)}: this is not a folder with files in it.`,
      'Correct input.given in assignment.yaml.',
    );
  }
  return names.map((name) => {
    try {
      return [name, plain(readFileSync(join(folder, name)))];
    } catch (error) {
      throw fileError(error, join(folder, name), 'read');
    }
  });
}

/** The files and folders that the settings share with students, each with its setting and what is taken from a folder. */
export function sharedPaths({
  java,
  adapter,
  input,
  program,
}: PartSettings): Record<'key' | 'path' | 'pattern', string>[] {
  return [
    ...[java.support ?? []].flat().map((path) => ({ key: 'java.support', path, pattern: '**/*.{java,[jJ][aA][rR]}' })),
    ...[adapter?.file ?? []].flat().map((path) => ({ key: 'adapter.file', path, pattern: '**' })),
    ...[input.given ?? []].flat().map((path) => ({ key: 'input.given', path, pattern: '**' })),
    // A full path here is a library that is installed wherever the program runs.
    ...program.readable.flatMap((path) => (isAbsolute(path) ? [] : { key: 'program.readable', path, pattern: '**' })),
  ];
}

/** A program that reads with `getline` must not be failed for the editor that the instructor saved its input with. */
export function plain(bytes: Uint8Array): Uint8Array {
  const text = decodeText(bytes);
  return text.includes('\0') ? bytes : Buffer.from(withUnixLineEnds(text));
}
