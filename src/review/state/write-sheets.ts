import { realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { typedName } from '../../classroom/entry.ts';
import { adjustmentCells, adjustmentsSheet, EMPTY_ADJUSTMENTS } from '../../classroom/sheets/adjustments.ts';
import { commentCells, commentOf, commentsCsv, commentsSheet } from '../../classroom/sheets/comments.ts';
import { type RowChange, withRowsChanged } from '../../classroom/sheets/rows.ts';
import { adjustmentsPath, MAX_SHEET_MEGABYTES } from '../../classroom/staff-sheets.ts';
import { REPORT } from '../../classroom/store/layout.ts';
import { readUserFile, shownPath, statIfPresent, writeWhole } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { comparable } from '../../support/words.ts';
import type { Change, ChangeOf } from '../changes.ts';
import { type ClassState, readClass, studentIn } from './class-state.ts';

/** A sheet's bytes on both sides of an action. */
export interface Rewrite {
  readonly path: string;
  readonly before: Buffer;
  readonly after: Buffer;
}

/** `undone` is what the action that these changes undo did. A sheet that is still as it left it gets its very bytes back. */
export async function writeSheets(
  state: ClassState,
  changes: readonly Change[],
  undone: readonly Rewrite[] = [],
): Promise<Rewrite[]> {
  const { report, manifest } = state;
  const adjustments = changes.filter((change) => change.kind === 'adjustment');
  const comments = changes.filter((change) => change.kind === 'comment');
  const rewrite = async (
    path: string,
    empty: string,
    edit: (bytes: Buffer, name: string) => Uint8Array,
  ): Promise<Rewrite> => {
    const before = (await statIfPresent(path)) ? await readUserFile(path, MAX_SHEET_MEGABYTES) : Buffer.from(empty);
    const known = undone.find((each) => each.path === path && each.after.equals(before));
    return { path, before, after: known?.before ?? Buffer.from(edit(before, shownPath(path))) };
  };
  const rewrites = await Promise.all([
    ...(adjustments.length > 0
      ? [rewrite(adjustmentsPath(report, manifest), EMPTY_ADJUSTMENTS, withAdjustments(adjustments, state))]
      : []),
    ...(comments.length > 0
      ? [rewrite(join(report, REPORT.comments), commentsCsv([]), withComments(comments, state))]
      : []),
  ]);
  // A spreadsheet takes no lock, so it may have saved since the changes were found to be safe.
  if ((await readClass(report, state)) !== state) throw new LifecheckError('The files changed just now.', 'Try again.');
  for (const { path, after } of rewrites) await keepingLinkAndMode(path, after);
  return rewrites;
}

function withAdjustments(
  changes: readonly ChangeOf<'adjustment'>[],
  state: ClassState,
): (bytes: Buffer, name: string) => Uint8Array {
  return (bytes, name) => {
    const sheet = adjustmentsSheet(bytes, name);
    const rows = changes.map(({ folder, item, after }): RowChange => {
      const { entry, adjustments } = studentIn(state, folder);
      const old = adjustments.find((each) => comparable(each.item) === comparable(item));
      const at = state.sheets.adjustments.findIndex((each) => each.entry === entry.key && each.item === old?.item);
      const whose = old ? undefined : { student: typedName(entry, state.manifest.entries), item };
      return { row: sheet.rows[at], cells: after ? adjustmentCells(sheet, after, whose) : undefined };
    });
    return withRowsChanged(sheet, rows);
  };
}

function withComments(
  changes: readonly ChangeOf<'comment'>[],
  state: ClassState,
): (bytes: Buffer, name: string) => Uint8Array {
  return (bytes, name) => {
    const { entries } = state.manifest;
    const sheet = commentsSheet(bytes, name);
    const rows = changes.map(({ folder, file, line, before, after }): RowChange => {
      const { entry } = studentIn(state, folder);
      const row = sheet.rows.find((each) => {
        const said = before === null ? undefined : commentOf(sheet, each, entries);
        return said?.entry === entry.key && said.file === file && said.line === line && said.text === before;
      });
      const whose = row ? undefined : { id: typedName(entry, entries), file, line };
      return { row, cells: after === null ? undefined : commentCells(after, whose) };
    });
    return withRowsChanged(sheet, rows);
  };
}

/** The sheet is the user's own file, which may be private, or a link into a shared folder. */
async function keepingLinkAndMode(path: string, bytes: Buffer): Promise<void> {
  const real = await realpath(path).catch(() => undefined);
  await writeWhole(real ?? path, bytes, real === undefined ? undefined : (await stat(real)).mode);
}
