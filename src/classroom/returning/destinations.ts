import { createScratchFolder } from '../../host/cleanup.ts';
import { shownPath, statIfPresent } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { attemptOf, brightspace } from '../download/brightspace.ts';
import { canvas } from '../download/canvas.ts';
import { moodle } from '../download/moodle.ts';
import { openDownload } from '../download/open.ts';
import type { Platform } from '../download/platform.ts';
import type { Entry } from '../entry.ts';
import { readExported } from '../staff-sheets.ts';
import type { Manifest } from '../store/manifest.ts';
import {
  type Addressed,
  brightspaceAddresses,
  canvasAddresses,
  markdownAddresses,
  moodleAddresses,
} from './addresses.ts';

export interface Destination {
  addressesOf(entry: Entry): Addressed;
  /** What to do with what was written. */
  readonly advice: string;
}

export const DESTINATIONS = {
  async moodle(manifest: Manifest, report: string): Promise<Destination> {
    const exported = await readExported(report, manifest);
    const worksheet = exported?.participantOf && exported;
    if (!worksheet) requireFrom(moodle, manifest);
    const advice =
      'Import the grading worksheet first. Then choose "Upload multiple feedback files in a zip". In the other order, Moodle skips the scores.';
    const warning =
      " If students worked in groups, do not upload this zip, since a group's file could reach a stranger: add --gradebook with the worksheet.";
    return { addressesOf: (entry) => moodleAddresses(entry, worksheet), advice: worksheet ? advice : advice + warning };
  },
  async canvas(manifest: Manifest): Promise<Destination> {
    requireFrom(canvas, manifest);
    const items = await itemsOf(manifest);
    return {
      addressesOf: (entry) => canvasAddresses({ ...entry, items: items.get(entry.key) }),
      advice:
        'On the assignment\'s page, choose "Re-Upload Submissions". Tell students that the file has the name of their own upload, and is plain text.',
    };
  },
  async brightspace(manifest: Manifest): Promise<Destination> {
    // A report from before Brightspace was known took its download for a plain folder.
    if (!manifest.entries.some(({ key }) => attemptOf(key))) requireFrom(brightspace, manifest);
    const items = await itemsOf(manifest);
    return {
      addressesOf: (entry) =>
        brightspaceAddresses({ ...entry, items: items.get(entry.key)?.filter(attemptOf) }, attemptOf),
      advice: 'On the assignment\'s submissions, choose "Add Feedback Files".',
    };
  },
  async markdown({ entries }: Manifest): Promise<Destination> {
    return { addressesOf: markdownAddresses(entries), advice: 'Give each student their own file.' };
  },
};

function requireFrom({ description }: Platform, { source }: Manifest): void {
  if (source === description) return;
  throw new LifecheckError(
    `The report was made from ${source}. That platform takes feedback only under the names in ${description}.`,
    'For a file for each student, use: --platform markdown',
  );
}

/** The names in the download, by submission. An older report did not keep them, so its download is read again. */
async function itemsOf({ entries, inputs, source }: Manifest): Promise<Map<string, string[] | undefined>> {
  if (entries.every(({ items }) => items)) return new Map(entries.map(({ key, items }) => [key, items]));
  if (!(await statIfPresent(inputs.download))) {
    const problem = `${shownPath(inputs.download)}: the download is gone, and the platform needs the names in it.`;
    throw new LifecheckError(problem, 'Say where it is now with: --download PATH');
  }
  const scratch = createScratchFolder();
  try {
    const platform = source === canvas.description ? 'canvas' : 'folder';
    const options = { ...inputs, platform, scratch: scratch.folder, isOurs: async () => false } as const;
    const { handIns } = await openDownload(inputs.download, options);
    return new Map(handIns.map(({ key, pieces }) => [key, pieces.map(({ item }) => item)]));
  } finally {
    await scratch.remove();
  }
}
