import { readdirSync, readFileSync } from 'node:fs';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { gradeSubmission } from '../../../src/grading/grade.ts';
import { packagePath } from '../../../src/host/package.ts';
import type { Result } from '../../../src/result/schema.ts';
import { openSandbox } from '../../../src/sandbox/open.ts';
import { unpackSubmission } from '../../../src/submission/unpack/unpack.ts';
import { type Files, scratch } from '../../helpers/scratch.ts';

export type Edit = [from: string | RegExp, to: string];

/** For each file: edits to make, its whole new content, or null to leave it out. */
export type Changes = Record<string, Edit[] | string | Uint8Array | null>;

// One sandbox, so that one compiler stays warm for all the tests of a file.
export const sandbox = openSandbox();
const classic = findCourse(packagePath()).then((course) => loadAssignment(course, 'classic'));

/** The files of examples/java/right, changed. An edit that finds nothing is an error, so none can lapse unnoticed. */
export function rightWith(changes: Changes = {}): Files {
  const folder = packagePath('examples', 'java', 'right');
  const files: Files = Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]),
  );
  for (const [name, change] of Object.entries(changes)) {
    if (change === null) delete files[name];
    else files[name] = Array.isArray(change) ? change.reduce(edited, String(files[name])) : change;
  }
  return files;
}

function edited(text: string, [from, to]: Edit): string {
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`There is no ${from} to replace.`);
  return changed;
}

export const CONWAY = ['conway_blinker', 'conway_glider'];
export const FREDKIN = ['fredkin_corner'];

/** Grades some files, or an example by name, on three cases and the class checks of `classic`, under some other settings. */
export async function grade(
  submission: Files | string,
  { checks = ['*'], limits = {}, java = {} } = {},
): Promise<Result> {
  const loaded = await classic;
  const parts = loaded.parts.map((part) => ({
    ...part,
    settings: {
      ...part.settings,
      limits: { ...part.settings.limits, ...limits },
      java: { ...part.settings.java, ...java },
    },
  }));
  const path = typeof submission === 'string' ? packagePath('examples', 'java', submission) : scratch(submission);
  const handedIn = await unpackSubmission(path, loaded.settings.limits);
  const request = {
    assignment: { ...loaded, parts },
    handedIn,
    sandbox: await sandbox,
    cases: [...CONWAY, ...FREDKIN],
    checks,
  };
  return gradeSubmission(request).finally(() => handedIn.remove());
}

/** The reason of each check that did not pass, by id. */
export function faults({ checks }: Result): Record<string, string | undefined> {
  return Object.fromEntries(checks.filter(({ status }) => status !== 'passed').map(({ id, reason }) => [id, reason]));
}

export function each(reason: string, ...ids: (string | string[])[]): Record<string, string> {
  return Object.fromEntries(ids.flat().map((id) => [id, reason]));
}

export function ofCases(cases: string[], ...media: string[]): string[] {
  return cases.flatMap((name) => media.map((medium) => `${name}/${medium}`));
}

export function ofCell(cell: string): string[] {
  const names = ['extends-cell', 'default', 'given-state', 'born', 'dies', 'neighbours', 'new-state'];
  return names.map((name) => `class/${cell}/${name}`);
}

export function check({ checks }: Result, id: string) {
  const found = checks.find((one) => one.id === id);
  if (!found) throw new Error(`The result has no check ${id}.`);
  return found;
}

export const ALL = [...CONWAY, ...FREDKIN];
export const STEP = 'public void step() {';
export const inStep = (code: string): Changes => ({ 'Board.java': [[STEP, `${STEP} ${code}`]] });
export const onFredkin = (code: string): Changes => inStep(`if (cells[0][0] instanceof FredkinCell) { ${code} }`);
export const everywhere = (from: RegExp, to: string, files = rightWith()): Files =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, String(text).replace(from, to)]));
