import { MAX_UNOPENED_NAMED } from '../grading/grade.ts';
import type { Grader } from '../grading/grader.ts';
import { type Result, resultSchema } from '../result/schema.ts';
import { isOurFault } from '../result/score.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import { describeError } from '../support/errors.ts';
import type { Unpack } from './download/assemble.ts';
import type { HandIn } from './download/platform.ts';
import { removeFolder, replaceFolder } from './store/files.ts';
import type { Places } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';
import { type GradeRecord, keepAsEarlier } from './store/record.ts';
import { differences } from './terms.ts';
import { reasonFor, ungradedResult } from './ungraded.ts';
import { type Received, withWork } from './work.ts';

/** How one student's work is run, where that differs from the class. */
export type OwnOptions = Pick<GradeRecord, 'command' | 'choose'>;

/** What is the same for every submission of a run. */
export interface ClassRun {
  readonly grader: Grader;
  readonly manifest: Manifest;
  /** The folder that holds the pieces. */
  readonly download: string;
  unpackFor(command: string | undefined): Unpack;
  /** Grade again even what has not changed. */
  readonly afresh: boolean;
  readonly lines?: boolean | undefined;
  /** Given with `--student`. An empty one takes back an earlier one. */
  readonly own: OwnOptions;
}

/** Gives the stored record if it still holds, and otherwise a new one, which is the caller's to store. */
export async function gradeOne(
  handIn: HandIn,
  places: Places,
  stored: GradeRecord | undefined,
  run: ClassRun,
): Promise<GradeRecord> {
  // A command and a choice each say what to run, so a new one of either replaces both.
  const isGiven = Boolean(run.own.command || run.own.choose);
  const kept = isGiven ? undefined : stored;
  const command = (run.own.command ?? kept?.command) || undefined;
  const choose = (run.own.choose ?? kept?.choose) || undefined;
  const source = { download: run.download, unpackSubmission: run.unpackFor(command), stored };
  return withWork(handIn, places, source, async ({ work, isSameWork, replacement }) => {
    // A command or a choice that was made for other files could fail work that is right.
    if (kept && (command || choose) && !isSameWork) {
      return gradeOne(handIn, places, stored, { ...run, own: { command: '', choose: '' } });
    }
    const unopened = work.handedIn?.unopened.slice(0, MAX_UNOPENED_NAMED);
    if (stored && isSameWork && stillHolds(stored, run))
      return { ...stored, replacement, unopened, superseded: undefined };
    await (work.handedIn ? keepCopy(work.handedIn, places.submission) : removeFolder(places.submission));
    const result = asStored(await resultOf(handIn.name, work, { command, choose }, run));
    const earlier = stored ? await keepAsEarlier(places, stored) : [];
    const { terms } = run.manifest;
    return {
      terms,
      gradedAt: new Date().toISOString(),
      result,
      replacement,
      command,
      choose,
      unopened,
      adjusted: stored?.adjusted ?? {},
      earlier,
    };
  });
}

/** Keeps the record of someone whom `--student` passes over, and notes whether it is still of their files. */
export function passOver(handIn: HandIn, places: Places, stored: GradeRecord, run: ClassRun): Promise<GradeRecord> {
  const source = { download: run.download, unpackSubmission: run.unpackFor(stored.command), stored };
  return withWork(handIn, places, source, async ({ isSameWork, replacement }) =>
    isSameWork ? { ...stored, replacement, superseded: undefined } : { ...stored, superseded: true },
  );
}

export function keepCopy(handedIn: SubmissionFiles, folder: string): Promise<void> {
  return replaceFolder(folder, (empty) => copyInto(handedIn, empty));
}

function stillHolds({ terms, result }: GradeRecord, { manifest, afresh }: ClassRun): boolean {
  return !afresh && differences(terms, manifest.terms).length === 0 && !result.checks.some(isOurFault);
}

/** What goes wrong with one submission stays with it. Only wrong usage or a broken course stops the class. */
async function resultOf(name: string, work: Received, own: OwnOptions, run: ClassRun): Promise<Result> {
  const { grader, manifest } = run;
  if (!work.handedIn) return ungradedResult(name, work, manifest);
  const { cases, checks, seed, scoring } = manifest.terms;
  try {
    const options = {
      command: own.command ?? manifest.terms.command,
      choose: own.choose,
      cases,
      checks,
      seed,
      scoring,
      lines: run.lines,
    };
    return await grader.gradeFiles({ ...work.handedIn, name }, options);
  } catch (error) {
    const reason = reasonFor(error);
    if (!reason) throw error;
    return ungradedResult(name, { reason, message: describeError(error), hash: work.hash }, manifest);
  }
}

/** The schema orders the fields, so a result that is read back gives the same files as a fresh one. */
function asStored(result: Result): Result {
  return resultSchema.safeParse(result).data ?? result;
}
