import { cp } from 'node:fs/promises';
import { statIfPresent } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { type Compiled, compileReport } from './compile.ts';
import type { Entry } from './entry.ts';
import { adoptComments } from './merge-comments.ts';
import { type SheetOptions, sheetsOf } from './request.ts';
import { inShard } from './shard.ts';
import { readShards, requireAdjustmentsKept, type ShardFolder } from './shard-folders.ts';
import { starterOfShards } from './similarity/starter.ts';
import { removeFolder, replaceFolder } from './store/files.ts';
import { assignFolders } from './store/folder-names.ts';
import { type Places, placesOf } from './store/layout.ts';
import { withLock } from './store/lock.ts';
import { type Manifest, manifestToReplace, requireSameAssignment } from './store/manifest.ts';
import { type GradeRecord, keepAsEarlier, readRecord } from './store/record.ts';

/** Merging only waits for the disk. */
const JOBS = 4;

export interface MergeOptions extends SheetOptions {
  readonly reportDir: string;
}

/** Joins the report folders of all the shards into the one that a single run would have made. */
export async function mergeShards(folders: readonly string[], options: MergeOptions): Promise<Compiled> {
  const { reportDir: report } = options;
  const shards = await readShards(folders, report);
  const [{ manifest: first }] = shards;
  const sources = new Map(shards.flatMap(placesByKey));
  return withLock(report, async () => {
    const before = await manifestToReplace(report);
    requireSameAssignment(report, before, first.terms.assignment);
    const sheets = sheetsOf(options, before);
    if (sheets.adjustments === undefined) await requireAdjustmentsKept(shards, report);
    const manifest: Manifest = {
      ...first,
      inputs: { ...first.inputs, ...sheets },
      shard: undefined,
      folders: [...assignFolders(first.entries, before?.folders)],
      announced: before?.announced ?? [],
      adoptedComments: await adoptComments(shards, report, { ...before, entries: first.entries }),
    };
    const recordOf = (entry: Entry, places: Places, stored: GradeRecord | undefined): Promise<GradeRecord> =>
      adopt(entry, sources.get(entry.key), places, stored);
    return compileReport({ report, manifest, before, jobs: JOBS, recordOf, starter: starterOfShards(folders) });
  });
}

function placesByKey({ folder, manifest }: ShardFolder): [string, Places][] {
  const keys = new Set(inShard(manifest.entries, manifest.shard).map(({ key }) => key));
  return manifest.folders.filter(([key]) => keys.has(key)).map(([key, name]) => [key, placesOf(folder, name)]);
}

/** Copies a submission's files from its shard. What staff mended in the merged folder is kept. */
async function adopt(
  { name }: Entry,
  source: Places | undefined,
  places: Places,
  stored: GradeRecord | undefined,
): Promise<GradeRecord> {
  const record = source && (await readRecord(source));
  if (!source || !record) throw new LifecheckError(`No shard holds the result of ${name}.`, 'Grade its shard again.');
  const hasOwnCommand = stored?.command && stored.result.submission.hash === record.result.submission.hash;
  if (stored && (hasOwnCommand || stored.gradedAt === record.gradedAt)) return stored;
  if (stored?.replacement && !record.replacement && (await statIfPresent(places.replacement))) {
    return { ...stored, replacement: { ...stored.replacement, handedIn: record.result.submission.hash } };
  }
  for (const place of ['submission', 'replacement'] as const) {
    const copy = (empty: string): Promise<void> => cp(source[place], empty, { recursive: true });
    await ((await statIfPresent(source[place])) ? replaceFolder(places[place], copy) : removeFolder(places[place]));
  }
  const earlier = stored ? await keepAsEarlier(places, stored) : [];
  return { ...record, adjusted: { ...record.adjusted, ...stored?.adjusted }, earlier };
}
