import { posix } from 'node:path';
import type { Part } from '../assignment/assignment.ts';
import { givenFiles } from '../assignment/given.ts';
import { decodeText } from '../formats/encoding.ts';
import type { Workspace } from '../sandbox/sandbox.ts';
import type { SourceFile } from '../submission/sources.ts';

/** Puts the files of `input.given` into each of these folders, over the student's own. */
export async function writeGiven(part: Part, workspace: Workspace, folders: readonly string[] = ['.']): Promise<void> {
  for (const [name, bytes] of givenFiles(part.fixturesFolder, part.settings.input.given)) {
    for (const folder of new Set(folders)) await workspace.write(posix.join(folder, name), bytes);
  }
}

/** The given files that are source code, with the paths that they have in this folder. */
export function givenSources(part: Part, ending: RegExp, folder: string): SourceFile[] {
  return givenFiles(part.fixturesFolder, part.settings.input.given)
    .filter(([name]) => ending.test(name))
    .map(([name, bytes]) => ({ path: posix.join(folder, name), text: decodeText(bytes) }));
}

/** The given sources, and those of the student's that they do not replace. */
export function withGiven(own: readonly SourceFile[], part: Part, ending: RegExp, folder: string): SourceFile[] {
  const given = givenSources(part, ending, folder);
  return [...given, ...own.filter(({ path }) => !given.some((each) => each.path === path))];
}
