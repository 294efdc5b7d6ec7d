import type { Opened } from '../kinds/kind.ts';
import type { Failure } from '../result/verdict.ts';
import { failedSubmission } from '../submission/failed.ts';
import type { Context } from '../submission/submission.ts';
import { graderFault } from './observe.ts';
import type { Recognised } from './recognise.ts';
import { narrowedToTitle } from './titled-run.ts';

/** Opens a submission for as long as it is used. One that was refused opens too, and answers everything with the refusal. */
export async function withOpened<Value>(
  { kind, refusal }: Recognised,
  context: Context,
  use: (opened: Opened) => Promise<Value>,
): Promise<Value> {
  const failed = (failure: Failure): Opened => ({
    submission: failedSubmission(kind?.name ?? 'program', failure),
    examine: async (wanted) => ({ verdicts: [...wanted].map((id) => ({ id, ...failure })) }),
  });
  const opened = refusal
    ? failed(refusal)
    : await kind.open(context).catch((error: unknown) => failed(graderFault(error)));
  try {
    return await use({ ...opened, submission: narrowedToTitle(opened.submission, context.part.settings.text) });
  } finally {
    await opened.submission.close();
  }
}
