import { hashOf, statIfPresent } from '../host/files.ts';
import type { Intake } from '../submission/submission.ts';
import { UnreadableSubmission } from '../submission/unpack/unpack.ts';
import { describeError } from '../support/errors.ts';
import { type TakeIn, takeInPieces } from './download/assemble.ts';
import type { HandIn } from './download/platform.ts';
import type { Places } from './store/layout.ts';
import type { GradeRecord } from './store/record.ts';
import { type Obstacle, reasonFor } from './ungraded.ts';

export type Received =
  { readonly intake: Intake; readonly hash: string } | (Obstacle & { readonly intake?: undefined });

interface Source {
  /** The folder that holds the pieces. */
  readonly download: string;
  readonly takeIn: TakeIn;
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
  { download, takeIn, stored }: Source,
  use: (found: Found) => Promise<Value>,
): Promise<Value> {
  const isReplaced = (await statIfPresent(places.replacement)) !== undefined;
  const own = await received(() => takeInPieces(pieces, download, takeIn));
  const work = isReplaced ? await received(() => takeIn(places.replacement)) : own;
  try {
    const isSameWork = stored?.result.submission.hash === work.hash;
    const madeFor = (isSameWork && stored.replacement?.madeFor) || own.hash;
    return await use({ work, isSameWork, replacement: isReplaced ? { madeFor, handedIn: own.hash } : undefined });
  } finally {
    for (const { intake } of new Set([own, work])) await intake?.remove();
  }
}

async function received(take: () => Promise<Intake>): Promise<Received> {
  try {
    const intake = await take();
    return { intake, hash: intake.hash };
  } catch (error) {
    const message = error instanceof UnreadableSubmission ? error.message : describeError(error);
    return { reason: reasonFor(error) ?? 'needs-person', message, hash: hashOf([message]) };
  }
}
