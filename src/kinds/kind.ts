import type { Part } from '../assignment/assignment.ts';
import type { ShownRun } from '../judge/shown.ts';
import type { Medium, SubmissionKind } from '../result/kinds.ts';
import type { Verdict } from '../result/verdict.ts';
import type { Context, Submission } from '../submission/submission.ts';

/** Joins one kind of submission to the checks that only it can show. The pipeline knows kinds by this alone. */
export interface Kind {
  readonly name: SubmissionKind;
  /** The media that it always shows, and the only ones. Without this, that is told from what it showed. */
  readonly shows?: readonly Medium[];
  /** Looks at the files and the settings, and runs nothing. */
  recognises(context: Context): Promise<boolean>;
  /** Whether its own checks also run on a submission that was recognised as another kind. */
  accompanies?(context: Context, recognised: SubmissionKind): boolean;
  /** The ids of its own checks under these settings, in order. Submissions of other kinds skip them. */
  checkIds?(part: Part): readonly string[];
  /** Builds the submission. A build that fails still opens, and each observation then carries the failure. */
  open(context: Context): Promise<Opened>;
}

export interface Opened {
  readonly submission: Submission;
  /** Carries out the kind's own checks. It is called once, after the cases, with the ids that are wanted. */
  examine?(wanted: ReadonlySet<string>): Promise<Examination>;
}

export interface Examination {
  /** One for each id that was wanted. A missing one counts as a fault of the grader. */
  readonly verdicts: readonly Verdict[];
  /** Boards seen along the way, for the diagnosis. */
  readonly shownRuns?: readonly ShownRun[];
}
