import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { dueSettings } from '../../assignment/settings/due.ts';
import { shownPath } from '../../host/files.ts';
import { FEEDBACK_LEVELS } from '../../result/kinds.ts';
import { handPartSchema } from '../../result/schema.ts';
import { LifecheckError } from '../../support/errors.ts';
import { PLATFORM_NAMES } from '../download/platform.ts';
import { entrySchema } from '../entry.ts';
import { termsSchema } from '../terms.ts';
import { REPORT } from './layout.ts';
import { readStored, writeStored } from './stored.ts';

/** Where a run found its inputs. Paths are absolute. */
const inputs = z.object({
  download: z.string(),
  course: z.string().optional(),
  platform: z.enum(PLATFORM_NAMES).optional(),
  ignore: z.array(z.string()),
  roster: z.string().optional(),
  gradebook: z.string().optional(),
  gradebookColumn: z.string().optional(),
  adjustments: z.string().optional(),
});

const manifestSchema = z.object({
  terms: termsSchema,
  inputs,
  title: z.string(),
  points: z.number().describe('Of the checks.'),
  byHand: z.array(handPartSchema).optional(),
  due: dueSettings.optional(),
  feedback: z.enum(FEEDBACK_LEVELS),
  source: z.string(),
  shard: z.object({ index: z.int(), count: z.int(), downloadHash: z.string() }).optional(),
  entries: z.array(entrySchema).describe('The whole class, also in a shard.'),
  strays: z.array(z.object({ subject: z.string(), message: z.string() })),
  absent: z.array(z.string()),
  folders: z
    .array(z.tuple([z.string(), z.string().regex(/^[^./\\][^/\\]*$/)]))
    .describe('The folder of each submission that was ever here, by its key.'),
  announced: z
    .array(z.tuple([z.string(), z.number().nullable()]))
    .describe('The automatic scores of the last finished run, by folder.'),
  adoptedComments: z.array(z.string()).optional().describe('Hashes of the comments that merge took from shards.'),
  finished: z.boolean(),
});

/** `class.json`: what a report folder is of. With the records, it is all that the reports are made from. */
export type Manifest = z.infer<typeof manifestSchema>;
export type Inputs = z.infer<typeof inputs>;

export function readManifest(report: string): Promise<Manifest | undefined> {
  return readStored(join(report, REPORT.manifest), manifestSchema);
}

export async function readFinishedManifest(report: string): Promise<Manifest> {
  const manifest = await readManifest(report);
  if (manifest?.finished) return manifest;
  const problem = manifest ? 'its grading has not finished.' : "this is not a class's report folder.";
  throw new LifecheckError(`${shownPath(report)}: ${problem}`, 'Name the --report-dir of a finished grade or merge.');
}

export function writeManifest(report: string, manifest: Manifest): Promise<void> {
  return writeStored(join(report, REPORT.manifest), manifest);
}

/** The manifest of a folder that is about to be written to. A folder in which other work would be lost is refused. */
export async function manifestToReplace(report: string): Promise<Manifest | undefined> {
  const manifest = await readManifest(report);
  const written: string[] = [
    REPORT.page,
    REPORT.gradebook,
    REPORT.filledSheet,
    REPORT.similarity,
    REPORT.students,
    REPORT.staff,
  ];
  const inTheWay = manifest ? undefined : (await readdir(report)).find((name) => written.includes(name));
  if (inTheWay === undefined) return manifest;
  throw new LifecheckError(
    `${shownPath(report)}: this is not a class's report folder, and its ${inTheWay} would be overwritten.`,
    'Name another with --report-dir.',
  );
}

export function requireSameAssignment(report: string, before: Manifest | undefined, assignment: string): void {
  if (!before || before.terms.assignment === assignment) return;
  throw new LifecheckError(
    `${shownPath(report)}: it holds the grades of ${before.terms.assignment}, not of ${assignment}.`,
    'Name another folder with --report-dir.',
  );
}
