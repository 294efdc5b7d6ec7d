import { spawnSync } from 'node:child_process';
import { lstatSync, readdirSync, rmSync, type Stats } from 'node:fs';
import { sep } from 'node:path';
import { errorCode } from '../../support/errors.ts';

export interface DiskEntry {
  readonly path: string;
  /** Missing where a job has put something out of sight, by its permissions or its depth. */
  readonly stats?: Stats;
}

/** Each file costs at least this, so that a great many empty ones reach the limit too. */
const BLOCK_BYTES = 4096;

/** The path itself and all below it. Links are not followed, and what vanishes meanwhile is left out. */
export function* entriesUnder(root: string): Generator<DiskEntry> {
  const waiting = [root];
  for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
    try {
      const stats = lstatSync(path);
      yield { path, stats };
      if (stats.isDirectory()) for (const name of readdirSync(path)) waiting.push(path + sep + name);
    } catch (error) {
      if (errorCode(error) === 'ENAMETOOLONG' || errorCode(error) === 'EACCES') yield { path };
    }
  }
}

/** Stops counting once past `enough`. What cannot be measured is taken to be too much. */
export function bytesUnder(roots: readonly string[], enough = Number.POSITIVE_INFINITY): number {
  let bytes = 0;
  for (const root of roots) {
    for (const { stats } of entriesUnder(root)) {
      bytes += stats ? Math.max(stats.size, BLOCK_BYTES) : Number.POSITIVE_INFINITY;
      if (bytes > enough) return bytes;
    }
  }
  return bytes;
}

/** Removes what a job left, even folders that it locked or nested deeper than a path can name. */
export function removeTree(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: process.platform === 'win32' ? 5 : 0 });
  } catch (error) {
    if (process.platform === 'win32') throw error;
    if (process.getuid?.() !== 0) spawnSync('chmod', ['-R', 'u+rwx', path]);
    if (spawnSync('rm', ['-rf', path]).status !== 0) throw error;
  }
}
