import { hashOf, statIfPresent } from '../host/files.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { UnreadableSubmission } from '../submission/unpack/unpack.ts';
import { describeError } from '../support/errors.ts';
import { takeInPieces, type Unpack } from './download/assemble.ts';
import type { HandIn } from './download/platform.ts';
import type { Places } from './store/layout.ts';
import type { GradeRecord } from './store/record.ts';
import { type Obstacle, reasonFor } from './ungraded.ts';

export type Received =
  { readonly handedIn: SubmissionFiles; readonly hash: string } | (Obstacle & { readonly handedIn?: undefined });

interface Source {
  /** The folder that holds the pieces. */
  readonly download: string;
  readonly unpackSubmission: Unpack;
  readonly stored: GradeRecord | undefined;
}

interface Found {
  readonly work: Received;
  /** As that of the stored record. */
  readonly isSameWork: boolean;
  readonly replacement: GradeRecord['replacement'];
}

/** Lends the files that count for a student: the mended copy if there is one, and otherwise their own. */
export async function withWork<Value>(
  { pieces }: HandIn,
  places: Places,
  { download, unpackSubmission, stored }: Source,
  use: (found: Found) => Promise<Value>,
): Promise<Value> {
  const isReplaced = (await statIfPresent(places.replacement)) !== undefined;
  const own = await received(() => takeInPieces(pieces, download, unpackSubmission));
  const work = isReplaced ? await received(() => unpackSubmission(places.replacement)) : own;
  try {
    const isSameWork = stored?.result.submission.hash === work.hash;
    const madeFor = (isSameWork && stored.replacement?.madeFor) || own.hash;
    return await use({ work, isSameWork, replacement: isReplaced ? { madeFor, handedIn: own.hash } : undefined });
  } finally {
    for (const { handedIn } of new Set([own, work])) await handedIn?.remove();
  }
}

async function received(take: () => Promise<SubmissionFiles>): Promise<Received> {
  try {
    const handedIn = await take();
    return { handedIn, hash: handedIn.hash };
  } catch (error) {
    const message = error instanceof UnreadableSubmission ? error.message : describeError(error);
    return { reason: reasonFor(error) ?? 'needs-person', message, hash: hashOf([message]) };
  }
}
