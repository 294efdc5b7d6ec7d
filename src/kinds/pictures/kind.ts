import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodePng } from '../../formats/picture/png.ts';
import { essential } from '../../languages/tool.ts';
import { failedSubmission } from '../../submission/failed.ts';
import type { Context } from '../../submission/submission.ts';
import { LifecheckError } from '../../support/errors.ts';
import type { Examination, Kind } from '../kind.ts';
import { IMAGE_CHECK_IDS, imageVerdicts } from './checks/checks.ts';
import { hasFourColours, type JudgedImage, judgeImage } from './checks/judge.ts';

const MAX_PICTURES = 100;
const isPicture = (file: string): boolean => /\.png$/i.test(file);
const isDocument = (file: string): boolean => /\.(txt|md|pdf|docx?|rtf|html?)$|(^|\/)readme$/i.test(file);

/** Four-colour pictures with no program. They show no case, but each can be held against itself. */
export const picturesKind: Kind = {
  name: 'pictures',
  skipsLines: true,
  shows: ['picture'],
  async find(context, isDemanded) {
    const { files } = context.handedIn;
    const arePictures = files.some(isPicture) && files.every((file) => isPicture(file) || isDocument(file));
    if (!isDemanded && !(arePictures && hasFourColours(context.part))) return [];
    const submission = failedSubmission({
      reason: 'not-shown',
      message: 'Only pictures were handed in, so there is no program to run on this board.',
    });
    return [{ open: async () => ({ submission, examine: () => examine(context) }) }];
  },
  checkIds: (part) => (hasFourColours(part) && part.settings.accepts.includes('pictures') ? IMAGE_CHECK_IDS : []),
  needs: () => [essential('saved pictures')],
};

async function examine({ handedIn, part }: Context): Promise<Examination> {
  const files = handedIn.files.filter(isPicture);
  if (files.length > MAX_PICTURES) {
    const message = `There are ${files.length} pictures, and the limit is ${MAX_PICTURES}.`;
    return { verdicts: IMAGE_CHECK_IDS.map((id) => ({ id, reason: 'needs-person', message })) };
  }
  const images: JudgedImage[] = [];
  for (const name of files) {
    try {
      images.push(judgeImage(name, decodePng(await readFile(join(handedIn.folder, name))), part));
    } catch (error) {
      if (!(error instanceof LifecheckError)) throw error;
      images.push({ name, verdict: { reason: 'unreadable', message: `It cannot be read: ${error.message}.` } });
    }
  }
  return { verdicts: imageVerdicts(images), shownRuns: images.flatMap(({ proof }) => proof?.shownRun ?? []) };
}
