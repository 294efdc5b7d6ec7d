import glob from 'fast-glob';
import type { Workspace } from '../../../sandbox/sandbox.ts';

/** A stamp for each plain file that a program could have saved. It changes when the file does. */
export async function stampsIn({ folder }: Workspace): Promise<Map<string, string>> {
  const entries = await glob('**', {
    cwd: folder,
    stats: true,
    followSymbolicLinks: false,
    deep: 6,
    suppressErrors: true,
  });
  // The JDK's image writer keeps its cache in the temporary folder, which is this one.
  const saved = entries.filter(({ name, stats }) => stats?.size && !/^imageio\d+\.tmp$/.test(name));
  return new Map(saved.map(({ path, stats }) => [path, `${stats?.size} ${stats?.mtimeMs}`]));
}

export function changedFiles(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): string[] {
  return [...after].flatMap(([path, stamp]) => (before.get(path) === stamp ? [] : [path]));
}
