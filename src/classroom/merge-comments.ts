import { join } from 'node:path';
import { hashOf, writeWhole } from '../host/files.ts';
import type { ShardFolder } from './shard-folders.ts';
import { type CommentRow, commentsCsv } from './sheets/comments.ts';
import { readComments } from './staff-sheets.ts';
import { REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';

/**
 * Adds the shards' comments to the merged folder's, and gives the marks of all that were ever added. With those, a
 * comment that staff have since changed or removed does not come back in the next merge.
 */
export async function adoptComments(
  shards: readonly ShardFolder[],
  report: string,
  { entries, adoptedComments = [] }: Pick<Manifest, 'entries' | 'adoptedComments'>,
): Promise<string[] | undefined> {
  const own = await readComments(report, entries);
  const theirs = (await Promise.all(shards.map(({ folder }) => readComments(folder, entries)))).flat();
  const known = new Set([...adoptedComments, ...own.map(markOf)]);
  const fresh = new Map(theirs.filter((row) => !known.has(markOf(row))).map((row) => [markOf(row), row]));
  if (fresh.size > 0) await writeWhole(join(report, REPORT.comments), commentsCsv([...own, ...fresh.values()]));
  const marks = [...new Set([...adoptedComments, ...theirs.map(markOf)])];
  return marks.length > 0 ? marks : undefined;
}

function markOf({ entry, file = '', line, text }: CommentRow): string {
  return hashOf([entry, file, String(line ?? ''), text]).slice(0, 16);
}
