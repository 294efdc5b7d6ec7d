import { dirname, resolve } from 'node:path';
import type { Course } from '../../assignment/assignment.ts';
import { loadAssignment } from '../../assignment/load.ts';
import { verifySubmission } from '../../grading/verify.ts';
import { writeWhole } from '../../host/files.ts';
import { terminalReport } from '../../report/terminal/report.ts';
import { forStudent } from '../../result/disclosure.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { UnreadableSubmission } from '../../submission/unpack/unpack.ts';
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
  const adaptSandbox = (sandbox: Sandbox): Sandbox => {
    if (sandbox.level !== 'none') return withDeadline(sandbox, deadline);
    throw new SetupError('There is no sandbox here, so a submission could write its own result.', 'Run this as root.');
  };
  try {
    const secrets = [dirname(resolve(resultsFile))];
    const result = withDeadlineExplained(await verifySubmission(assignment, submission, { secrets, adaptSandbox }));
    await write(gradescopeResults(forStudent(result, assignment.settings.feedback), result));
    return terminalReport(result, { colour: false, width: 120 });
  } catch (error) {
    if (error instanceof UnreadableSubmission) await write(ungradedResults(describeError(error)));
    throw error;
  }
}
