import { closeSync, mkdirSync, openSync, readSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileError, shownPath } from '../../host/files.ts';
import { describeError, LifecheckError, SetupError } from '../../support/errors.ts';
import { clipped } from '../../support/words.ts';
import { Collector, isBadName, type UnpackLimits } from './collector.ts';
import { isJunk } from './junk.ts';
import { UnreadableSubmission, unreadable } from './unreadable.ts';

export { UnreadableSubmission };

/** Canvas numbers a repeated `a.tar.gz` as `a.tar-1.gz`, and a browser as `a.tar (1).gz`. */
export const archiveEnding: RegExp = /\.(zip|tgz|tar|tar(-\d+| ?\(\d+\))?\.(gz|bz2|xz)|rar|7z)$/i;

/** Formats that are known by their first bytes, and cannot be opened. */
const otherFormats = { RAR: 'Rar!', '7-Zip': '7z\xbc\xaf', bzip2: 'BZh', xz: '\xfd7zXZ' };

export function isArchive(name: string): boolean {
  return archiveEnding.test(name);
}

/** An archive that has lost its ending, or the `.tar` of it. A jar or a document is a zip too, but is named so. */
export function isUnnamedArchive(file: string): boolean {
  return (
    ['', '.gz'].includes(extname(file)) && ['PK\x03\x04', '\x1f\x8b'].some((sign) => firstBytes(file).startsWith(sign))
  );
}

/** Unpacks one archive, less its junk and its links, and gives notes on what was left out. Those inside stay shut. */
export async function unpackArchive(file: string, folder: string, limits: UnpackLimits): Promise<readonly string[]> {
  mkdirSync(folder, { recursive: true });
  const isUnwanted = (path: string, isFolder?: boolean): boolean =>
    isJunk(path, isFolder) || /(^|\/)node_modules(\/|$)/.test(path);
  const collector = new Collector({ name: shownPath(file), folder, limits, isUnwanted });
  await collectArchive({ file, name: shownPath(file) }, collector);
  // A student who handed in nothing is still one of the class.
  for (const name of [...collector.passedFolders].slice(0, limits.unpackedFiles)) {
    try {
      mkdirSync(join(folder, name), { recursive: true });
    } catch (error) {
      if (!isBadName(error)) throw error;
    }
  }
  return collector.notes;
}

/** The content decides how it is read, since students rename archives. */
export async function collectArchive(
  { file, name }: { file: string; name: string },
  collector: Collector,
  under = '',
): Promise<void> {
  const start = firstBytes(file, name);
  try {
    const [format] = Object.entries(otherFormats).find(([, signature]) => start.startsWith(signature)) ?? [];
    const isZipped = start.startsWith('\x1f\x8b');
    if (format) throw unreadable(name, `it is in the ${format} format`);
    if (start === '') throw unreadable(name, 'it is empty');
    if (isZipped || (!start.startsWith('PK') && (start.startsWith('ustar', 257) || /\.tar$/i.test(file)))) {
      await (await import('./tar.ts')).collectTar(file, collector, under, isZipped);
    } else {
      await (await import('./zip.ts')).collectZip({ file, name }, collector, under);
    }
  } catch (error) {
    if (error instanceof LifecheckError) throw error;
    // A system call that fails, as on a full disk, is no fault of the archive.
    if (error instanceof Error && 'syscall' in error)
      throw new SetupError(`${name}: cannot be unpacked: ${error.message}.`);
    throw unreadable(name, `it is damaged, or is not an archive (${clipped(describeError(error), 120)})`);
  }
}

function firstBytes(path: string, name = path): string {
  try {
    const file = openSync(path, 'r');
    const bytes = Buffer.alloc(512);
    const length = readSync(file, bytes);
    closeSync(file);
    return bytes.toString('latin1', 0, length);
  } catch (error) {
    throw fileError(error, name, 'read');
  }
}
