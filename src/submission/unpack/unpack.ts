import { chmodSync, existsSync, mkdirSync, readFileSync, realpathSync, type Stats } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { LimitSettings } from '../../assignment/settings/limits.ts';
import { createScratchFolder } from '../../host/cleanup.ts';
import { fileError, hashOf, isInside, shownPath, statIfPresent } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import type { SubmissionFiles } from '../submission.ts';
import { collectArchive, isArchive, isUnnamedArchive } from './archive.ts';
import { Collector } from './collector.ts';
import { arrivalOf, collectFolder } from './folder.ts';
import { openInnerArchives } from './inner-archives.ts';
import { isBuilt, isJunk } from './junk.ts';
import { undoRenames } from './renames.ts';

export { UnreadableSubmission } from './unreadable.ts';

export interface UnpackOptions {
  /** Folders to leave out, such as the goldens of a course that the submission holds. Ignored if it is inside one. */
  readonly without?: readonly string[] | undefined;
  /** Keeps `.class` files and `node_modules`, for a command of the user's that may run them. */
  readonly keepBuilt?: boolean | undefined;
  /** What a refusal calls it, in place of its path. */
  readonly name?: string | undefined;
}

/** Copies a folder, a file or an archive into a scratch folder, unpacked and cleaned. The original is only read. */
export async function unpackSubmission(
  path: string,
  limits: LimitSettings,
  options: UnpackOptions = {},
): Promise<SubmissionFiles> {
  const { name = shownPath(path) } = options;
  const stats = await requireSubmission(path, name);
  const scratch = createScratchFolder();
  try {
    const folder = join(scratch.folder, 'submission');
    mkdirSync(folder);
    const isUnwanted = (file: string, isFolder?: boolean): boolean =>
      isJunk(file, isFolder) || (!options.keepBuilt && isBuilt(file));
    const collector = new Collector({ name, folder, limits, isUnwanted });
    const isPacked = stats.isFile() && (isArchive(path) || isUnnamedArchive(path));
    if (isPacked) await collectArchive({ file: path, name }, collector);
    else await collectUnpacked(path, stats, collector, options.without ?? []);
    const cameInArchives = isPacked || [...collector.files].every(isArchive);
    await openInnerArchives(collector, { reached: isPacked ? 1 : 0, limit: limits.archiveDepth });
    undoRenames(collector);
    const contents = listed(collector, cameInArchives ? wrapperOf([...collector.files]) : '');
    chmodSync(contents.folder, 0o755);
    const { notes, unopened } = collector;
    return { name: basename(resolve(path)), ...contents, notes, unopened, remove: scratch.remove };
  } catch (error) {
    await scratch.remove();
    throw error;
  }
}

/** The folders that hold everything, with a final `/`. One that is part of the program's own layout is not among them. */
export function wrapperOf(files: readonly string[]): string {
  const [top] = /^[^/]+\//.exec(files[0] ?? '') ?? [];
  if (!top || !files.every((file) => file.startsWith(top))) return '';
  if (top === 'src/' || files.includes(`${top}__init__.py`)) return '';
  return top + wrapperOf(files.map((file) => file.slice(top.length)));
}

async function requireSubmission(path: string, name: string): Promise<Stats> {
  const stats = await statIfPresent(path, name);
  if (stats?.isFile() || stats?.isDirectory()) return stats;
  throw new LifecheckError(
    `${name}: ${stats ? 'it is neither a file nor a folder' : 'there is no such file or folder'}.`,
    'Name the folder, archive or source file that holds the submission.',
  );
}

async function collectUnpacked(
  path: string,
  stats: Stats,
  collector: Collector,
  without: readonly string[],
): Promise<void> {
  const root = realpathSync(path);
  if (stats.isDirectory()) {
    const others = without.flatMap((folder) => (existsSync(folder) ? realpathSync(folder) : []));
    return collectFolder(
      root,
      collector,
      others.filter((folder) => !isInside(root, folder)),
    );
  }
  await collector.add(arrivalOf(root, basename(path), stats)).catch((error) => {
    throw fileError(error, collector.name, 'read');
  });
}

function listed(collector: Collector, wrapper: string): Pick<SubmissionFiles, 'folder' | 'files' | 'hash'> {
  const folder = resolve(collector.folder, wrapper);
  const files = [...collector.files].map((file) => file.slice(wrapper.length)).sort();
  function* pieces(): Generator<string | Uint8Array> {
    for (const file of files) yield* [file, readFileSync(join(folder, file))];
  }
  return { folder, files, hash: hashOf(pieces()) };
}
