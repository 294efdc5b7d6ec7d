import { constants, copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SubmissionFiles } from '../submission.ts';

/** Copies the student's files into a folder where no job has run yet. */
export async function copyInto(handedIn: Pick<SubmissionFiles, 'folder' | 'files'>, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const file of handedIn.files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    copyFileSync(join(handedIn.folder, file), join(folder, file), constants.COPYFILE_FICLONE);
  }
}
