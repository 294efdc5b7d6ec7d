import type { Assignment } from '../../assignment/assignment.ts';
import { isPath } from '../export/settings.ts';

/** What Gradescope's usual 768 MB leave for a submission, beside lifecheck. */
const ROOM_MEGABYTES = 512;

/** The ways in which a submission that passes here could lose points on Gradescope. */
export function warningsFor({ settings, parts }: Assignment, timeLimit: number, gradingSeconds: number): string[] {
  const { submissionSeconds } = settings.limits;
  const warnings = parts.flatMap(({ settings: { java, program, limits } }) => [
    // On half a processor, a second of computing takes two.
    2 * submissionSeconds >= gradingSeconds &&
      `limits.submissionSeconds is ${submissionSeconds}, so a slow submission may not be fully graded in ${timeLimit} s. Lower it, or raise both Gradescope's timeout and --time-limit.`,
    limits.memoryMegabytes > ROOM_MEGABYTES &&
      `limits.memoryMegabytes is ${limits.memoryMegabytes}. Give the autograder more than Gradescope's usual 768 MB.`,
    isPath(program.python) &&
      'program.python is left out, so submissions get the Python from apt. Install the packages of yours with --setup.',
    java.home !== undefined && 'java.home is left out, so submissions get JDK 17. Install another with --setup.',
  ]);
  return [...new Set(warnings.filter((warning) => warning !== false))];
}
