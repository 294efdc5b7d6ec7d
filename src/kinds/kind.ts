import type { Part, RunRequest } from '../assignment/assignment.ts';
import type { Printing } from '../assignment/settings/program.ts';
import type { PartSettings } from '../assignment/settings/schema.ts';
import type { ShownRun } from '../judge/shown.ts';
import type { Ability } from '../languages/tool.ts';
import type { Medium, SubmissionKind } from '../result/kinds.ts';
import type { Failure, Verdict } from '../result/verdict.ts';
import { failedSubmission } from '../submission/failed.ts';
import type { Context, Submission } from '../submission/submission.ts';
import { type AskMember, failingAsker } from './member.ts';

/** Joins one kind of submission to the checks that only it can show. The pipeline knows kinds by this alone. */
export interface Kind {
  readonly name: SubmissionKind;
  /** The media that it always shows, and the only ones. Without this, that is told from what it showed. */
  readonly shows?: readonly Medium[];
  /**
   * What could be graded as this kind, the likeliest first. It runs nothing. Where the kind `isDemanded`, there is
   * always a candidate, if only one that says what is missing.
   */
  find(context: Context, isDemanded: boolean): Promise<Candidate[]>;
  /** The kinds beside which its own checks run too. */
  accompanies?(settings: PartSettings): readonly SubmissionKind[];
  /** The ids of its own checks under these settings, in order. Submissions of other kinds skip them. */
  checkIds?(part: Part): readonly string[];
  /** Those of them that a stub passes as well, and that earn a stub nothing. */
  readonly passedByStubs?: RegExp;

  /** Those of them that ask for code which is not about Life, so that no small edit is tried for them. */
  readonly unsearched?: RegExp;
  /** No faulty line is searched for: it has no code, or each run takes seconds. */
  readonly skipsLines?: boolean;
  /** Whether its use of memory can be checked, in a language that allows it. */
  readonly canBeWatched?: boolean;
  /** Whether it is the kind of whatever a user's `--command` starts. */
  readonly takesCommand?: boolean;
  /** Whether it is the kind that calls the `members` of these settings. */
  callsMembers?(settings: PartSettings): boolean;
  /** What it needs of a machine. It is read off the settings alone, so that it holds for any. */
  needs(settings: PartSettings): Ability[];
}

export interface Candidate {
  /** The file or folder that tells it from the others. */
  readonly path?: string | undefined;
  /** Builds it. A build that fails still opens, and each observation then carries the failure. */
  open(): Promise<Opened>;
  /** Asked when it has shown no board, with its first failure: why that may be no fault of the student's. */
  doubt?(seen: Failure): Promise<Failure | undefined>;
}

export interface Opened {
  readonly submission: Submission;
  /** Carries out the kind's own checks. It is called after the cases, with the ids that are wanted. */
  examine?(wanted: ReadonlySet<string>): Promise<Examination>;
  /** Only where its functions or members can be called by name. */
  readonly askMember?: AskMember;
  /** Only of a whole program. */
  readonly askPrinted?: AskPrinted;
  /** Set where nothing of it can be run. */
  readonly failure?: Failure;
}

/** The lines that an entry of `prints` is about, without the spacing that does not count. */
export type AskPrinted = (printing: Printing, request: RunRequest) => Promise<string[] | Failure>;

export interface Examination {
  /** One for each id that was wanted. A missing one counts as a fault of the grader. */
  readonly verdicts: readonly Verdict[];
  /** Boards seen along the way, for the diagnosis. */
  readonly shownRuns?: readonly ShownRun[];
}

/** Answers every case and every check with one failure. */
export function unopened(failure: Failure, about?: Partial<Pick<Submission, 'notes' | 'toolchain'>>): Opened {
  return {
    failure,
    submission: failedSubmission(failure, about),
    askMember: failingAsker(failure),
    examine: async (wanted) => ({ verdicts: [...wanted].map((id) => ({ id, ...failure })) }),
  };
}

export function refused(failure: Failure): Candidate {
  return { open: async () => unopened(failure) };
}
