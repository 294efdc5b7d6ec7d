import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { RunContext } from '../../../../languages/program.ts';
import { withoutNumber } from '../../../../submission/unpack/renames.ts';
import { wrapperOf } from '../../../../submission/unpack/unpack.ts';
import type { Word } from './words.ts';

/** The files that a program reads without being told to. */
export const impliedFiles: ReadonlyMap<string, readonly string[]> = new Map([
  ['make', ['Makefile', 'makefile']],
  ['npm', ['package.json']],
]);

/**
 * The folder to run a command in. One command serves a whole class, so the file that it names is looked for in
 * folders too, and under the name that a platform gave it.
 */
export async function startingPlace(
  words: readonly Word[],
  { handedIn, workspace }: RunContext,
): Promise<{ cwd: string; notes: string[] }> {
  const named = words
    .filter(({ role, text }) => role !== 'operator' && /^(?!-)[^{]*[./]/.test(text) && !posix.isAbsolute(text))
    .map(({ text }) => posix.normalize(text));
  const names = [...words.flatMap(({ role, text }) => (role === 'program' && impliedFiles.get(text)) || []), ...named];
  if (entersFolder(words) || names.some((name) => name !== '.' && existsSync(join(handedIn.folder, name))))
    return { cwd: '.', notes: [] };
  for (const name of names) {
    const pattern = new RegExp(`(?<=^|/)${name.replace(/[^\w*]/g, '\\$&').replace(/\*+/g, '[^/]*')}$`);
    const fits = (path: string): boolean => pattern.test(path);
    const [path] = [handedIn.files.filter(fits), handedIn.files.filter((file) => fits(withoutNumber(file)))].flatMap(
      (paths) => paths.sort((one, other) => one.split('/').length - other.split('/').length),
    );
    if (path === undefined) continue;
    const wanted = fits(path) ? path : withoutNumber(path);
    if (wanted !== path) await workspace.write(wanted, readFileSync(join(workspace.folder, path)));
    const notes = name.includes('*') ? [] : [`${path} was taken to be the command's ${name}.`];
    return { cwd: wanted.replace(pattern, '') || '.', notes };
  }
  const namesWrapper = words.some(({ text }) => wrapperOf(handedIn.files).startsWith(`${text.split(/[./]/)[0]}/`));
  return { cwd: (!namesWrapper && wrapperOf(handedIn.files)) || '.', notes: [] };
}

export function entersFolder(words: readonly Word[]): boolean {
  return words.some(({ role, text }) => role === 'operator' && text === 'cd');
}
