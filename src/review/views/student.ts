import { SOURCE_ENDINGS } from '../../languages/index.ts';
import { causesOf } from '../../report/account/causes.ts';
import { diagnosesOf } from '../../report/account/outcome.ts';
import { gist } from '../../report/class/wording.ts';
import type { Result } from '../../result/schema.ts';
import { groupedBy } from '../../support/groups.ts';
import { capitalised } from '../../support/words.ts';
import type { Fault, StudentData } from '../data.ts';
import { confirmedEdit, versionDiffs } from '../source/diffs.ts';
import { GradedFiles } from '../source/files.ts';
import { asMark } from '../state/cells.ts';
import { type ClassState, recordOf, studentIn } from '../state/class-state.ts';
import { itemsFor } from './items.ts';

const MOST_FILES = 500;

export async function studentData(state: ClassState, folder: string): Promise<StudentData> {
  const { row, record, adjustments } = studentIn(state, folder);
  const result = { ...record.result, checks: (await recordOf(state.report, folder)).result.checks };
  const files = new GradedFiles(state.report, folder);
  const faults = faultsIn(result, files.paths);
  const edit = confirmedEdit(result, files);
  const graded = record.choose ?? result.versions?.find(({ isGraded }) => isGraded)?.path;
  const rank = (path: string): number =>
    [faults.some(({ file }) => file === path), path === graded, SOURCE_ENDINGS.test(path), true].indexOf(true);
  return {
    row,
    result,
    gradedAt: record.gradedAt,
    concerns: state.result.concerns.filter((concern) => concern.folder === folder).map(({ message }) => message),
    marks: adjustments.map((adjustment) => ({ item: adjustment.item, ...asMark(adjustment) })),
    items: causesOf(result.checks).map(({ first, checks }) => [first.id, itemsFor(checks, result.checks)]),
    files: files.paths.toSorted((one, other) => rank(one) - rank(other)).slice(0, MOST_FILES),
    faults,
    versions: (result.versions ?? []).map(({ path }) => ({ path, diffs: versionDiffs(result, path, files) })),
    edit: edit && { diffs: edit.diffs, canAccept: edit.canAccept },
    regrades: state.journal.actions.flatMap(({ id, isUndone, regrade }) => {
      const { hash, choose } = regrade?.after ?? {};
      const holds = regrade?.folder === folder && hash === result.submission.hash && choose === record.choose;
      return holds && !isUndone ? { id, label: regrade.title, diffs: regrade.diffs } : [];
    }),
  };
}

/** The lines that an edit proved, those at which the program ended, and those that staff are asked to read. */
function faultsIn(result: Result, paths: readonly string[]): Fault[] {
  const proved = diagnosesOf(result).flatMap(({ diagnosis: { places = [], mistakes } }) =>
    places.map(({ file, line, kind }) => {
      const mistake = mistakes.find((each) => each.kind === kind) ?? (mistakes.length === 1 ? mistakes[0] : undefined);
      return { file, line, message: mistake ? capitalised(mistake.label) : 'This line is at fault.' };
    }),
  );
  const all = [
    ...result.checks.flatMap(({ place, error, message }) =>
      place ? { ...place, message: gist(error ?? message) } : [],
    ),
    ...proved,
    ...(result.findings ?? []).flatMap(({ file, line, message }) => (file && line ? { file, line, message } : [])),
  ];
  // A trace of Java names a file without its folder.
  const pathOf = (file: string): string => {
    const [only, another] = paths.filter((path) => path.endsWith(`/${file}`));
    return only && !another && !paths.includes(file) ? only : file;
  };
  const placed = all.map((fault) => ({ ...fault, file: pathOf(fault.file) }));
  return [...groupedBy(placed, ({ file, line }) => `${file}:${line}`).values()].map(([first]) => first);
}
