import { rmSync } from 'node:fs';
import {
  access,
  chmod,
  constants,
  link,
  mkdir,
  mkdtemp,
  open,
  readdir,
  realpath,
  rename,
  rm,
  stat,
} from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { atExit, createScratchFolder } from '../../host/cleanup.ts';
import { isInside, statIfPresent } from '../../host/files.ts';
import { errorCode } from '../../support/errors.ts';

const UNUSED_DAYS = 30;
const inUse = new Set<string>();
let root: Promise<string> | undefined;

/**
 * A file that is made once and kept between runs. It appears whole or not at all, so processes that race to make it
 * do no harm. Every user may read it, because a sandboxed job may run as another, and only its owner may write.
 */
export async function cachedFile(name: string, make: (file: string) => Promise<void>): Promise<string> {
  inUse.add(name);
  root ??= openCache();
  const folder = await root;
  const file = join(folder, name);
  if (await statIfPresent(file)) return file;
  const draft = await mkdtemp(join(folder, 'draft-'));
  const forget = atExit(() => rmSync(draft, { recursive: true, force: true }));
  try {
    await make(join(draft, name));
    await chmod(join(draft, name), 0o644);
    await flush(join(draft, name));
    // Unlike a rename, a link never replaces a winner's file, which an archive may already have been made from.
    await link(join(draft, name), file).catch(async () => {
      if (!(await statIfPresent(file))) await rename(join(draft, name), file);
    });
  } finally {
    await rm(draft, { recursive: true, force: true }).then(forget);
  }
  await removeUnused(folder);
  return file;
}

/** A file that a power cut left half written would be trusted in every later run. */
async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

/** Without a safe place to keep things, they are made again in each run. */
async function openCache(): Promise<string> {
  try {
    const wanted = join(cacheHome(), 'java');
    const created = await mkdir(wanted, { recursive: true, mode: 0o755 });
    if (created)
      for (const folder of [wanted, dirname(wanted)]) if (isInside(folder, created)) await chmod(folder, 0o755);
    const folder = await realpath(wanted);
    await access(folder, constants.W_OK);
    if (await onlyWeCanChange(folder)) return folder;
  } catch (error) {
    if (!errorCode(error)) throw error;
  }
  const { folder } = createScratchFolder();
  await chmod(folder, 0o755);
  return folder;
}

function cacheHome(): string {
  const { LIFECHECK_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (LIFECHECK_CACHE) return resolve(LIFECHECK_CACHE);
  // Root's jobs run as an unprivileged user, who cannot enter root's home.
  if (process.getuid?.() === 0) return '/var/cache/lifecheck';
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'lifecheck');
  return join(LOCALAPPDATA || XDG_CACHE_HOME || join(homedir(), '.cache'), 'lifecheck');
}

/** What is cached gets run, so no other user may be able to plant a file in the folder or swap one above it. */
async function onlyWeCanChange(cache: string): Promise<boolean> {
  const user = process.getuid?.();
  if (user === undefined) return true;
  for (let folder = cache; ; folder = dirname(folder)) {
    const { uid, mode } = await stat(folder);
    const guardsItsEntries = folder !== cache && (mode & 0o1000) !== 0;
    if ((uid !== user && uid !== 0) || ((mode & 0o022) !== 0 && !guardsItsEntries)) return false;
    if (user === 0 && (mode & 0o001) === 0) return false;
    if (folder === dirname(folder)) return true;
  }
}

async function removeUnused(folder: string): Promise<void> {
  const oldest = Date.now() - UNUSED_DAYS * 86_400_000;
  for (const name of await readdir(folder)) {
    const stats = await statIfPresent(join(folder, name));
    if (stats && stats.atimeMs < oldest && !inUse.has(name))
      await rm(join(folder, name), { recursive: true, force: true });
  }
}
