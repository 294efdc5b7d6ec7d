import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Workspace } from '../../sandbox/sandbox.ts';
import { sourcesIn, stemOf } from '../../submission/sources.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { endsInPath } from '../../support/paths.ts';
import { sourcesNeededBy } from './needed.ts';
import { type JavaSource, qualified } from './scan.ts';

/** A controller, an import, or an element that is a class. */
const namedInLayout = /(?:\bfx:controller\s*=\s*["']\s*|<\?import\s+|<)([\p{L}\d_$.]+\*?)/gu;
const MOST_FOLDERS = 40;

/** The entry and all that it leads to, through its FXML layouts too. No Java names a layout's controller. */
export function neededWithLayouts(
  entry: JavaSource,
  sources: readonly JavaSource[],
  handedIn: SubmissionFiles,
): JavaSource[] {
  const unread = new Set(sourcesIn(handedIn, /\.fxml$/i));
  const layouts: string[] = [];
  let needed = sourcesNeededBy([entry], sources);
  for (;;) {
    // A layout that nothing loads may be left from an earlier try, with a controller that no longer compiles.
    const texts = [...needed.map(({ text }) => text), ...layouts];
    const loaded = [...unread].find(({ path }) => texts.some((text) => namesFile(text, stemOf(path))));
    if (!loaded) return needed;
    unread.delete(loaded);
    const layout = loaded.text.replace(/<!--.*?-->/gs, '');
    layouts.push(layout);
    const names = new Set([...layout.matchAll(namedInLayout)].map(([, name = '']) => name.replace(/\$.*/, '')));
    const isNamed = ({ types, packageName }: JavaSource): boolean =>
      types.some(
        ({ name, qualifiedName }) =>
          names.has(qualifiedName) || (names.has(name) && names.has(qualified(packageName, '*'))),
      );
    needed = sourcesNeededBy([...new Set([...needed, ...sources.filter(isNamed)])], sources);
  }
}

/** The ending is often added later, as in `load("primary")`. */
function namesFile(text: string, stem: string): boolean {
  return ['"', "'", '/'].some((before) => ['"', '.fxml'].some((after) => text.includes(before + stem + after)));
}

/**
 * The folders of a workspace in which `getResource` is to look. An editor would have put those of a project on the
 * class path, and each names them differently, so all are there, the nearest to the first source first.
 */
export async function resourceFolders(
  sources: readonly JavaSource[],
  handedIn: SubmissionFiles,
  workspace: Workspace,
): Promise<string[]> {
  const resources = handedIn.files.filter((path) => !/\.(java|class)$/i.test(path));
  // Files that were handed in without their package's folders are given them again.
  const restored = '.resources';
  const homes = new Map(
    sources.map(({ path, packageName }) => [packageName.replaceAll('.', '/'), posix.dirname(path)]),
  );
  for (const [home, folder] of homes) {
    if (!home || endsInPath(folder, home)) continue;
    for (const path of resources.filter((each) => posix.dirname(each) === folder)) {
      await workspace.write(`${restored}/${home}/${posix.basename(path)}`, await readFile(join(handedIn.folder, path)));
    }
  }
  const near = foldersAbove(sources[0]?.path ?? '');
  const nearness = (folder: string): number => foldersAbove(`${folder}/.`).filter((each) => near.includes(each)).length;
  const folders = [...new Set(['.', ...resources.flatMap(foldersAbove)])]
    .filter((folder) => !folder.includes(':'))
    .sort((one, other) => nearness(other) - nearness(one));
  return [...folders.slice(0, MOST_FOLDERS), '.', restored].map((folder) => join(workspace.folder, folder));
}

function foldersAbove(path: string): string[] {
  const names = path.split('/').slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}
