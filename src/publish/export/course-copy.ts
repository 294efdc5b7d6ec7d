import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment.ts';
import { SETTINGS_FILE } from '../../assignment/course.ts';
import { inspectGoldens } from '../../assignment/goldens/inspect.ts';
import { requireSoundGoldens } from '../../assignment/goldens/sound.ts';
import { needsNoCases } from '../../assignment/settings/window.ts';
import { decodeText } from '../../formats/encoding.ts';
import { isInside, pathFrom } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { extraFiles, hiddenTestFiles } from './extras.ts';
import type { Audience, ExportFiles } from './files.ts';
import { casesFor, hiddenFrom } from './hidden.ts';
import { portableSettings } from './settings.ts';
import { supportFiles } from './support.ts';

/**
 * One assignment as a course of its own. It lists what goes in, and never copies a folder of the course whole, so that
 * a solution, a note or an obsolete golden that lies there stays behind.
 */
export async function courseCopy(assignment: Assignment, audience: Audience): Promise<ExportFiles> {
  await requireSoundGoldens(assignment);
  const { course, name, parts } = assignment;
  const files = await supportFor(assignment, audience);
  for (const part of parts) {
    const cases = casesFor(audience, part.cases, assignment);
    if (cases.length === 0 && !needsNoCases(part.settings.window)) {
      throw new LifecheckError(
        `Every case of ${part.name ?? name} is hidden, so a student would have none to try.`,
        `Add a board that "cases" in ${SETTINGS_FILE} does not hide.`,
      );
    }
    for (const testCase of cases) {
      const goldens = (await inspectGoldens(part, testCase)).map(({ golden }) => golden.path);
      files.push(...(testCase.file ? [testCase.file] : []), ...goldens);
    }
  }
  const exportFiles = new Map<string, string | Uint8Array>();
  for (const file of files) exportFiles.set(pathFrom(course.folder, file), await readFile(file));
  const settings = `fixtures/${name}/${SETTINGS_FILE}`;
  const written = decodeText(await readFile(join(course.folder, settings)));
  return new Map([
    ...exportFiles,
    ...(await extraFiles(assignment, audience)),
    [settings, portableSettings(written, assignment, audience)],
  ]);
}

/** The instructor's other files that grading needs. A folder of them may also hold the course's own, which stay out. */
export async function supportFor(assignment: Assignment, audience: Audience): Promise<string[]> {
  const { course, name } = assignment;
  const [fixtures, expected] = [join(course.folder, 'fixtures'), join(course.folder, 'expected')];
  const hidden = new Set([
    ...hiddenFrom(audience, assignment),
    ...(audience === 'students' ? hiddenTestFiles(assignment) : []),
  ]);
  const isOfAnother = (file: string): boolean =>
    course.assignments.some((other) => other !== name && isInside(file, join(fixtures, other))) &&
    /\.(txt|rle|cells|yaml)$/i.test(file);
  return (await supportFiles(assignment)).filter(
    (file) => !hidden.has(file) && !isInside(file, expected) && !isOfAnother(file),
  );
}
