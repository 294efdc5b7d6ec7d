import { join, resolve } from 'node:path';
import { readUserFile, shownPath, statIfPresent, writeWhole } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { type Adjustment, EMPTY_ADJUSTMENTS, parseAdjustments } from './sheets/adjustments.ts';
import type { Exported } from './sheets/exported.ts';
import { parseExported } from './sheets/fill.ts';
import { parseRoster, type RosterRow } from './sheets/roster.ts';
import { REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';

const MAX_SHEET_MEGABYTES = 20;

/** The sheets that staff bring. They are read before anything is graded, so that a bad one costs no time. */
export interface StaffSheets {
  readonly adjustments: readonly Adjustment[];
  readonly exported: Exported | undefined;
}

export async function readStaffSheets(report: string, manifest: Manifest): Promise<StaffSheets> {
  return { exported: await readExported(report, manifest), adjustments: await readAdjustments(report, manifest) };
}

export async function readRoster(path: string): Promise<RosterRow[]> {
  return parseRoster(await readUserFile(path, MAX_SHEET_MEGABYTES), shownPath(path));
}

async function readAdjustments(report: string, { inputs, entries }: Manifest): Promise<Adjustment[]> {
  const path = inputs.adjustments ?? join(report, REPORT.adjustments);
  if (!inputs.adjustments && !(await statIfPresent(path))) await writeWhole(path, EMPTY_ADJUSTMENTS);
  return parseAdjustments(await readUserFile(path, MAX_SHEET_MEGABYTES), shownPath(path), entries);
}

async function readExported(report: string, { inputs, terms, title }: Manifest): Promise<Exported | undefined> {
  const { gradebook: path, gradebookColumn: column } = inputs;
  if (path === undefined) return undefined;
  if ([REPORT.gradebook, REPORT.filledSheet, REPORT.partialSheet].some((name) => resolve(report, name) === path)) {
    throw new LifecheckError(`${shownPath(path)}: lifecheck writes this file itself.`, 'Keep your export elsewhere.');
  }
  const bytes = await readUserFile(path, MAX_SHEET_MEGABYTES);
  return parseExported(bytes, shownPath(path), { column, titles: [terms.assignment, title] });
}
