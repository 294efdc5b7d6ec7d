import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import type { Assignment } from '../../assignment/assignment.ts';
import { sharedPaths } from '../../assignment/given.ts';
import { shownPath, statIfPresent } from '../../host/files.ts';
import { SOURCE_ENDINGS } from '../../languages/index.ts';
import { type SourceFile, sourcesIn } from '../../submission/sources.ts';
import { unpackSubmission } from '../../submission/unpack/unpack.ts';
import { LifecheckError } from '../../support/errors.ts';
import { REPORT } from '../store/layout.ts';
import { readStored, writeStored } from '../store/stored.ts';
import { absentIfDamaged, ownSourcesIn } from './own-code.ts';

const sources = z.array(z.object({ path: z.string(), text: z.string() }));

const starterSchema = z.object({
  course: sources.describe('The files that the settings share with students.'),
  named: sources.describe('Those of --starter.'),
});

type Starter = z.infer<typeof starterSchema>;

/** What a run knows of the starter code. The report folder remembers the rest. */
export type StarterSource = () => Promise<Partial<Starter>>;

/** `--starter` is read at once, so that a wrong path costs no time. An empty one takes back those of earlier runs. */
export async function starterOfCourse(assignment: Assignment, paths: readonly string[] = []): Promise<StarterSource> {
  const named: SourceFile[] = [];
  for (const path of paths.filter(Boolean)) named.push(...(await namedSources(path, assignment)));
  return async () => ({ course: await sharedSources(assignment), ...(paths.length > 0 && { named }) });
}

/** `merge` may run where there is no course, so each shard holds a copy. */
export function starterOfShards(folders: readonly string[]): StarterSource {
  return async () => {
    const all = await Promise.all(folders.map(storedIn));
    return all.find(({ named }) => named.length > 0) ?? { course: all[0]?.course ?? [] };
  };
}

export async function keepStarter(report: string, source: StarterSource): Promise<SourceFile[][]> {
  const starter = { ...(await storedIn(report)), ...(await source()) };
  await writeStored(fileIn(report), starter);
  return [starter.course, starter.named];
}

function fileIn(report: string): string {
  return join(report, REPORT.similar, 'starter.json');
}

async function storedIn(report: string): Promise<Starter> {
  return (await readStored(fileIn(report), starterSchema).catch(absentIfDamaged)) ?? { course: [], named: [] };
}

async function namedSources(path: string, { settings }: Assignment): Promise<SourceFile[]> {
  const fix = 'Give --starter the folder, archive or source file that students started from.';
  if (!(await statIfPresent(path)))
    throw new LifecheckError(`${shownPath(path)}: there is no such file or folder.`, fix);
  const unpacked = await unpackSubmission(path, settings.limits);
  try {
    const found = ownSourcesIn(unpacked.folder);
    if (found.length === 0) throw new LifecheckError(`${shownPath(path)}: it holds no source code.`, fix);
    return found;
  } finally {
    await unpacked.remove();
  }
}

async function sharedSources({ parts }: Assignment): Promise<SourceFile[]> {
  const places = parts.flatMap((part) =>
    sharedPaths(part.settings).map(({ path }) => resolve(part.fixturesFolder, path)),
  );
  const found: SourceFile[] = [];
  for (const place of new Set(places)) {
    const stats = await statIfPresent(place);
    if (stats?.isDirectory()) found.push(...ownSourcesIn(place));
    else if (stats) found.push(...sourcesIn({ folder: dirname(place), files: [basename(place)] }, SOURCE_ENDINGS));
  }
  return found;
}
