import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../host/files.ts';
import { classPage } from '../report/class/page.tsx';
import type { ClassResult, ClassRow } from '../result/class.ts';
import { maximumOf } from '../result/score.ts';
import { classResultOf } from './class-result.ts';
import type { Exported } from './sheets/exported.ts';
import { type Filled, fillSheet } from './sheets/fill.ts';
import { gradebookCsv } from './sheets/gradebook.ts';
import { sweep } from './store/files.ts';
import { REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';

/** What the files at the top of a report folder are made from. */
export interface ClassFiles {
  readonly result: ClassResult;
  readonly filled: Filled | undefined;
}

export function classFilesOf(
  manifest: Manifest,
  rows: readonly ClassRow[],
  exported: Exported | undefined,
): ClassFiles {
  const filled = exported && fillSheet(exported, rows, maximumOf(manifest));
  return { result: classResultOf(manifest, rows, filled), filled };
}

/** Gives their names, each with what it is for. */
export async function writeGradebooks(
  report: string,
  { result, filled }: ClassFiles,
): Promise<{ name: string; about: string }[]> {
  const sheetName = result.partial ? REPORT.partialSheet : REPORT.filledSheet;
  const outputs = [
    { name: REPORT.gradebook, content: gradebookCsv(result), about: 'every score' },
    ...(filled ? [{ name: sheetName, content: filled.bytes, about: filled.account }] : []),
  ];
  await sweep([report]);
  // A sheet from an earlier run would import old scores.
  const unwanted = [REPORT.filledSheet, REPORT.partialSheet].filter((name) => !filled || name !== sheetName);
  for (const name of unwanted) await rm(join(report, name), { force: true });
  for (const { name, content } of outputs) await writeWhole(join(report, name), content);
  return outputs;
}

export async function writeClassPage(report: string, result: ClassResult): Promise<void> {
  await writeWhole(join(report, REPORT.page), await classPage(result));
}
