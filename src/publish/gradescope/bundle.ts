import { type Zippable, zipSync } from 'fflate';
import { type Assignment, handPartsOf } from '../../assignment/assignment.ts';
import { shownPath, writeWhole } from '../../host/files.ts';
import { LifecheckError } from '../../support/errors.ts';
import { courseCopy } from '../export/course-copy.ts';
import { type ExportFiles, modeOf, template, under } from '../export/files.ts';
import { hiddenSummary } from '../export/hidden.ts';
import { installScripts } from '../export/install-script.ts';
import { ownCopy } from '../export/own-copy.ts';
import { repositoryHolding } from '../repository.ts';
import { ungradedResults } from './results.tsx';
import { warningsFor } from './warnings.ts';

export interface BundleRequest {
  readonly out: string;
  /** The autograder's timeout in Gradescope's settings, in seconds. */
  readonly timeLimit: number;
  /** A shell script of the instructor's, to run after the usual tools are installed. */
  readonly setup?: string | undefined;
}

const UNIX = 3;
const PLAIN_FILE = 0o100000;

/** Writes the zip that Gradescope takes as an autograder, and gives what to do with it. */
export async function exportGradescope(assignment: Assignment, request: BundleRequest): Promise<string[]> {
  const { out, timeLimit, setup } = request;
  const starter = await repositoryHolding(out);
  if (starter !== undefined) {
    throw new LifecheckError(
      `--out ${out}: students get all that is in ${shownPath(starter) || '.'}, and this zip holds the hidden cases.`,
      'Write it outside their repository.',
    );
  }
  const times = { GRADING_SECONDS: Math.floor(timeLimit * 0.85), STOPPING_SECONDS: Math.floor(timeLimit * 0.95) };
  const ungraded = ungradedResults('The grader broke, or ran out of time, before it had a result.');
  const course = await courseCopy(assignment, 'staff');
  const exportFiles = new Map([
    ['setup.sh', await template('gradescope/setup.sh')],
    ['run_autograder', await template('gradescope/run_autograder', times)],
    ['ungraded.json', `${JSON.stringify(ungraded)}\n`],
    ...(await installScripts(assignment, setup)),
    ...under('lifecheck', new Map([...course, ...(await ownCopy())])),
  ]);
  await writeWhole(out, zipped(exportFiles));

  return [
    `Upload it under Configure Autograder, for an assignment of ${assignment.settings.points} points, and keep it from students.`,
    ...(handPartsOf(assignment.settings) ?? []).map(
      ({ name, points }) =>
        `"${name}" is marked by hand: enable manual grading, and add a question of ${points} points.`,
    ),
    ...hiddenSummary(assignment, 'staff'),
    ...warningsFor(assignment, timeLimit, times.GRADING_SECONDS),
  ];
}

function zipped(exportFiles: ExportFiles): Uint8Array {
  const entries: Zippable = {};
  for (const [path, content] of exportFiles) {
    entries[path] = [Buffer.from(content), { os: UNIX, attrs: (PLAIN_FILE | modeOf(content)) * 0x10000 }];
  }
  return zipSync(entries);
}
