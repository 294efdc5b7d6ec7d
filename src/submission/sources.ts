import { isUtf8 } from 'node:buffer';
import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { decodeText } from '../formats/encoding.ts';
import { MEGABYTE } from '../host/files.ts';
import type { RunContext } from '../languages/program.ts';
import type { SubmissionFiles } from './submission.ts';
import { isSource } from './unpack/renames.ts';

export interface Source {
  /** Inside the submission, with `/`. */
  readonly path: string;
  readonly text: string;
}

/** No student writes a longer one by hand. */
const LONGEST_SOURCE = 2 * MEGABYTE;

export function sourcesIn({ folder, files }: SubmissionFiles, ending?: RegExp): Source[] {
  return files
    .filter((path) => (ending?.test(path) ?? isSource(path)) && !/(^|\/)node_modules\//.test(path))
    .filter((path) => statSync(join(folder, path)).size <= LONGEST_SOURCE)
    .map((path) => ({ path, text: decodeText(readFileSync(join(folder, path))) }));
}

/** The file's name without its folder and its ending. */
export function stemOf(path: string): string {
  return posix.parse(path).name;
}

/**
 * Python refuses a comment in Windows-1252, compilers refuse UTF-16, and a shell or a `#!` line refuses CRLF. So the
 * copy is made UTF-8, and scripts get plain line ends.
 */
export async function recodeSources({ handedIn, workspace }: RunContext): Promise<void> {
  for (const path of handedIn.files.filter((file) => isSource(file) || file.endsWith('.sh'))) {
    const bytes = readFileSync(join(handedIn.folder, path));
    const isScript = path.endsWith('.sh') || bytes.toString('latin1', 0, 2) === '#!';
    if (isUtf8(bytes) && !(isScript && bytes.includes('\r\n'))) continue;
    const text = decodeText(bytes).replaceAll('\r\n', '\n');
    await workspace.write(path, text.replace(/^((?:.*\n)?[ \t]*#.*coding[:=]\s*)[\w.-]+/, '$1utf-8'));
    if (isScript) chmodSync(join(workspace.folder, path), 0o755);
  }
}
