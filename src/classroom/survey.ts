import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { type Assignment, handPartsOf } from '../assignment/assignment.ts';
import { privateFolders } from '../assignment/course.ts';
import type { DueSettings } from '../assignment/settings/due.ts';
import { isInside, shownPath, statIfPresent } from '../host/files.ts';
import { packageVersion } from '../host/package.ts';
import type { SandboxLevel } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import { type Download, openDownload } from './download/open.ts';
import { plainFolder } from './download/plain-folder.ts';
import type { HandIn } from './download/platform.ts';
import { type Entry, entrySchema } from './entry.ts';
import { commitsAfter } from './lateness/commits.ts';
import { instantDue } from './lateness/lateness.ts';
import type { Request } from './request.ts';
import { hashOfDownload } from './shard.ts';
import { applyRoster } from './sheets/roster.ts';
import { readRoster } from './staff-sheets.ts';
import { assignFolders } from './store/folder-names.ts';
import { REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';

export interface Occasion {
  readonly request: Request;
  readonly assignment: Assignment;
  readonly level: SandboxLevel;
  readonly report: string;
  readonly before: Manifest | undefined;
}

export interface Survey {
  readonly download: Download;
  readonly manifest: Manifest;
}

/** Finds out who is in the class, and on what terms they are graded. `scratch` takes the unpacked download. */
export async function surveyClass(occasion: Occasion, scratch: string): Promise<Survey> {
  const { request, assignment, level, before } = occasion;
  const { inputs, scope, shard } = request;
  const { name, hash, settings, course } = assignment;
  const roster = inputs.roster === undefined ? undefined : await readRoster(inputs.roster);
  const isOurs = await ownership(occasion);
  // Its adjustments and results are stored under the ids of a plain folder, whatever the download is known as today.
  const wasPlain = before?.source === plainFolder.description && before.inputs.download === inputs.download;
  const platform = inputs.platform ?? (wasPlain ? plainFolder.name : undefined);
  const download = await openDownload(inputs.download, { ...inputs, platform, scratch, isOurs });
  const { handIns, absent } = roster ? applyRoster(download.handIns, roster) : { ...download, absent: [] };
  const entries: Entry[] = [];
  for (const handIn of handIns) entries.push(await entryOf(handIn, download, settings.due));
  // A class must not be marked in two ways, nor move because lifecheck's own assignments have.
  const scoring = request.scoring ?? before?.terms.scoring ?? settings.scoring;
  const manifest: Manifest = {
    terms: { assignment: name, assignmentHash: hash, version: packageVersion(), sandbox: level, ...scope, scoring },
    inputs: { ...inputs, course: course.folder },
    title: settings.title ?? name,
    points: settings.points,
    byHand: handPartsOf(settings),
    due: settings.due,
    feedback: settings.feedback,
    source: download.platform.description,
    shard: shard && { index: shard.index, count: shard.count, downloadHash: await hashOfDownload(download) },
    entries,
    strays: [
      ...download.strays.map((subject) => ({ subject, message: 'It is in the download, and belongs to no student.' })),
      ...download.remarks.map((message) => ({ subject: basename(inputs.download), message })),
    ],
    absent,
    folders: [...assignFolders(entries, before?.folders)],
    announced: before?.announced ?? [],
    adoptedComments: before?.adoptedComments,
    finished: false,
  };
  return { download, manifest };
}

async function entryOf(handIn: HandIn, { folder }: Download, due: DueSettings | undefined): Promise<Entry> {
  const items = handIn.pieces.map(({ item }) => item);
  // Where the platform gives the time, a student's own dates say nothing more.
  const clone = handIn.time === undefined && items.length === 1 ? items[0] : undefined;
  const commits = due && clone ? await commitsAfter(resolve(folder, clone), instantDue(due.date, due)) : undefined;
  return entrySchema.parse({ ...handIn, items, commits });
}

/** A report folder may stand beside the students' folders. Anywhere else in the download it would be graded. */
export async function requireApart(download: string, report: string): Promise<void> {
  if (!(await statIfPresent(download))) {
    throw new LifecheckError(`${shownPath(download)}: there is no such file or folder.`);
  }
  const [outer, inner] = [resolve(download), resolve(report)];
  const isBuried = isInside(inner, outer) && dirname(inner) !== outer;
  if (!isBuried && ![REPORT.students, REPORT.staff].some((own) => isInside(outer, join(inner, own)))) return;
  throw new LifecheckError(
    `${shownPath(report)}: the report would be mixed up with the students' work in ${shownPath(download)}.`,
    'Name another folder with --report-dir.',
  );
}

/** Staff's own files may lie in the download: the course, their sheets, and this report or an earlier one. */
async function ownership({ request, assignment, report }: Occasion): Promise<(path: string) => Promise<boolean>> {
  const { roster, gradebook, adjustments } = request.inputs;
  const { course } = assignment;
  const paths = [report, course.folder, ...privateFolders(course), roster, gradebook, adjustments];
  const own = await Promise.all(paths.map((path) => path && realpath(path).catch(() => undefined)));
  const holds = async (folder: string, name: string): Promise<boolean> =>
    (await statIfPresent(join(folder, name))) !== undefined;
  return async (path) =>
    own.includes(path) || ((await holds(path, REPORT.manifest)) && (await holds(path, REPORT.staff)));
}
