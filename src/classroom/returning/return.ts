import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { isInside, shownPath, statIfPresent, writeWhole } from '../../host/files.ts';
import { STATUS_NAMES } from '../../report/class/wording.ts';
import { forStudent } from '../../result/disclosure.ts';
import { LifecheckError } from '../../support/errors.ts';
import { groupedBy } from '../../support/groups.ts';
import { counted } from '../../support/words.ts';
import { toldOf } from '../hand-back.ts';
import { gradedOf, rowOf } from '../row.ts';
import { inShard } from '../shard.ts';
import { adjustmentsPath, readAdjustments, readComments } from '../staff-sheets.ts';
import { placesOf, REPORT } from '../store/layout.ts';
import { type Manifest, readFinishedManifest } from '../store/manifest.ts';
import { readRecord } from '../store/record.ts';
import { partialNotice } from '../terms.ts';
import { DESTINATIONS, type Destination } from './destinations.ts';
import { letter, MARKDOWN, PLAIN } from './letter.ts';

export interface ReturnOptions {
  readonly platform: keyof typeof DESTINATIONS;
  readonly out: string;
  /** In place of those that the report was made with. */
  readonly gradebook?: string;
  readonly download?: string;
}

interface Post {
  /** By path. It is undefined for a student who has no final score. */
  readonly letters: ReadonlyMap<string, string | undefined>;
  readonly problems: readonly string[];
}

/** Writes each student's feedback as a platform takes it, and gives the lines to tell staff. The report is only read. */
export async function returnFeedback(report: string, options: ReturnOptions): Promise<string[]> {
  const { platform, out } = options;
  const manifest = await finishedManifest(report, options);
  requireFree(out, report, manifest);
  const destination = await DESTINATIONS[platform](manifest, report);
  const { letters, problems } = await postOf(report, manifest, destination, platform === 'markdown');
  const files = [...letters].flatMap(([path, text]) =>
    text === undefined ? [] : [[path, Buffer.from(text)] as const],
  );
  if (platform !== 'markdown' || /\.zip$/i.test(out)) await writeWhole(out, zipSync(Object.fromEntries(files)));
  else {
    for (const [path, bytes] of files) await writeWhole(join(out, path), bytes);
    // One from an earlier run would give a score that no longer holds.
    for (const [path, text] of letters) if (text === undefined) await rm(join(out, path), { force: true });
  }
  return [
    `${shownPath(out)}: ${counted(files.length, 'file')} of feedback.`,
    destination.advice,
    ...[partialNotice(manifest.terms) ?? []].flat(),
    ...(await stalenessOf(report, manifest)),
    ...(problems.length > 0 ? ['', 'Not handed back:', ...problems.map((problem) => `  ${problem}`)] : []),
  ];
}

async function postOf(
  report: string,
  manifest: Manifest,
  destination: Destination,
  isMarkdown: boolean,
): Promise<Post> {
  const sheets = {
    adjustments: await readAdjustments(report, manifest),
    comments: await readComments(report, manifest.entries),
  };
  const folders = new Map(manifest.folders);
  const addressed = inShard(manifest.entries, manifest.shard).map((entry) => ({
    entry,
    ...destination.addressesOf(entry),
  }));
  const claims = groupedBy(
    addressed.flatMap(({ to }) => to),
    ({ path }) => path,
  );
  const letters = new Map<string, string | undefined>();
  const problems: string[] = [];
  for (const { entry, to, problem } of addressed) {
    const folder = folders.get(entry.key) ?? '';
    const list = (why: string): number =>
      problems.push(`${entry.name} (${entry.students[0]?.id || entry.key}): ${why}`);
    const record = await readRecord(placesOf(report, folder));
    const graded = record && gradedOf({ entry, folder, record }, sheets, manifest);
    const row = graded && rowOf(graded, manifest.terms);
    if (!graded || row?.grade === undefined) {
      list(`There is no final score yet: ${row ? STATUS_NAMES[row.status] : 'the result is missing'}.`);
      for (const { path } of to) letters.set(path, undefined);
      continue;
    }
    if (problem) list(problem);
    const disclosed = forStudent(toldOf(graded, row).whole, manifest.feedback);
    for (const { path, name } of to) {
      if (claims.get(path)?.length !== 1) list(`Another submission is from ${name} too.`);
      else letters.set(path, letter(disclosed, { ...row, grade: row.grade, name }, isMarkdown ? MARKDOWN : PLAIN));
    }
  }
  return { letters, problems };
}

async function finishedManifest(report: string, { gradebook, download }: ReturnOptions): Promise<Manifest> {
  const manifest = await readFinishedManifest(report);
  const given = {
    ...(gradebook && { gradebook: resolve(gradebook) }),
    ...(download && { download: resolve(download) }),
  };
  return { ...manifest, inputs: { ...manifest.inputs, ...given } };
}

/** Canvas's files have the names of the students' own, and the zip looks just like the download. */
function requireFree(out: string, report: string, { inputs }: Manifest): void {
  const { download, roster, gradebook, adjustments } = inputs;
  const own = Object.values(REPORT).map((name) => resolve(report, name));
  const taken = [download, roster, gradebook, adjustments, ...own].find((path) => path && isInside(resolve(out), path));
  if (taken)
    throw new LifecheckError(
      `--out ${out}: that would write over ${shownPath(taken)}, or into it.`,
      'Name another place.',
    );
}

async function stalenessOf(report: string, manifest: Manifest): Promise<string[]> {
  const paths = [adjustmentsPath(report, manifest), join(report, REPORT.gradebook)];
  const [edited, written] = await Promise.all(paths.map((path) => statIfPresent(path)));
  const warning =
    'The adjustments are newer than the gradebooks, and this feedback has them. Grade again before you import scores.';
  return edited && written && edited.mtimeMs > written.mtimeMs ? [warning] : [];
}
