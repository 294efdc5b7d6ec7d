import { cp, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { regradeOne } from '../../classroom/regrade-one.ts';
import { removeFolder, replaceFolder } from '../../classroom/store/files.ts';
import { type Places, placesOf } from '../../classroom/store/layout.ts';
import { statIfPresent, writeWhole } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import type { Regrade } from '../changes.ts';
import { confirmedEdit, versionDiffs } from '../source/diffs.ts';
import { GradedFiles } from '../source/files.ts';
import { type ClassState, recordOf, studentIn } from './class-state.ts';
import type { Action, Work } from './journal.ts';

const changed = (name: string): Error =>
  new LifecheckError(
    `The work of ${name} has been changed or graded again elsewhere.`,
    'Look at it, and then try again.',
  );

export async function planRegrade(state: ClassState, request: Regrade): Promise<NonNullable<Action['regrade']>> {
  const { folder, gradedAt, choose } = request;
  const { record, row } = studentIn(state, folder);
  if (record.gradedAt !== gradedAt) throw changed(row.name);
  const { result, command, replacement } = record;
  const files = new GradedFiles(state.report, folder);
  const now = { command, choose: record.choose, isMended: replacement !== undefined, files: [] };
  const before = { ...now, hash: result.submission.hash };
  if (choose !== undefined) {
    if (!result.versions?.some(({ path }) => path === choose))
      throw new LifecheckError(`${choose} is not among the versions.`);
    const after = { ...now, command: undefined, choose };
    return { folder, title: `${choose} counts`, before, after, diffs: versionDiffs(result, choose, files) };
  }
  const edit = confirmedEdit(result, files);
  if (!edit?.canAccept) throw new LifecheckError('There is no edit to accept.');
  const oldBytes = async (path: string): Promise<[string, string]> => [
    path,
    await readFile(join(files.folder, path), 'base64'),
  ];
  return {
    folder,
    title: 'An edit was accepted',
    before: {
      ...before,
      files: before.isMended ? await Promise.all(edit.files.map(({ path }) => oldBytes(path))) : [],
    },
    after: {
      ...now,
      isMended: true,
      files: edit.files.map(({ path, text }) => [path, Buffer.from(text).toString('base64')]),
    },
    diffs: edit.diffs,
  };
}

/** Grades a student again as `to` says, if they still stand as `from` says. Gives the hash of what was graded. */
export async function gradeAs(state: ClassState, folder: string, from: Work, to: Work): Promise<string> {
  const { report, manifest } = state;
  const [student, places] = [studentIn(state, folder), placesOf(report, folder)];
  const record = { ...(await recordOf(report, folder)), adjusted: student.record.adjusted };
  const files = new GradedFiles(report, folder);
  const isAsSaid = record.result.submission.hash === from.hash && record.choose === from.choose;
  if (!isAsSaid || record.superseded || to.files.some(([path]) => !files.paths.includes(path)))
    throw changed(student.row.name);
  const grade = async (): Promise<string> => {
    const own = { command: to.command ?? '', choose: to.choose ?? '' };
    return (await regradeOne(report, manifest, { ...student, record }, own)).result.submission.hash;
  };
  if (to.isMended === from.isMended && to.files.length === 0) return grade();
  if ((await statIfPresent(places.replacement)) && !files.equal(places.replacement)) throw changed(student.row.name);
  return withMendedCopy(places, to, grade);
}

/** If the grading fails, the mended copy goes back to what it was. */
async function withMendedCopy(
  places: Places,
  { isMended, files }: Work,
  grade: () => Promise<string>,
): Promise<string> {
  const { replacement, submission } = places;
  const aside = `${replacement}.before`;
  const hadOne = (await statIfPresent(replacement)) !== undefined;
  await removeFolder(aside);
  if (hadOne) await cp(replacement, aside, { recursive: true });
  const fill = async (empty: string): Promise<void> => {
    await cp(submission, empty, { recursive: true });
    for (const [path, bytes] of files) await writeWhole(join(empty, path), Buffer.from(bytes, 'base64'));
  };
  try {
    await (isMended ? replaceFolder(replacement, fill) : removeFolder(replacement));
    return await grade();
  } catch (error) {
    await removeFolder(replacement);
    if (hadOne) await rename(aside, replacement);
    throw error;
  } finally {
    await removeFolder(aside);
  }
}
