import { join, resolve } from 'node:path';
import { readUserFile, shownPath, statIfPresent, writeWhole } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import type { Entry } from './entry.ts';
import { type Adjustment, EMPTY_ADJUSTMENTS, parseAdjustments } from './sheets/adjustments.ts';
import { type CommentRow, commentsCsv, parseComments } from './sheets/comments.ts';
import type { Exported } from './sheets/exported.ts';
import { parseExported } from './sheets/fill.ts';
import { parseRoster, type RosterRow } from './sheets/roster.ts';
import { REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';

export const MAX_SHEET_MEGABYTES = 20;

/** The sheets that staff bring. They are read before anything is graded, so that a bad one costs no time. */
export interface StaffSheets {
  readonly adjustments: readonly Adjustment[];
  readonly comments: readonly CommentRow[];
  readonly exported: Exported | undefined;
}

export async function readStaffSheets(report: string, manifest: Manifest): Promise<StaffSheets> {
  return {
    exported: await readExported(report, manifest),
    adjustments: await readAdjustments(report, manifest),
    comments: await readComments(report, manifest.entries),
  };
}

/** Gives staff empty sheets to fill in. One that is there is never overwritten. */
export async function startStaffSheets(report: string, { inputs }: Manifest): Promise<void> {
  const start = async (name: string, empty: string): Promise<void> => {
    if (!(await statIfPresent(join(report, name)))) await writeWhole(join(report, name), empty);
  };
  if (!inputs.adjustments) await start(REPORT.adjustments, EMPTY_ADJUSTMENTS);
  await start(REPORT.comments, commentsCsv([]));
}

export async function readComments(report: string, entries: readonly Entry[]): Promise<CommentRow[]> {
  const path = join(report, REPORT.comments);
  if (!(await statIfPresent(path))) return [];
  return parseComments(await readUserFile(path, MAX_SHEET_MEGABYTES), shownPath(path), entries);
}

export async function readRoster(path: string): Promise<RosterRow[]> {
  return parseRoster(await readUserFile(path, MAX_SHEET_MEGABYTES), shownPath(path));
}

export function adjustmentsPath(report: string, { inputs }: Manifest): string {
  return inputs.adjustments ?? join(report, REPORT.adjustments);
}

export async function readAdjustments(report: string, manifest: Manifest): Promise<Adjustment[]> {
  const [{ inputs, entries }, path] = [manifest, adjustmentsPath(report, manifest)];
  if (!inputs.adjustments && !(await statIfPresent(path))) return [];
  return parseAdjustments(await readUserFile(path, MAX_SHEET_MEGABYTES), shownPath(path), entries);
}

export async function readExported(report: string, { inputs, terms, title }: Manifest): Promise<Exported | undefined> {
  const { gradebook: path, gradebookColumn: column } = inputs;
  if (path === undefined) return undefined;
  if ([REPORT.gradebook, REPORT.filledSheet, REPORT.partialSheet].some((name) => resolve(report, name) === path)) {
    throw new LifecheckError(`${shownPath(path)}: lifecheck writes this file itself.`, 'Keep your export elsewhere.');
  }
  const bytes = await readUserFile(path, MAX_SHEET_MEGABYTES);
  return parseExported(bytes, shownPath(path), { column, titles: [terms.assignment, title] });
}
