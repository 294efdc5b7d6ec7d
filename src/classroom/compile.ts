import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { ClassResult, ClassRow } from '../result/class.ts';
import { classFilesOf, writeClassPage, writeGradebooks } from './class-files.ts';
import type { Entry } from './entry.ts';
import { handBack } from './hand-back.ts';
import { inParallel } from './parallel.ts';
import type { Progress } from './progress.ts';
import { gradedOf, rowOf, withAdjustmentsNoted } from './row.ts';
import { inShard } from './shard.ts';
import { storedSimilarity, writeSimilarity } from './similarity/reports.ts';
import type { StarterSource } from './similarity/starter.ts';
import { readStaffSheets, startStaffSheets } from './staff-sheets.ts';
import { sweep } from './store/files.ts';
import { type Places, placesOf, REPORT } from './store/layout.ts';
import { type Manifest, writeManifest } from './store/manifest.ts';
import { type GradeRecord, readRecord, writeRecord } from './store/record.ts';
import { followRenames } from './store/renames.ts';

export interface Compilation {
  readonly report: string;
  readonly manifest: Manifest;
  /** That of the folder's last run. */
  readonly before: Manifest | undefined;
  readonly jobs: number;
  readonly progress?: Progress;
  /** Without it the submissions are not compared again, and the page shows the pairs of the last run. */
  readonly starter?: StarterSource;
  /** Where each submission's record comes from: grading it, or a shard. */
  recordOf(entry: Entry, places: Places, stored: GradeRecord | undefined): Promise<GradeRecord>;
}

export interface Compiled {
  readonly result: ClassResult;
  /** The files for staff to open, each with what it is for. */
  readonly written: readonly { readonly path: string; readonly about: string }[];
}

/** Brings a report folder up to date. Each record is stored as soon as it is there, and only its row stays in memory. */
export async function compileReport(compilation: Compilation): Promise<Compiled> {
  const { report, before, jobs, progress } = compilation;
  const sheets = await readStaffSheets(report, compilation.manifest);
  const { adjustments, exported } = sheets;
  await startStaffSheets(report, compilation.manifest);
  const manifest = await followRenames(report, before, compilation.manifest);
  await writeManifest(report, { ...manifest, finished: false });
  const folders = new Map(manifest.folders);
  const entries = inShard(manifest.entries, manifest.shard);
  const rows = await inParallel(entries, jobs, async (entry): Promise<ClassRow> => {
    const folder = folders.get(entry.key) ?? '';
    const places = placesOf(report, folder);
    const own = adjustments.filter((adjustment) => adjustment.entry === entry.key);
    await sweep([places.handBack, places.staff]);
    const stored = await readRecord(places);
    const current = await compilation.recordOf(entry, places, stored);
    const record = withAdjustmentsNoted(current, own, (stored ?? current).result);
    if (!stored || hasChanged(stored, record)) await writeRecord(places, record);
    const graded = gradedOf({ entry, folder, record }, sheets, manifest);
    const row = await handBack(graded, rowOf(graded, manifest.terms), report, manifest);
    progress?.finished(row, { reused: record.result === stored?.result });
    return row;
  });
  const files = classFilesOf(manifest, rows, exported);
  const { result } = files;
  const outputs = await writeGradebooks(report, files);
  const pages = await compareAndDraw(result, compilation);
  const announced = rows.map(({ folder, automatic }): [string, number | null] => [folder, automatic ?? null]);
  await writeManifest(report, { ...manifest, announced, finished: true });
  return { result, written: [...pages, ...outputs].map(({ name, about }) => ({ path: join(report, name), about })) };
}

/** Comparing comes after the gradebooks are written, so that nothing in it can lose them. */
async function compareAndDraw(
  result: ClassResult,
  { report, starter }: Compilation,
): Promise<{ name: string; about: string }[]> {
  const similarity = await (starter ? writeSimilarity({ ...result, report }, starter) : storedSimilarity(report));
  await writeClassPage(report, { ...result, similarity });
  return [
    { name: REPORT.page, about: 'the class, by mistake' },
    { name: REPORT.similarity, about: similarity?.fault ?? 'pairs of similar submissions' },
  ];
}

function hasChanged(stored: GradeRecord, record: GradeRecord): boolean {
  const notesOf = ({ replacement, adjusted, superseded }: GradeRecord): unknown => [replacement, adjusted, superseded];
  return record.result !== stored.result || !isDeepStrictEqual(notesOf(record), notesOf(stored));
}
