import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../support/words.ts';
import { archiveEnding, collectArchive, isArchive } from './archive.ts';
import type { Collector } from './collector.ts';
import { isSource } from './renames.ts';
import { OversizedSubmission, UnreadableSubmission } from './unreadable.ts';

/** Replaces each archive among the files by a folder of the same name, and so on down to `depth.limit`. */
export async function openInnerArchives(
  collector: Collector,
  depth: { reached: number; limit: number },
): Promise<void> {
  const archives = [...collector.files].filter(isArchive).sort();
  if (archives.length === 0) return;
  if (depth.reached >= depth.limit) {
    throw new OversizedSubmission(
      `${archives[0]}: archives are nested deeper than the limit of ${depth.limit}.`,
      'Hand in one archive, with no other archive inside it. (An instructor can raise limits.archiveDepth instead.)',
    );
  }
  for (const archive of archives) await openInPlace(archive, collector);
  await openInnerArchives(collector, { ...depth, reached: depth.reached + 1 });
}

async function openInPlace(archive: string, collector: Collector): Promise<void> {
  const file = join(collector.folder, archive);
  let folder = archive.replace(archiveEnding, '');
  while (/(^|\/)\.*$/.test(folder) || existsSync(join(collector.folder, folder))) folder += '_';
  collector.files.delete(archive);
  try {
    await collectArchive({ file, name: archive }, collector, folder);
    collector.note(`Opened the archive ${archive}.`);
  } catch (error) {
    if (!(error instanceof UnreadableSubmission) || error instanceof OversizedSubmission) throw error;
    for (const path of collector.files) if (path.startsWith(`${folder}/`)) collector.files.delete(path);
    rmSync(join(collector.folder, folder), { recursive: true, force: true });
    // A broken backup beside the sources costs nothing. Without other sources, it held the work.
    if (![...collector.files].some((path) => isSource(path) || isArchive(path))) throw error;
    collector.unopened.push(printable(`${error.message} It was left out.`));
  }
  rmSync(file);
}
