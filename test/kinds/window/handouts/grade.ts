import { readFileSync } from 'node:fs';
import { type TestContext, vi } from 'vitest';
import type { Assignment, Part } from '../../../../src/assignment/assignment.ts';
import { findCourse } from '../../../../src/assignment/course.ts';
import { loadAssignment } from '../../../../src/assignment/load.ts';
import { gradeSubmission } from '../../../../src/grading/grade.ts';
import { packagePath } from '../../../../src/host/package.ts';
import type { Result } from '../../../../src/result/schema.ts';
import { openSandbox } from '../../../../src/sandbox/open.ts';
import { unpackSubmission } from '../../../../src/submission/unpack/unpack.ts';
import { type Files, scratch } from '../../../helpers/scratch.ts';

type Name = 'classic' | 'conrad' | 'torus' | 'small torus';

// A window is watched for as long as it waits for a processor, so more at a time only cost more.
vi.setConfig({ maxConcurrency: 2 });

// One sandbox, so that one compiler stays warm for all the tests of a file.
const sandbox = openSandbox();
const assignments: Partial<Record<Name, Promise<Assignment>>> = {};

/** Grades on the named checks of a handout's window, or on the whole assignment. */
export async function grade(context: TestContext, name: Name, files: Files, only?: readonly string[]): Promise<Result> {
  const assignment = await (assignments[name] ?? assignmentCalled(name));
  return gradeOn(context, assignment, files, only);
}

/** Grades by the settings that stand beside an example, unless others are among the boards. */
export async function gradeDescribed(context: TestContext, name: string, files: Files, boards = {}): Promise<Result> {
  const settings = readFileSync(packagePath('examples', 'window', name, 'assignment.yaml'), 'utf8');
  const fixtures = Object.entries<string>({ 'assignment.yaml': settings, ...boards });
  const course = Object.fromEntries(fixtures.map(([file, text]) => [`fixtures/hw/${file}`, text]));
  const assignment = await loadAssignment(await findCourse(scratch(course, context.onTestFinished)), 'hw');
  return gradeOn(context, assignment, files);
}

async function gradeOn(
  { onTestFinished }: TestContext,
  assignment: Assignment,
  files: Files,
  only?: readonly string[],
): Promise<Result> {
  const handedIn = await unpackSubmission(scratch(files, onTestFinished), assignment.settings.limits);
  onTestFinished(() => handedIn.remove());
  const checks = only?.map((check) => (check.includes('/') ? check : `window/${check}`));
  return gradeSubmission({ assignment, handedIn, sandbox: await sandbox, checks });
}

function assignmentCalled(name: Name): Promise<Assignment> {
  const handout = name === 'small torus' ? 'torus' : name;
  const size = name === 'small torus' && { size: { rows: 100, columns: 100 } };
  const adapted = (part: Part): Part => ({
    ...part,
    world: { ...part.world, ...size },
    settings: { ...part.settings, window: { handout, delay: 0.5 } },
  });
  assignments[name] = findCourse(packagePath())
    .then((course) => loadAssignment(course, handout))
    .then((loaded) => ({ ...loaded, parts: loaded.parts.map(adapted) }));
  return assignments[name];
}
