import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createScratchFolder } from '../../host/cleanup.ts';
import { readUserFile, statIfPresent } from '../../host/files.ts';
import { MINUTE } from '../../support/clock.ts';
import type { Entry } from '../entry.ts';

const MAX_COMMITS = 2000;
const MAX_MILLISECONDS = 10_000;
const MAX_REFS_MEGABYTES = 5;

/**
 * The commits of a clone that are dated after an instant, the latest first. Undefined for a folder that is no clone, or
 * that cannot be read. A repository's settings and hooks can run programs, so Git is never pointed at the student's:
 * it gets an empty one of ours, which borrows only their objects.
 */
export async function commitsAfter(folder: string, instant: number): Promise<Entry['commits']> {
  const theirs = join(folder, '.git');
  const head = await headOf(theirs).catch(() => undefined);
  if (!head) return undefined;
  const ours = createScratchFolder();
  try {
    await mkdir(join(ours.folder, 'refs'));
    await writeFile(join(ours.folder, 'HEAD'), `${head}\n`);
    const shallow = await textOf(join(theirs, 'shallow'));
    if (shallow) await writeFile(join(ours.folder, 'shallow'), shallow);
    const env = {
      PATH: process.env.PATH,
      GIT_DIR: ours.folder,
      GIT_OBJECT_DIRECTORY: join(theirs, 'objects'),
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: devNull,
    };
    const args = ['rev-list', '--timestamp', `--max-count=${MAX_COMMITS}`, head, '--'];
    const { stdout } = await promisify(execFile)('git', args, { cwd: ours.folder, env, timeout: MAX_MILLISECONDS });
    return [...stdout.matchAll(/^(\d{1,11}) (\w{7})/gm)]
      .map(([, seconds, id = '']) => ({ id, at: Math.floor(Number(seconds) / 60) * MINUTE }))
      .filter(({ at }) => at > instant)
      .sort((one, other) => other.at - one.at);
  } catch {
    return undefined;
  } finally {
    await ours.remove();
  }
}

async function headOf(repository: string): Promise<string | undefined> {
  const head = await textOf(join(repository, 'HEAD'));
  const [, branch] = /^ref: (refs\/(?!.*\.\.).+)/.exec(head) ?? [];
  const packed = async (): Promise<string> =>
    (await textOf(join(repository, 'packed-refs'))).split(/\r?\n/).find((line) => line.endsWith(` ${branch}`)) ?? '';
  const named = branch === undefined ? head : (await textOf(join(repository, branch))) || (await packed());
  return /^[\da-f]{40}\b/.exec(named)?.[0];
}

async function textOf(path: string): Promise<string> {
  return (await statIfPresent(path))?.isFile() ? String(await readUserFile(path, MAX_REFS_MEGABYTES)) : '';
}
