import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { resultSchema } from '../../result/schema.ts';
import { gradeOf } from '../../result/score.ts';
import { termsSchema } from '../terms.ts';
import type { Places } from './layout.ts';
import { DamagedFile, readStored, writeStored } from './stored.ts';

const recordSchema = z.object({
  terms: termsSchema,
  gradedAt: z.iso.datetime(),
  result: resultSchema.describe('The whole of it, hidden cases too.'),
  replacement: z
    .object({ madeFor: z.string(), handedIn: z.string() })
    .optional()
    .describe("With --replace: the hash of the student's own files, then and now."),
  command: z.string().optional().describe('Given with --student. It holds for as long as the files are the same.'),
  choose: z.string().optional().describe('Which of several versions is graded. It holds as the command does.'),
  superseded: z.literal(true).optional().describe('The download has other files, which --student passed over.'),
  unopened: z.array(z.string()).optional().describe('Why archives beside the sources could not be opened.'),
  adjusted: z
    .record(z.string(), z.string())
    .describe('For each adjustment, the hash of the submission it was made for.'),
  earlier: z.array(z.object({ gradedAt: z.iso.datetime(), grade: z.number().nullable(), file: z.string() })),
});

/** `record.json`: one file, so that a result is either finished or absent. Everything else is made from it. */
export type GradeRecord = z.infer<typeof recordSchema>;

/** A damaged record is moved aside, and counts as absent. */
export async function readRecord({ record }: Places): Promise<GradeRecord | undefined> {
  try {
    return await readStored(record, recordSchema);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    await rename(record, `${record}.damaged`);
    return undefined;
  }
}

export function writeRecord({ record }: Places, content: GradeRecord): Promise<void> {
  return writeStored(record, content);
}

/** Keeps a record that is about to be replaced, and gives the list of earlier ones for its successor. */
export async function keepAsEarlier({ earlier }: Places, record: GradeRecord): Promise<GradeRecord['earlier']> {
  const file = `${record.gradedAt.replaceAll(':', '-')}.json`;
  await writeStored(join(earlier, file), record);
  return [...record.earlier, { gradedAt: record.gradedAt, grade: gradeOf(record.result) ?? null, file }];
}
