import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Assignment, Part } from '../assignment/assignment.ts';
import { commandFor, privateFolders } from '../assignment/course.ts';
import { plain } from '../assignment/given.ts';
import { isWithheld } from '../assignment/goldens/recording.ts';
import { hashOf, shownPath, statIfPresent } from '../host/files.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Context, SubmissionFiles } from '../submission/submission.ts';
import { unpackSubmission } from '../submission/unpack/unpack.ts';
import { LifecheckError } from '../support/errors.ts';

const courseFolderOf = ({ fixturesFolder }: Part): string => dirname(dirname(fixturesFolder));

/** Undefined where none is named, and in a starter repository. */
export function solutionPathOf(part: Part): string | undefined {
  const { reference } = part.settings;
  return reference && !isWithheld(part) ? resolve(courseFolderOf(part), reference.solution) : undefined;
}

/** A scratch copy of the instructor's solution, for as long as it is used. */
export async function withSolutionFiles<T>(part: Part, use: (files: SubmissionFiles) => Promise<T>): Promise<T> {
  const path = solutionPathOf(part);
  if (path === undefined || !(await statIfPresent(path))) {
    throw new LifecheckError(
      `${shownPath(path ?? part.fixturesFolder)}: the instructor's solution is not there.`,
      "No student's work caused this. The instructor must put it back, or correct reference.solution in assignment.yaml.",
    );
  }
  const without = privateFolders({ folder: courseFolderOf(part), assignments: [] });
  const files = await unpackSubmission(path, part.settings.limits, { without });
  return use(files).finally(files.remove);
}

/** Its jobs get workspaces of their own, as any submission's do, so no student's code can reach it. */
export function withSolution<T>(part: Part, sandbox: Sandbox, use: (solution: Context) => Promise<T>): Promise<T> {
  return withSolutionFiles(part, (handedIn) =>
    use({ handedIn, part, sandbox, command: part.settings.reference?.command }),
  );
}

/** The same in a checkout that has changed its line ends. */
export function hashOfSolution({ folder, files }: SubmissionFiles): string {
  return hashOf(files.flatMap((file) => [file, plain(readFileSync(join(folder, file)))]));
}

/** A changed solution changes grades, so it must change the assignment's hash, which `update` sees to. */
export async function requireRecordedSolutions({ parts, course, name }: Assignment): Promise<void> {
  for (const part of parts.filter((each) => each.settings.members !== undefined && !isWithheld(each))) {
    if ((await withSolutionFiles(part, async (files) => hashOfSolution(files))) === part.recording?.solution) continue;
    throw new LifecheckError(
      `${shownPath(solutionPathOf(part) ?? '')}: the solution has changed since the last update.`,
      `No student's work caused this. The instructor can fix it with: ${commandFor(course, ['update', '-a', name])}`,
    );
  }
}
