import { join } from 'node:path';
import * as z from 'zod';
import { REPORT } from '../../classroom/store/layout.ts';
import { readStored, writeStored } from '../../classroom/store/stored.ts';
import { changeSchema } from '../changes.ts';

const MOST_ACTIONS = 200;

/** What is graded for a student, as far as the review can change it. */
const work = z.object({
  command: z.string().optional(),
  choose: z.string().optional(),
  isMended: z.boolean(),
  files: z.array(z.tuple([z.string(), z.base64()])).describe('Those of the mended copy that the action changes.'),
  hash: z.string().optional().describe('Of the files, once they have been graded.'),
});

const action = z.object({
  id: z.string(),
  label: z.string(),
  at: z.iso.datetime(),
  isUndone: z.boolean(),
  changes: z.array(changeSchema),
  regrade: z
    .object({
      folder: z.string(),
      title: z.string(),
      before: work,
      after: work,
      diffs: z.array(z.object({ title: z.string(), lines: z.array(z.string()) })),
    })
    .optional(),
});

const journalSchema = z.object({
  looked: z.array(z.string()).describe('Each names a submission, its files and a cause.'),
  actions: z.array(action).describe('In the order in which they were last done or undone.'),
});

/** `review.json`: what was looked at, and what can be undone. No score depends on it. */
export type Journal = z.infer<typeof journalSchema>;
export type Action = z.infer<typeof action>;
export type Work = z.infer<typeof work>;

export async function readJournal(report: string): Promise<Journal> {
  return (await readStored(join(report, REPORT.journal), journalSchema)) ?? { looked: [], actions: [] };
}

export function writeJournal(report: string, { looked, actions }: Journal): Promise<void> {
  return writeStored(join(report, REPORT.journal), { looked, actions: actions.slice(-MOST_ACTIONS) });
}
