import { readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Assignment, Part } from '../../assignment/assignment.ts';
import { needsRecording, recordingPath, recordingText } from '../../assignment/goldens/recording.ts';
import type { Recording } from '../../assignment/recorded.ts';
import { testPathsOf } from '../../assignment/test-files.ts';
import { record } from '../../grading/recording.ts';
import { requireRecordedSolutions, withSolutionFiles } from '../../grading/solution-files.ts';
import { isInside, pathFrom, statIfPresent } from '../../host/files.ts';
import type { Audience, ExportFiles } from './files.ts';

/** What `members`, `prints` and `tests` need. Staff get the solution. Students get its answers on the published boards. */
export async function extraFiles(assignment: Assignment, audience: Audience): Promise<ExportFiles> {
  await requireRecordedSolutions(assignment);
  const inCourse = (path: string): string => pathFrom(assignment.course.folder, path);
  const withheld = audience === 'students' ? hiddenTestFiles(assignment) : [];
  const files = new Map<string, string | Uint8Array>();
  for (const part of assignment.parts.filter(needsRecording)) {
    for (const path of testPathsOf(part).map((each) => inTests(part, each)))
      if (!withheld.includes(path)) files.set(inCourse(path), await readFile(path));
    const recording =
      audience === 'staff'
        ? await readFile(recordingPath(part))
        : recordingText(await published(assignment, part, withheld));
    files.set(inCourse(recordingPath(part)), recording);
    if (audience === 'staff') for (const [path, bytes] of await solutionFiles(assignment, part)) files.set(path, bytes);
  }
  return files;
}

/** Parts can share a folder of tests, and what one hides is hidden. */
export function hiddenTestFiles({ parts }: Assignment): string[] {
  return parts.flatMap((part) => part.recording?.tests?.hiddenFiles.map((path) => inTests(part, path)) ?? []);
}

export function shownTestFiles(assignment: Assignment): string[] {
  const withheld = hiddenTestFiles(assignment);
  const all = assignment.parts.flatMap((part) => testPathsOf(part).map((path) => inTests(part, path)));
  return all.filter((path) => !withheld.includes(path));
}

/** Where an export for staff puts each solution, by its path in the settings. One inside the course stays where it is. */
export function carriedSolutions({ parts, course }: Assignment): Map<string, string> {
  const named = new Set(parts.filter(needsRecording).flatMap(({ settings }) => settings.reference?.solution ?? []));
  return new Map(
    [...named].map((path, index) => {
      const full = resolve(course.folder, path);
      const stays = full !== course.folder && isInside(full, course.folder);
      return [path, stays ? pathFrom(course.folder, full) : `solution-${index + 1}/${basename(full)}`];
    }),
  );
}

async function solutionFiles(assignment: Assignment, part: Part): Promise<ExportFiles> {
  const named = part.settings.reference?.solution ?? '';
  const [from, to = ''] = [resolve(assignment.course.folder, named), carriedSolutions(assignment).get(named)];
  if ((await statIfPresent(from))?.isFile()) return new Map([[to, await readFile(from)]]);
  return withSolutionFiles(part, async ({ folder, files }) => {
    const copied = new Map<string, Uint8Array>();
    for (const file of files) copied.set(`${to}/${file}`, await readFile(join(folder, file)));
    return copied;
  });
}

async function published(assignment: Assignment, part: Part, withheld: readonly string[]): Promise<Recording> {
  const { members } = part.settings.members
    ? await record(assignment, { ...part, settings: { ...part.settings, tests: undefined, prints: undefined } })
    : {};
  const { tests, prints } = part.recording ?? {};
  const list = tests?.list
    .filter(({ access }) => access !== 'hidden')
    .map((test) => {
      const isHere = test.access === 'open' && !withheld.includes(inTests(part, test.file ?? ''));
      return isHere ? test : { name: test.name, key: '', access: 'private' as const };
    });
  return { schemaVersion: 1, seal: '', members, prints, tests: list && { entry: tests?.entry, hiddenFiles: [], list } };
}

function inTests({ fixturesFolder, settings }: Part, path: string): string {
  return join(fixturesFolder, settings.tests?.folder ?? '', path);
}
