import { readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText, withUnixLineEnds } from '../formats/encoding.ts';
import { MEGABYTE } from '../host/files.ts';
import { remembered } from '../support/remembered.ts';
import { printable } from '../support/words.ts';
import { notebookCode } from './notebook.ts';
import type { SubmissionFiles } from './submission.ts';

export interface SourceFile {
  /** Inside the submission, with `/`. */
  readonly path: string;
  /** With plain line ends. Of a notebook, its code cells. */
  readonly text: string;
  /** As it was saved. A notebook has none, since no toolchain reads that. */
  readonly bytes?: Buffer;
}

/** Nobody types this much. A notebook holds its pictures too, so it may be larger. */
const mostMegabytes = (path: string): number => (path.endsWith('.ipynb') ? 64 : 2);

const known = new WeakMap<SubmissionFiles['files'], Map<string, SourceFile | undefined>>();

/** The student's files with this ending, as text. Each is read once. */
export function sourcesIn({ folder, files }: Pick<SubmissionFiles, 'folder' | 'files'>, ending: RegExp): SourceFile[] {
  const read = remembered(known, files, () => new Map());
  return pathsIn(files, ending).flatMap((path) => {
    if (!read.has(path)) read.set(path, sourceAt(folder, path));
    return read.get(path) ?? [];
  });
}

/** Tells of each file with this ending that `sourcesIn` leaves out. */
export function unreadIn({ folder, files }: Pick<SubmissionFiles, 'folder' | 'files'>, ending: RegExp): string[] {
  return pathsIn(files, ending)
    .filter((path) => isTooLarge(folder, path))
    .map((path) => `${printable(path)} is larger than ${mostMegabytes(path)} MB, so lifecheck did not read it.`);
}

/** The file's name without its folder and its ending. */
export function stemOf(path: string): string {
  return posix.parse(path).name;
}

function pathsIn(files: readonly string[], ending: RegExp): string[] {
  return files.filter((path) => ending.test(path) && !/(^|\/)node_modules\//.test(path));
}

function isTooLarge(folder: string, path: string): boolean {
  return statSync(join(folder, path)).size > mostMegabytes(path) * MEGABYTE;
}

function sourceAt(folder: string, path: string): SourceFile | undefined {
  if (isTooLarge(folder, path)) return undefined;
  const bytes = readFileSync(join(folder, path));
  const text = withUnixLineEnds(decodeText(bytes));
  return path.endsWith('.ipynb') ? { path, text: notebookCode(text) } : { path, text, bytes };
}
