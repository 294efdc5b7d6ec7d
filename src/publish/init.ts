import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { parseDocument } from 'yaml';
import type { Assignment } from '../assignment/assignment.ts';
import { findCourse, SETTINGS_FILE } from '../assignment/course.ts';
import { applyUpdate, planUpdate } from '../assignment/goldens/update.ts';
import { loadAssignment } from '../assignment/load.ts';
import { atExit } from '../host/cleanup.ts';
import { shownPath, statIfPresent, writeWhole } from '../host/files.ts';
import { packagePath } from '../host/package.ts';
import type { SubmissionKind } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import { addAbsent, type ExportFiles, exportFilesOf, template } from './export/files.ts';

/** What each built-in handout has students hand in. Accepting more would let a student skip its own checks. */
const HANDOUT_KINDS: Readonly<Record<string, SubmissionKind>> = {
  classic: 'classes',
  conrad: 'window',
  torus: 'window',
};

/**
 * Adds an assignment to a course folder, new or not: a copy of a built-in one, or else a plain one for a program that
 * prints its generations. Nothing that is there is changed. Gives the path of its settings.
 */
export async function initAssignment(folder: string, name: string, like: string = name): Promise<string> {
  await requireRoomFor(folder, name);
  return addAssignment(folder, name, await startingFiles(like), async (settings) => settings);
}

export async function requireRoomFor(folder: string, name: string): Promise<void> {
  if (!/^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u.test(name)) {
    throw new LifecheckError(
      `"${name}" cannot name an assignment.`,
      'Use up to 64 letters, digits, "-" and "_", such as hw3.',
    );
  }
  if (!(await statIfPresent(packagePath('templates', 'init')))) {
    throw new LifecheckError(
      'This copy of lifecheck came with an assignment, and can only grade.',
      'Install the whole package to start a course.',
    );
  }
  for (const path of [resolve(folder, 'fixtures', name), resolve(folder, 'expected', name)]) {
    if (await statIfPresent(path))
      throw new LifecheckError(
        `${shownPath(path)} is there already, so nothing was written.`,
        'Choose another name with -a.',
      );
  }
}

/** Writes an assignment and its goldens. It stays only if `check`, which gets the path of its settings, returns. */
export async function addAssignment<Checked>(
  folder: string,
  name: string,
  files: ExportFiles,
  check: (settings: string, assignment: Assignment) => Promise<Checked>,
): Promise<Checked> {
  const [fixtures, expected] = [resolve(folder, 'fixtures', name), resolve(folder, 'expected', name)];
  const made = [...absentAbove(fixtures), ...absentAbove(expected)];
  // Half an assignment would stand in the way of a second try.
  const undo = (): void => {
    for (const path of [fixtures, expected]) if (existsSync(path)) rmSync(path, { recursive: true, force: true });
    for (const path of made) if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  };
  const forget = atExit(undo);
  try {
    for (const [file, content] of files) await writeWhole(join(fixtures, file), content);
    const assignment = await loadAssignment(await findCourse(folder), name);
    await applyUpdate(await planUpdate(assignment));
    const checked = await check(join(fixtures, SETTINGS_FILE), assignment);
    const schema = await exportFilesOf(packagePath(), ['schemas/assignment.schema.json']);
    await addAbsent(new Map([...schema, ['.gitattributes', 'fixtures/** -text\nexpected/** -text\n']]), folder);
    return checked;
  } catch (error) {
    undo();
    throw error;
  } finally {
    forget();
  }
}

/** The folders that writing to this path would make, the deepest first. */
function absentAbove(path: string): string[] {
  const above = dirname(path);
  return above === path || existsSync(above) ? [] : [above, ...absentAbove(above)];
}

export async function startingFiles(like: string): Promise<ExportFiles> {
  const kind = Object.hasOwn(HANDOUT_KINDS, like) ? HANDOUT_KINDS[like] : undefined;
  const source = packagePath('fixtures', kind ? like : 'classic');
  // A torus window is never given a board, and boards of 300×300 would stand in the way of another size.
  const boards = like === 'torus' ? [] : await exportFilesOf(source, [kind ? '*.{txt,rle,cells}' : 'conway_*.txt']);
  const settings = kind
    ? `${withHiddenCases(await readFile(join(source, SETTINGS_FILE), 'utf8'), like !== 'torus')}\n${await template('init/handout.yaml')}accepts: [${kind}]\n`
    : await template('init/assignment.yaml');
  return new Map([...boards, [SETTINGS_FILE, settings]]);
}

function withHiddenCases(settings: string, hasBoards: boolean): string {
  const document = parseDocument(settings);
  if (!hasBoards) document.deleteIn(['cases', 'corner_glider']);
  const hidden = document.createNode({ hidden: true }, { flow: true });
  hidden.comment = ' a student sees only that such a case failed';
  document.setIn(['cases', 'hidden_*'], hidden);
  return document.toString({ lineWidth: 0 });
}
