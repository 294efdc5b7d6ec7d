import { createHash, randomBytes } from 'node:crypto';
import type { Stats } from 'node:fs';
import { mkdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { errorCode, LifecheckError } from '../support/errors.ts';
import { grouped } from '../support/words.ts';

export const MEGABYTE = 1024 * 1024;

/** What an interrupted `writeWhole` can leave behind. */
export const unfinishedFile: RegExp = /^\..+\.[0-9a-f]{12}\.lifecheck-tmp$/;

const causes: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is a file, not a folder',
  EEXIST: 'part of the path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
};

/** Reads a file that a user named. One that is missing, too large or no plain file is refused by name. */
export async function readUserFile(path: string, maxMegabytes: number): Promise<Buffer> {
  try {
    const stats = await stat(path);
    if (stats.isCharacterDevice() || stats.isBlockDevice()) {
      throw new LifecheckError(`${shownPath(path)}: cannot be read: it is a device, not a file.`);
    }
    if (stats.size > maxMegabytes * MEGABYTE) {
      throw new LifecheckError(`${shownPath(path)}: the file is larger than the limit of ${grouped(maxMegabytes)} MB.`);
    }
    return await readFile(path);
  } catch (error) {
    throw fileError(error, path, 'read');
  }
}

/** The same, where `-` stands for standard input. */
export async function readUserInput(path: string, maxMegabytes: number): Promise<{ name: string; bytes: Buffer }> {
  if (path !== '-') return { name: path, bytes: await readUserFile(path, maxMegabytes) };
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > maxMegabytes * MEGABYTE)
      throw new LifecheckError(`standard input: it is larger than the limit of ${grouped(maxMegabytes)} MB.`);
    chunks.push(chunk);
  }
  return { name: 'standard input', bytes: Buffer.concat(chunks) };
}

/** Writes a file under another name and then renames it, so that an interruption leaves the old file or the new. */
export async function writeWhole(path: string, content: string | Uint8Array, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path)}.${randomBytes(6).toString('hex')}.lifecheck-tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(temporary, content, { mode });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw fileError(error, path, 'written');
  }
}

export async function statIfPresent(path: string, name = path): Promise<Stats | undefined> {
  try {
    return await stat(path);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return undefined;
    throw fileError(error, name, 'read');
  }
}

/** Words a failed file call for a user. Any other error comes back as it is. */
export function fileError(error: unknown, path: string, action: 'read' | 'written'): unknown {
  const cause = causes[errorCode(error) ?? ''];
  return cause ? new LifecheckError(`${shownPath(path)}: cannot be ${action}: ${cause}.`) : error;
}

/** A path as the user would type it from where they stand. */
export function shownPath(path: string): string {
  return isAbsolute(path) && isInside(path, process.cwd()) ? relative(process.cwd(), path) || '.' : path;
}

/** True for the folder itself too. Links are not resolved. */
export function isInside(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** SHA-256 of the pieces, each with its length, so that moving a boundary changes the hash. */
export function hashOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(`${Buffer.byteLength(piece)}:`).update(piece);
  return hash.digest('hex');
}

/** The way from a folder to a path, with `/` on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}
