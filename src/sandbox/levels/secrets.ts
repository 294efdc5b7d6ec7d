import { chmodSync, existsSync, mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenUnshared } from '../../host/cleanup.ts';
import { isInside, shownPath } from '../../host/files.ts';
import { describeError, SetupError } from '../../support/errors.ts';
import { reachableTempFolder } from '../toolchain/access.ts';

/**
 * Holds an empty file, `<device>-<inode>-<mode>-<pid>`, for each secret that a lifecheck has closed. Runs that share
 * a course learn its true mode from these, and the last to leave puts it back, even for a run that was killed.
 */
const ledger = '/run/lifecheck';

const othersBits = 0o007;
const held = new Set<string>();

/** The real paths of those that exist by now. A report folder may be made after the sandbox is opened. */
export function presentSecrets(secrets: readonly string[]): string[] {
  return secrets.flatMap((secret) => (existsSync(secret) ? realpathSync(secret) : []));
}

/** Takes other users' access away from each path, until the last sandbox is closed. */
export function closeSecrets(secrets: readonly string[]): void {
  for (const path of secrets) {
    // Closing a folder above the workspaces would shut every job out of its own.
    if (isInside(reachableTempFolder(), path)) continue;
    try {
      close(path);
    } catch (error) {
      throw new SetupError(
        `${shownPath(path)}: cannot be hidden from submissions: ${describeError(error)}.`,
        'Move it into a folder that only root can read.',
      );
    }
  }
}

function close(path: string): void {
  const { dev, ino, mode } = statSync(path);
  const key = `${dev}-${ino}`;
  if (!held.has(key)) {
    const trueMode = mode & othersBits ? mode & 0o7777 : claimsOn(key)[0]?.mode;
    if (trueMode === undefined) return;
    mkdirSync(ledger, { recursive: true, mode: 0o700 });
    writeFileSync(join(ledger, `${key}-${trueMode}-${process.pid}`), '');
    held.add(key);
    whenUnshared(() => reopen(path, key, trueMode));
  }
  if (mode & othersBits) chmodSync(path, mode & 0o7777 & ~othersBits);
}

function reopen(path: string, key: string, mode: number): void {
  held.delete(key);
  for (const { file, pid } of claimsOn(key)) {
    if (pid === process.pid || !existsSync(`/proc/${pid}`)) rmSync(file, { force: true });
  }
  if (claimsOn(key).length === 0 && existsSync(path)) chmodSync(path, mode);
}

function claimsOn(key: string): { file: string; mode: number; pid: number }[] {
  const names = existsSync(ledger) ? readdirSync(ledger).filter((name) => name.startsWith(`${key}-`)) : [];
  return names.map((name) => {
    const [, , mode, pid] = name.split('-');
    return { file: join(ledger, name), mode: Number(mode), pid: Number(pid) };
  });
}
