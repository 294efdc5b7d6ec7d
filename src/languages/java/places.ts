import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** The entries of a folder that may not exist, last name first, which tends to put the newest version first. */
export async function foldersIn(parent: string, pattern = /./): Promise<string[]> {
  const names = await readdir(parent).catch(() => []);
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .reverse()
    .map((name) => join(parent, name));
}
