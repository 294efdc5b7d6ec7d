import { shownPath } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { counted } from '../../support/words.ts';
import { type Assignment, isModelled } from '../assignment.ts';
import { commandFor } from '../course.ts';
import { type Inspected, inspectGoldens } from './inspect.ts';
import { needsRecording, recordingPath } from './recording.ts';

const MAX_FILES_NAMED = 3;

/** Stops before anyone is graded against a golden that is missing, unreadable or not what the reference gives. */
export async function requireSoundGoldens(assignment: Assignment): Promise<void> {
  const unsound: Inspected[] = [];
  for (const part of assignment.parts) {
    for (const testCase of part.cases) {
      unsound.push(...(await inspectGoldens(part, testCase)).filter(({ state }) => state !== 'same'));
    }
  }
  if (unsound.length > 0) throw brokenCourse(assignment, unsound);
  requireRecordings(assignment);
}

export function requireRecordings({ parts, course, name }: Assignment): void {
  const part = parts.find((each) => needsRecording(each) && !(each.recording && each.settings.reference));
  if (!part) return;
  const update = commandFor(course, ['update', '-a', name, ...(part.settings.reference ? [] : ['--from', 'SOLUTION'])]);
  throw new LifecheckError(
    `${shownPath(recordingPath(part))}: this is missing, or older than the settings, the boards or the tests.`,
    `The course is broken. No student's work caused this. The instructor can fix it with: ${update}`,
  );
}

export function brokenCourse(assignment: Assignment, unsound: readonly Inspected[]): LifecheckError {
  const lines = unsound.slice(0, MAX_FILES_NAMED).map((each) => `${shownPath(each.golden.path)}: ${describe(each)}.`);
  if (unsound.length > MAX_FILES_NAMED) lines.push(`(${counted(unsound.length - MAX_FILES_NAMED, 'more file')} too.)`);
  const needsSolution = assignment.parts.some((part) => !isModelled(part) && !part.settings.reference);
  const update = commandFor(assignment.course, [
    'update',
    '-a',
    assignment.name,
    ...(needsSolution ? ['--from', 'SOLUTION'] : []),
  ]);
  return new LifecheckError(
    lines.join('\n'),
    `The course is broken. No student's work caused this. The instructor can fix it with: ${update}`,
  );
}

function describe({ state, cause }: Inspected): string {
  if (state === 'missing') return 'this file of expected output is missing';
  return state === 'unreadable'
    ? `this file of expected output cannot be read: ${cause}`
    : 'this file of expected output differs from what the rules give';
}
