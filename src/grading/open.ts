import type { Candidate, Kind, Opened } from '../kinds/kind.ts';
import { unopened } from '../kinds/kind.ts';
import { graderFault } from '../submission/failed.ts';
import type { Context } from '../submission/submission.ts';
import { narrowedToTitle } from './titled-run.ts';

/** Opens a submission for as long as it is used. */
export async function withOpened<Value>(
  candidate: Candidate,
  context: Context,
  use: (opened: Opened) => Promise<Value>,
): Promise<Value> {
  const opened = await candidate.open().catch((error: unknown) => unopened(graderFault(error)));
  try {
    return await use({ ...opened, submission: narrowedToTitle(opened.submission, context.part.settings.text) });
  } finally {
    await opened.submission.close();
  }
}

/** The version with this path, as the kind finds it under other terms or among edited files. Else the likeliest. */
export async function findAgain(
  kind: Kind,
  context: Context,
  path: string | undefined,
): Promise<Candidate | undefined> {
  const found = await kind.find(context, true);
  return found.find((each) => each.path === path) ?? found[0];
}
