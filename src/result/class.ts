import * as z from 'zod';
import type { CheckStatus } from './kinds.ts';
import type { Counterexample, HandPart, Mistake, Review } from './schema.ts';
import type { Similarity } from './similarity.ts';

export const studentSchema = z.object({
  id: z.string().describe('Empty when nobody has said who this is.'),
  name: z.string(),
  email: z.string().optional(),
  idFrom: z
    .enum(['gradescope', 'moodle', 'blackboard', 'canvas', 'brightspace', 'github', 'folder', 'roster'])
    .describe("One platform's numbers mean other people on another."),
});

export type Student = z.infer<typeof studentSchema>;

/** A row of `adjustments.csv`, as it bears on one result. */
export interface AppliedAdjustment {
  readonly item: string;
  /** Such as "−5" or "set to 3 of 4". */
  readonly effect: string;
  readonly reason: string;
  /** The submission has changed since the row was written. */
  readonly outdated: boolean;
}

/** What staff wrote to a student, about the whole work, a file or a line. */
export interface Comment {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
  readonly text: string;
}

/** A check as a person has set it. */
export interface SettledCheck {
  readonly id: string;
  readonly status: CheckStatus;
  readonly points: number;
  readonly reason: string;
}

/** Grades are on the assignment's scale, and undefined while they wait for a person or a mended set-up. */
export interface Assessment {
  readonly automatic: number | undefined;
  readonly grade: number | undefined;
  /** What `grade` is out of, with the parts marked by hand. `automatic` is out of the checks' points alone. */
  readonly maximum: number;
  /** `error` is a fault of the grader or its set-up. `to-mark` waits for nothing but the parts marked by hand. */
  readonly status: 'passed' | 'failed' | 'to-mark' | 'needs-person' | 'error';
  /** The parts that no row of `adjustments.csv` has marked yet. Those that have a mark are among `adjustments`. */
  readonly toMark: readonly HandPart[];
  readonly adjustments: readonly AppliedAdjustment[];
  /** What a person gave in place of all the checks. */
  readonly total?: number | undefined;
  readonly settled?: readonly SettledCheck[] | undefined;
  /** What a person should look at. */
  readonly concerns: readonly string[];
}

/** All that a class's reports keep of one submission. Whole results stay on disk. */
export interface ClassRow extends Assessment {
  /** Its folder under `students/` and `staff/`. */
  readonly folder: string;
  readonly name: string;
  readonly students: readonly Student[];
  readonly late: boolean;
  readonly notes: readonly string[];
  readonly comments: readonly Comment[];
  readonly checks: readonly { readonly id: string; readonly status: CheckStatus }[];
  /** Why its score is worth a look. */
  readonly review: readonly Review[];
  /** What went wrong, where no mistake was named. */
  readonly symptom: Symptom | undefined;
  readonly mistakes: readonly Mistake[];
  /** One for each part that has one. */
  readonly counterexamples: readonly Counterexample[];
}

export interface Symptom {
  /** A few words, which many students can share. */
  readonly label: string;
  /** What this student's first such check says. */
  readonly message: string;
}

export interface Move {
  readonly name: string;
  readonly folder: string;
  readonly before: number | undefined;
  readonly after: number | undefined;
}

/** Something that a person should look at. One about a submission has its folder. */
export interface Concern {
  readonly subject: string;
  readonly message: string;
  readonly folder?: string | undefined;
}

/** What every report of a class is made from. */
export interface ClassResult {
  readonly title: string;
  /** What a grade is out of, with the parts marked by hand. */
  readonly points: number;
  readonly byHand: readonly HandPart[];
  /** Such as "a Canvas download". */
  readonly source: string;
  /** A warning that only some of the assignment was graded. */
  readonly partial: string | undefined;
  /** Set when this is only a share of the class. */
  readonly shard: { readonly index: number; readonly count: number } | undefined;
  readonly rows: readonly ClassRow[];
  readonly concerns: readonly Concern[];
  /** Those on the roster or in the exported sheet who handed nothing in. */
  readonly absent: readonly string[];
  /** Automatic scores that differ from those of the last finished run. */
  readonly moves: readonly Move[];
  readonly similarity?: Similarity | undefined;
}
