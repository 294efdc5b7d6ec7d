import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
import { decodeText } from '../formats/encoding.ts';
import { hashOf, readUserFile, shownPath } from '../host/files.ts';
import { LifecheckError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import type { Assignment, Course, Part, PartOutline } from './assignment.ts';
import { chooseAssignment, SETTINGS_FILE } from './course.ts';
import { loadCases } from './fixtures.ts';
import { loadRecording } from './goldens/recording.ts';
import { requireHiddenAsMeant } from './hidden.ts';
import { readSettings } from './settings/parse.ts';
import type { AssignmentSettings, PartSettings } from './settings/schema.ts';
import { UNGRADED_KEYS, withoutKeys } from './settings/without.ts';
import { readingsOf } from './settings/world.ts';

const MAX_SETTINGS_MEGABYTES = 1;

/** Reads an assignment's settings and fixtures. Its goldens are left alone. */
export async function loadAssignment(course: Course, name?: string): Promise<Assignment> {
  const outline = await loadOutline(course, name);
  const parts: Part[] = [];
  for (const each of outline.parts) {
    const part = { ...each, cases: await loadCases(each) };
    parts.push({ ...part, recording: await loadRecording(part) });
  }
  parts.forEach(requireHiddenAsMeant);
  return { ...outline, course, parts, hash: await hashOfAssignment(course, outline.name, parts) };
}

/** The one named, or else all of them. */
export async function loadAssignments(course: Course, name?: string): Promise<Assignment[]> {
  const assignments: Assignment[] = [];
  for (const each of name === undefined ? course.assignments : [name])
    assignments.push(await loadAssignment(course, each));
  return assignments;
}

/** The settings alone, for a command that brings its own board. */
export async function loadOutline(
  course: Course,
  asked?: string,
): Promise<{ name: string; settings: AssignmentSettings; idle: string[]; parts: [PartOutline, ...PartOutline[]] }> {
  const name = chooseAssignment(course, asked);
  const fixturesFolder = join(course.folder, 'fixtures', name);
  const file = join(fixturesFolder, SETTINGS_FILE);
  const { settings, idle } = readSettings(
    decodeText(await readUserFile(file, MAX_SETTINGS_MEGABYTES)),
    shownPath(file),
  );
  const outline = (own: PartSettings & { weight?: number }, partName?: string): PartOutline => {
    const readings = readingsOf(own.world);
    const expectedFolder = join(course.folder, 'expected', name, partName ?? '');
    return {
      name: partName,
      weight: own.weight,
      settings: own,
      world: readings[0],
      readings,
      fixturesFolder,
      expectedFolder,
    };
  };
  const [first = outline(settings), ...others] = Object.entries(settings.parts ?? {}).map(([partName, own]) =>
    outline(own, partName),
  );
  return { name, settings, idle, parts: [first, ...others] };
}

/** The part with this name, or by default the first. */
export function choosePart<Kind extends PartOutline>(
  assignment: { name: string; parts: readonly Kind[] },
  name?: string,
): Kind {
  const part = assignment.parts.find((each) => name === undefined || each.name === name);
  if (part) return part;
  const names = assignment.parts.flatMap((each) => each.name ?? []);
  throw new LifecheckError(
    `${assignment.name} has no part "${name}".`,
    names.length > 0 ? `Choose ${listed(names, 'or')}.` : undefined,
  );
}

async function hashOfAssignment(course: Course, name: string, parts: readonly Part[]): Promise<string> {
  // Goldens follow from the fixtures, unless the instructor's own program made them.
  const folders = ['fixtures', ...(parts.some((part) => part.settings.reference) ? ['expected'] : [])];
  const pieces: (string | Uint8Array)[] = [];
  for (const folder of folders.map((each) => join(course.folder, each, name))) {
    const files = await fastGlob('**', { cwd: folder, ignore: ['**/__pycache__'] });
    for (const file of files.sort()) {
      const bytes = await readFile(join(folder, file));
      pieces.push(file, file === SETTINGS_FILE ? gradedSettings(bytes) : bytes);
    }
  }
  return hashOf(pieces);
}

/** The hash decides what is graded again, and seeds the generated boards. A new due date must change neither. */
function gradedSettings(bytes: Buffer): string | Uint8Array {
  const text = decodeText(bytes);
  const graded = withoutKeys(text, UNGRADED_KEYS);
  if (graded === text) return bytes;
  const asSaved = bytes.toString('utf8');
  const mark = asSaved.startsWith('\ufeff') ? '\ufeff' : '';
  return mark + (asSaved.includes('\r\n') ? graded.replace(/\r?\n/g, '\r\n') : graded);
}
