import { copyFile, cp, mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { createScratchFolder } from '../../host/cleanup.ts';
import { statIfPresent } from '../../host/files.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';
import { UnreadableSubmission } from '../../submission/unpack/unpack.ts';
import { errorCode, LifecheckError, SetupError } from '../../support/errors.ts';
import type { Piece } from './platform.ts';

export type Unpack = (path: string, name?: string) => Promise<SubmissionFiles>;

/** Takes in a student's pieces as the one folder that they were before the platform renamed them. */
export async function takeInPieces(
  pieces: readonly Piece[],
  download: string,
  unpackSubmission: Unpack,
): Promise<SubmissionFiles> {
  const [first, second] = pieces;
  if (!first) throw new UnreadableSubmission('No file was handed in: there is only a text entry, a link or a receipt.');
  if (!second && first.sentAs === undefined && !first.without)
    return takeInFrom(download, first.item, unpackSubmission);
  const scratch = createScratchFolder();
  try {
    const folder = join(scratch.folder, 'submission');
    await mkdir(folder);
    for (const piece of pieces) await place(piece, download, folder);
    return await takeInFrom(scratch.folder, 'submission', unpackSubmission);
  } finally {
    await scratch.remove();
  }
}

/** A refusal goes on the student's page, and must read the same in every run, so it holds no path. */
async function takeInFrom(folder: string, name: string, unpackSubmission: Unpack): Promise<SubmissionFiles> {
  try {
    return await unpackSubmission(join(folder, name), name);
  } catch (error) {
    if (!(error instanceof LifecheckError) || error instanceof SetupError) throw error;
    throw new UnreadableSubmission(error.message);
  }
}

async function place({ item, sentAs, without }: Piece, download: string, folder: string): Promise<void> {
  // The name comes from the download, so it may try to leave the folder.
  const wanted = sentAs?.replace(/[\\/:\0]|^\.+$/g, '_') ?? '';
  try {
    const name = wanted && (await statIfPresent(join(folder, wanted))) ? item : wanted;
    const from = join(download, item);
    // A clone's history is no part of the work either, and may be large.
    const filter = (path: string): boolean => !without || ![...without, '.git'].some((own) => path === join(from, own));
    if ((await stat(from)).isFile()) await copyFile(from, join(folder, name || item));
    else await cp(from, join(folder, name), { recursive: true, verbatimSymlinks: true, filter });
  } catch (error) {
    if (errorCode(error) === 'ENOSPC') throw new SetupError('The disk for temporary files is full.');
    throw new UnreadableSubmission(`${item} cannot be read (${errorCode(error) ?? 'its name is too long'}).`);
  }
}
