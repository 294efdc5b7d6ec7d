import { dirname, resolve } from 'node:path';
import type { Assignment, Course } from '../../assignment/assignment.ts';
import { privateFolders } from '../../assignment/course.ts';
import { requireSoundGoldens } from '../../assignment/goldens/sound.ts';
import { loadAssignment } from '../../assignment/load.ts';
import { gradeSubmission } from '../../grading/grade.ts';
import { writeWhole } from '../../host/files.ts';
import { terminalReport } from '../../report/terminal/report.ts';
import { forStudent } from '../../result/disclosure.ts';
import type { Result } from '../../result/schema.ts';
import { openSandbox } from '../../sandbox/open.ts';
import { UnreadableSubmission, unpackSubmission } from '../../submission/unpack/unpack.ts';
import { describeError, SetupError } from '../../support/errors.ts';
import { withDeadline, withDeadlineExplained } from './deadline.ts';
import { type GradescopeResults, gradescopeResults, ungradedResults } from './results.tsx';

/**
 * Writes the student's `results.json`, and gives the whole report, for staff. Any other error is thrown on: its words
 * may name a hidden case, and `run_autograder` has already written a result that says the grader broke.
 */
export async function gradeForGradescope(
  course: Course,
  submission: string,
  resultsFile: string,
  deadline: AbortSignal,
): Promise<string> {
  const write = (results: GradescopeResults): Promise<void> => writeWhole(resultsFile, `${JSON.stringify(results)}\n`);
  const assignment = await loadAssignment(course);
  try {
    const result = await grade(assignment, submission, dirname(resolve(resultsFile)), deadline);
    await write(gradescopeResults(forStudent(result, assignment.settings.feedback)));
    return terminalReport(result, { colour: false, width: 120 });
  } catch (error) {
    if (error instanceof UnreadableSubmission) await write(ungradedResults(describeError(error)));
    throw error;
  }
}

async function grade(assignment: Assignment, path: string, results: string, deadline: AbortSignal): Promise<Result> {
  await requireSoundGoldens(assignment);
  const sandbox = await openSandbox({ secrets: [...privateFolders(assignment.course), results] });
  if (sandbox.level === 'none') {
    throw new SetupError('There is no sandbox here, so a submission could write its own result.', 'Run this as root.');
  }
  const handedIn = await unpackSubmission(path, assignment.settings.limits);
  try {
    return withDeadlineExplained(
      await gradeSubmission({ assignment, handedIn, sandbox: withDeadline(sandbox, deadline) }),
    );
  } finally {
    await handedIn.remove();
  }
}
