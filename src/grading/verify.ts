import type { Assignment } from '../assignment/assignment.ts';
import { privateFolders, solutionPaths } from '../assignment/course.ts';
import { requireSoundGoldens } from '../assignment/goldens/sound.ts';
import type { Result } from '../result/schema.ts';
import { openSandbox } from '../sandbox/open.ts';
import { unpackSubmission } from '../submission/unpack/unpack.ts';
import { type GradeRequest, gradeSubmission } from './grade.ts';

export interface VerifyOptions extends Omit<GradeRequest, 'assignment' | 'handedIn' | 'sandbox'> {
  /** More folders that the submission may neither hold a copy of nor read, such as where its result goes. */
  readonly secrets?: readonly string[];
}

/** Grades the folder, archive or file at a path, from checking the goldens to clearing the scratch copy. */
export async function verifySubmission(
  assignment: Assignment,
  path: string,
  options: VerifyOptions = {},
): Promise<Result> {
  await requireSoundGoldens(assignment);
  const secrets = [...privateFolders(assignment.course), ...solutionPaths(assignment), ...(options.secrets ?? [])];
  const handedIn = await unpackSubmission(path, assignment.settings.limits, {
    without: secrets,
    keepBuilt: options.command !== undefined,
  });
  try {
    return await gradeSubmission({ ...options, assignment, handedIn, sandbox: await openSandbox({ secrets }) });
  } finally {
    await handedIn.remove();
  }
}
