import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { languageOf } from '../../../../languages/index.ts';
import type { RunContext } from '../../../../languages/program.ts';
import { ranked } from '../../../../submission/choose.ts';
import { stemOf } from '../../../../submission/sources.ts';
import type { SubmissionFiles } from '../../../../submission/submission.ts';
import { withoutNumber } from '../../../../submission/unpack/renames.ts';
import { wrapperOf } from '../../../../submission/unpack/unpack.ts';
import { literally } from '../../../../support/words.ts';
import type { Word } from './words.ts';
import { wordsOf } from './words.ts';

/** The files that a program reads without being told to. */
export const impliedFiles: ReadonlyMap<string, readonly string[]> = new Map([
  ['make', ['Makefile', 'makefile']],
  ['npm', ['package.json']],
  ['cargo', ['Cargo.toml']],
  ['go', ['go.mod']],
]);

/** A user's command, and the student's file that stands for the one that it names. */
export interface CommandStart {
  readonly command: string;
  readonly path?: string | undefined;
  /** Set where that is another version than the command would find. */
  readonly standsFor?: string;
}

/** The command as it is, and then with each other version of its first source: `final/life.py`, or `life_final.py`. */
export function commandVersions(command: string, { files }: SubmissionFiles): CommandStart[] {
  const words = wordsOf(command);
  const named = filesNamedBy(words, files).find(({ name }) => languageOf(name) && !name.includes('*'));
  if (!named || entersFolder(words)) return [{ command }];
  const { name: stem, ext } = posix.parse(named.name.toLowerCase());
  const isAlike = (path: string): boolean =>
    path.toLowerCase().endsWith(ext) && stemOf(path).toLowerCase().includes(stem);
  const [path] = named.paths;
  const others = files.filter((file) => file !== path && isAlike(file)).map((other) => ({ path: other, merits: {} }));
  return [{ command, path }, ...ranked(others).map((other) => ({ command, path: other.path, standsFor: named.name }))];
}

/**
 * Each file that a command names, and the student's files that fit it, the nearest first. One command serves a whole
 * class, so it is looked for in folders too, and under the name that a platform gave it.
 */
export function filesNamedBy(words: readonly Word[], files: readonly string[]): { name: string; paths: string[] }[] {
  const named = words
    .filter(({ role, text }) => role !== 'operator' && /^(?!-)[^{]*[./]/.test(text) && !posix.isAbsolute(text))
    .map(({ text }) => posix.normalize(text));
  const implied = words.flatMap(({ role, text }) => (role === 'program' && impliedFiles.get(text)) || []);
  return [...implied, ...named].map((name) => {
    const fits = (path: string): boolean => endingIn(name).test(path);
    const paths = [files.filter(fits), files.filter((file) => fits(withoutNumber(file)))].flatMap((alike) =>
      alike.sort((one, other) => one.split('/').length - other.split('/').length),
    );
    return { name, paths };
  });
}

/** The folder to run a command in. */
export async function startingPlace(
  words: readonly Word[],
  { handedIn, workspace }: RunContext,
  { path: version, standsFor }: Partial<CommandStart> = {},
): Promise<{ cwd: string; notes: string[] }> {
  const names = version && standsFor ? [{ name: standsFor, paths: [version] }] : filesNamedBy(words, handedIn.files);
  const isAtTop = names.some(({ name }) => name !== '.' && existsSync(join(handedIn.folder, name)));
  if (entersFolder(words) || (isAtTop && !standsFor)) return { cwd: '.', notes: [] };
  for (const {
    name,
    paths: [path],
  } of names) {
    if (path === undefined) continue;
    const renamed = standsFor ? posix.join(posix.dirname(path), name) : withoutNumber(path);
    const wanted = endingIn(name).test(path) ? path : renamed;
    if (wanted !== path) await workspace.write(wanted, readFileSync(join(workspace.folder, path)));
    const notes = name.includes('*') ? [] : [`${path} was used as the command's ${name}.`];
    return { cwd: wanted.replace(endingIn(name), '') || '.', notes };
  }
  const namesWrapper = words.some(({ text }) => wrapperOf(handedIn.files).startsWith(`${text.split(/[./]/)[0]}/`));
  return { cwd: (!namesWrapper && wrapperOf(handedIn.files)) || '.', notes: [] };
}

function endingIn(name: string): RegExp {
  return new RegExp(`(?<=^|/)${name.split(/\*+/).map(literally).join('[^/]*')}$`);
}

export function entersFolder(words: readonly Word[]): boolean {
  return words.some(({ role, text }) => role === 'operator' && text === 'cd');
}
