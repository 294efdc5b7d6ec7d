import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type ClassFiles, classFilesOf } from '../../classroom/class-files.ts';
import { type Graded, gradedOf, rowOf, withAdjustmentsNoted } from '../../classroom/row.ts';
import { inShard } from '../../classroom/shard.ts';
import { storedSimilarity } from '../../classroom/similarity/reports.ts';
import { adjustmentsPath, readStaffSheets, type StaffSheets } from '../../classroom/staff-sheets.ts';
import { placesOf, REPORT } from '../../classroom/store/layout.ts';
import { type Manifest, readFinishedManifest } from '../../classroom/store/manifest.ts';
import { type GradeRecord, readRecord } from '../../classroom/store/record.ts';
import { shownPath } from '../../host/files.ts';
import type { ClassRow } from '../../result/class.ts';
import { reviewOf } from '../../result/review.ts';
import type { Similarity } from '../../result/similarity.ts';
import { LifecheckError } from '../../support/errors.ts';
import { type Journal, readJournal } from './journal.ts';

/** Their record here lacks the boards, which would fill the memory. */
export interface Student extends Graded {
  readonly row: ClassRow;
  /** Of `record.json`, when it was last read or written. */
  stamp: string;
}

/** A report folder as it was at one moment. */
export interface ClassState extends ClassFiles {
  readonly report: string;
  readonly manifest: Manifest;
  readonly sheets: StaffSheets;
  readonly journal: Journal;
  readonly similarity: Similarity | undefined;
  /** By folder. One whose row is unchanged is the same object as in the state before. */
  readonly students: ReadonlyMap<string, Student>;
  readonly stamps: Readonly<Record<'manifest' | 'sheets' | 'journal', string>>;
}

/** Reads only what has changed since `last`, and gives that back if nothing has. */
export async function readClass(report: string, last?: ClassState): Promise<ClassState> {
  // A stamp is taken before its file is read, so a write in between is seen the next time.
  const ofManifest = stampOf(join(report, REPORT.manifest));
  const isSameRun = last?.stamps.manifest === ofManifest;
  const manifest = isSameRun ? last.manifest : await readFinishedManifest(report);
  const sheetPaths = [adjustmentsPath(report, manifest), join(report, REPORT.comments), manifest.inputs.gradebook];
  const stamps = {
    manifest: ofManifest,
    sheets: sheetPaths.map((path) => path && stampOf(path)).join(),
    journal: stampOf(join(report, REPORT.journal)),
  };
  const hasSameSheets = isSameRun && last.stamps.sheets === stamps.sheets;
  if (hasSameSheets && last.stamps.journal === stamps.journal) return last;
  const sheets = hasSameSheets ? last.sheets : await readStaffSheets(report, manifest);
  const folders = new Map(manifest.folders);
  const students = new Map<string, Student>();
  for (const entry of inShard(manifest.entries, manifest.shard)) {
    const folder = folders.get(entry.key) ?? '';
    const old = last?.students.get(folder);
    const stamp = stampOf(placesOf(report, folder).record);
    const record = old?.stamp === stamp ? old.record : withoutBoards(await recordOf(report, folder));
    const graded = gradedOf({ entry, folder, record }, sheets, manifest);
    const isSame = isSameRun && old?.stamp === stamp && wordsOn(old, old) === wordsOn(graded, old);
    students.set(folder, isSame ? old : { ...withRow(graded, manifest), stamp });
  }
  const rows = [...students.values()].map(({ row }) => row);
  const hasSameRows = hasSameSheets && rows.every((row, at) => row === last.result.rows[at]);
  const { result, filled } = hasSameRows ? last : classFilesOf(manifest, rows, sheets.exported);
  const similarity = isSameRun ? last.similarity : await storedSimilarity(report);
  return { report, manifest, sheets, journal: await readJournal(report), similarity, students, stamps, result, filled };
}

/** Rows that are new count as written for the files that are there now. */
export function withRow(graded: Graded, { terms }: Manifest): Graded & { row: ClassRow } {
  const noted = { ...graded, record: withAdjustmentsNoted(graded.record, graded.adjustments, graded.record.result) };
  return { ...noted, row: rowOf(noted, terms) };
}

export function studentIn({ students }: ClassState, folder: string): Student {
  const student = students.get(folder);
  if (!student) throw new LifecheckError(`The class has no submission "${folder}".`);
  return student;
}

/** The whole of it. */
export async function recordOf(report: string, folder: string): Promise<GradeRecord> {
  const record = await readRecord(placesOf(report, folder));
  if (record) return record;
  throw new LifecheckError(
    `${shownPath(report)}: the result of ${folder} is missing or damaged.`,
    'Grade the class again.',
  );
}

/** Differs whenever the file has been written. */
export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${ctimeNs}`;
  } catch {
    // Reading it will name the cause.
    return 'absent';
  }
}

/** All that staff have said of a student. Rows move whenever one is removed, but only a concern tells of that. */
function wordsOn({ record: _, ...graded }: Graded, { row }: Student): string {
  const isLeftOut = (key: string): boolean =>
    ['row', 'stamp'].includes(key) || (key === 'place' && row.concerns.length === 0);
  return JSON.stringify(graded, (key, value) => (isLeftOut(key) ? undefined : value));
}

function withoutBoards(record: GradeRecord): GradeRecord {
  const { result } = record;
  const checks = result.checks.map(({ comparison: _boards, screenshot: _picture, detail: _text, ...check }) => check);
  return { ...record, result: { ...result, review: result.review ?? reviewOf(result), checks } };
}
