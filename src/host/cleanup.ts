import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const pending = new Set<() => void>();
const shared: (() => void)[] = [];
const sharers = new Set<object>();

/**
 * Runs a synchronous step when lifecheck exits, latest first, unless the function returned has been called.
 * The command turns Ctrl-C and a closed pipe into an exit, so these run then too.
 */
export function atExit(step: () => void): () => void {
  if (!process.listeners('exit').includes(runPending)) process.on('exit', runPending);
  pending.add(step);
  return () => pending.delete(step);
}

/** Undoes what all sandboxes share when the last one leaves, since a host such as Vitest kills its workers with no exit. */
export function whenUnshared(step: () => void): void {
  shared.push(step, atExit(step));
}

/** Holds off the steps of `whenUnshared` until the function returned is called. */
export function share(): () => void {
  const sharer = {};
  sharers.add(sharer);
  return () => {
    if (sharers.delete(sharer) && sharers.size === 0) for (const step of shared.splice(0)) step();
  };
}

export interface ScratchFolder {
  readonly folder: string;
  remove(): Promise<void>;
}

/** A private temporary folder that does not outlive lifecheck. */
export function createScratchFolder(): ScratchFolder {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lifecheck-')));
  const options = { recursive: true, force: true, maxRetries: 3 };
  const forget = atExit(() => rmSync(folder, options));
  return { folder, remove: () => rm(folder, options).then(forget) };
}

function runPending(): void {
  for (const step of [...pending].reverse()) {
    try {
      step();
    } catch (error) {
      process.stderr.write(`lifecheck: could not clean up: ${String(error)}\n`);
    }
  }
}
