import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { findCourse } from '../../../src/assignment/course.ts';
import { loadAssignment } from '../../../src/assignment/load.ts';
import { partSettings } from '../../../src/assignment/settings/schema.ts';
import { packagePath } from '../../../src/host/package.ts';
import { programKind } from '../../../src/kinds/program/kind.ts';
import { openSandbox } from '../../../src/sandbox/open.ts';
import { unpackSubmission } from '../../../src/submission/unpack/unpack.ts';
import { type Files, scratch } from '../../helpers/scratch.ts';

const [classic] = (await loadAssignment(await findCourse(packagePath()), 'classic')).parts;
const sandbox = await openSandbox();

export const caseNamed = (name: string) => classic.cases.find((each) => each.name === name) ?? classic.cases[0];
export const goldenOf = (name: string) =>
  readFileSync(packagePath('expected/classic', name, 'generations.txt'), 'utf8');

export interface Options {
  command?: string;
  settings?: object;
}

export async function contextOf(files: Files | string, { command, settings = {} }: Options = {}) {
  const part = { ...classic, settings: partSettings.parse(settings) };
  const handedIn = await unpackSubmission(typeof files === 'string' ? files : scratch(files), part.settings.limits);
  onTestFinished(() => handedIn.remove());
  return { handedIn, part, sandbox, command };
}

export async function openProgram(context) {
  const [candidate] = await programKind.find(context, true);
  return (await candidate.open()).submission;
}

export async function opened(files: Files | string, options?: Options) {
  const submission = await openProgram(await contextOf(files, options));
  onTestFinished(() => submission.close());
  return submission;
}

/** What a program shows for the handout's blinker, over four generations. */
export async function observed(files: Files | string, options?: Options) {
  const submission = await opened(files, options);
  return { ...(await submission.observe(caseNamed('conway_blinker'))), notes: submission.notes };
}
