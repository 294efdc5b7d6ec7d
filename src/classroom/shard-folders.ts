import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { shownPath, statIfPresent } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { type Group, groupedBy } from '../support/groups.ts';
import { listed } from '../support/words.ts';
import { EMPTY_ADJUSTMENTS } from './sheets/adjustments.ts';
import { REPORT } from './store/layout.ts';
import { type Manifest, readManifest } from './store/manifest.ts';
import { differences } from './terms.ts';

export interface ShardFolder {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly shard: NonNullable<Manifest['shard']>;
}

/** Every shard of one run, once each. Anything else is refused. */
export async function readShards(folders: readonly string[], report: string): Promise<Group<ShardFolder>> {
  const [first, ...others] = await Promise.all(folders.map((folder) => readShard(folder, report)));
  if (!first) throw new LifecheckError('There are no shards to merge.');
  for (const other of others) requireAlike(first, other);
  const { count } = first.shard;
  const byIndex = groupedBy([first, ...others], ({ shard }) => `${shard.index}/${count}`);
  for (const [name, copies] of byIndex) {
    const folders = listed(copies.map(({ folder }) => shownPath(folder)));
    if (copies.length > 1) throw new LifecheckError(`Shard ${name} is repeated: ${folders}.`, 'Name each shard once.');
  }
  const missing = Array.from({ length: count }, (_, at) => `${at + 1}/${count}`).filter((name) => !byIndex.has(name));
  if (missing.length === 0) return [first, ...others];
  const subject = missing.length === 1 ? `Shard ${missing[0]} is` : `Shards ${listed(missing)} are`;
  throw new LifecheckError(`${subject} missing.`, `Name the report folders of all ${count} shards.`);
}

/** The merged folder has its own adjustments. Those that a shard was given must not vanish unnoticed. */
export async function requireAdjustmentsKept(shards: readonly ShardFolder[], report: string): Promise<void> {
  const hasRows = async (folder: string): Promise<boolean> =>
    ((await statIfPresent(join(folder, REPORT.adjustments)))?.size ?? 0) > Buffer.byteLength(EMPTY_ADJUSTMENTS);
  if (await hasRows(report)) return;
  for (const { folder, manifest } of shards) {
    if (manifest.inputs.adjustments === undefined && !(await hasRows(folder))) continue;
    const fix = 'Give merge those of the whole class with: --adjustments FILE';
    throw new LifecheckError(`${shownPath(folder)}: it has adjustments, which merging would lose.`, fix);
  }
}

async function readShard(folder: string, report: string): Promise<ShardFolder> {
  const refusal = (problem: string, fix: string): Error => new LifecheckError(`${shownPath(folder)}: ${problem}`, fix);
  if (resolve(folder) === resolve(report)) throw refusal('it is the --report-dir too.', 'Merge into another folder.');
  const manifest = await readManifest(folder);
  if (!manifest?.shard) throw refusal('this is not the report of a shard.', 'Make one with: grade --shard I/N');
  const { shard, finished } = manifest;
  if (!finished) throw refusal(`shard ${shard.index}/${shard.count} did not finish.`, 'Run its grade command again.');
  return { folder, manifest, shard };
}

function requireAlike(one: ShardFolder, other: ShardFolder): void {
  const unlike = [
    ...differences(one.manifest.terms, other.manifest.terms),
    ...(one.shard.count === other.shard.count ? [] : ['number of shards']),
    ...(one.shard.downloadHash === other.shard.downloadHash ? [] : ['download']),
    ...(isDeepStrictEqual(one.manifest.byHand, other.manifest.byHand) ? [] : ['parts marked by hand']),
    ...(isDeepStrictEqual(one.manifest.due, other.manifest.due) ? [] : ['due date']),
    ...(isDeepStrictEqual(one.manifest.entries, other.manifest.entries) ? [] : ['students']),
  ];
  if (unlike.length === 0) return;
  throw new LifecheckError(
    `The shards ${shownPath(one.folder)} and ${shownPath(other.folder)} do not match: they differ in ${listed(unlike)}.`,
    'Grade every shard with the same command, download and course.',
  );
}
