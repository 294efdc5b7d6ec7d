import { readdir, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import picomatch from 'picomatch';
import { decodeText } from '../../formats/encoding.ts';
import { fileError, readUserFile, shownPath, statIfPresent } from '../../host/files.ts';
import { isArchive, UnreadableSubmission, unpackArchive } from '../../submission/unpack/archive.ts';
import { LifecheckError } from '../../support/errors.ts';
import { plainFolder } from './plain-folder.ts';
import type { Item, PlatformName } from './platform.ts';
import { recognise, type Sorted, sortDownload } from './sort.ts';

/** For the whole class. Each submission is then held to the assignment's own limits. */
const DOWNLOAD_LIMITS = { unpackedMegabytes: 20_000, unpackedFiles: 1_000_000 };
const MAX_METADATA_MEGABYTES = 200;

/** Not every name that starts with a dot: platforms put one where a student has no first name. */
const systemLitter = /^(?:\.(?:_.*|git.*|DS_Store|idea|vscode|directory)|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

export interface DownloadOptions {
  /** An empty folder, for a download that has to be unpacked. */
  readonly scratch: string;
  readonly platform?: PlatformName | undefined;
  /** Globs on the names at the top of the download. */
  readonly ignore: readonly string[];
  /** Whether this real path is staff's own, such as the report folder or the roster. */
  isOurs(path: string): Promise<boolean>;
}

export interface Download extends Sorted {
  /** Holds the items. */
  readonly folder: string;
  readonly ignored: readonly string[];
  /** What could not be unpacked. */
  readonly remarks: readonly string[];
}

export async function openDownload(path: string, options: DownloadOptions): Promise<Download> {
  const isPacked = !(await statIfPresent(path))?.isDirectory();
  const remarks = isPacked ? await unpack(path, options) : [];
  const { folder, items } = await unwrapped(await list(isPacked ? options.scratch : path, options), isPacked, options);
  const isIgnored = ({ name }: Item): boolean =>
    options.ignore.some((glob) => name === glob || picomatch.isMatch(name, glob.replace(/\/$/, '') || glob));
  const read = async (name: string): Promise<string> =>
    decodeText(await readUserFile(join(folder, name), MAX_METADATA_MEGABYTES));
  const sorted = await sortDownload(
    { name: basename(folder), items: items.filter((item) => !isIgnored(item)), read },
    options.platform,
  );
  if (sorted.handIns.length === 0) {
    throw new LifecheckError(
      `${shownPath(path)}: it holds no submissions.`,
      "Name the platform's download, or a folder with one folder, archive or source file for each student.",
    );
  }
  return { ...sorted, folder, remarks, ignored: items.filter(isIgnored).map(({ name }) => name) };
}

interface Top {
  readonly folder: string;
  readonly items: readonly Item[];
}

async function unpack(path: string, { scratch }: DownloadOptions): Promise<readonly string[]> {
  if (!isArchive(path)) throw new LifecheckError(`${shownPath(path)}: a download is a folder or an archive.`);
  try {
    return await unpackArchive(path, scratch, DOWNLOAD_LIMITS);
  } catch (error) {
    // The advice that comes with it is for a student.
    if (!(error instanceof UnreadableSubmission)) throw error;
    throw new LifecheckError(error.message, 'Download it again, or unpack it yourself and name the folder.');
  }
}

/** A lone folder in an archive is what was packed. Elsewhere it is a student, unless a platform's files are in it. */
async function unwrapped(top: Top, wasPacked: boolean, options: DownloadOptions): Promise<Top> {
  const [only, another] = top.items;
  if (!only?.isFolder || another || recognise(top.items, basename(top.folder)) !== plainFolder) return top;
  const inner = await unwrapped(await list(join(top.folder, only.name), options), false, options);
  return wasPacked || recognise(inner.items, basename(inner.folder)) !== plainFolder ? inner : top;
}

async function list(folder: string, { isOurs }: DownloadOptions): Promise<Top> {
  const names = await readdir(folder).catch((error) => Promise.reject(fileError(error, folder, 'read')));
  const items: Item[] = [];
  for (const name of names.filter((each) => !systemLitter.test(each)).sort()) {
    const path = await realpath(join(folder, name)).catch(() => undefined);
    if (path && (await isOurs(path))) continue;
    items.push({ name, isFolder: path !== undefined && (await statIfPresent(path))?.isDirectory() === true });
  }
  return { folder, items };
}
