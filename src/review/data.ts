// What the server tells the page.
import type { ClassRow } from '../result/class.ts';
import type { Result } from '../result/schema.ts';
import type { Change, Mark, Treatment } from './changes.ts';

export const STAGES = ['person', 'look', 'mark'] as const;
export type Stage = (typeof STAGES)[number];

export interface Overview {
  /** Differs whenever anything else does. */
  readonly version: string;
  /** Differs whenever the files of the report do. */
  readonly stateId: string;
  readonly title: string;
  /** Why nothing can be saved just now. */
  readonly problem: string | undefined;
  /** How many students' pages have yet to be written again. */
  readonly unwritten: number;
  readonly queue: readonly Task[];
  readonly groups: readonly Group[];
  /** The latest first. */
  readonly history: readonly PastAction[];
  /** What staff have written so far, the commonest first. */
  readonly comments: readonly string[];
  readonly reasons: readonly string[];
}

/** One place in the queue. A student can have several. */
export interface Task {
  readonly stage: Stage;
  readonly cause: string;
  readonly folder: string;
  readonly name: string;
  readonly grade: number | undefined;
  readonly isDone: boolean;
  /** Undefined where only a score ends the task. */
  readonly isLookedAt: boolean | undefined;
}

export interface Group {
  readonly id: string;
  readonly heading: string;
  readonly label: string;
  readonly folders: readonly string[];
  readonly treatments: readonly Treatment[];
}

export interface PastAction {
  readonly id: string;
  readonly label: string;
  readonly at: string;
  readonly isUndone: boolean;
  /** Something else has put the file back as it was before, as a spreadsheet with an old copy does. */
  readonly isLost: boolean;
}

/** What a change for a group would do to one of its students. */
export interface Effect {
  readonly folder: string;
  readonly name: string;
  /** Parts that are not marked yet count as 0 here. */
  readonly before: number | undefined;
  readonly after: number | undefined;
  readonly note: string | undefined;
  readonly changes: readonly Change[];
}

export interface StudentData {
  readonly row: ClassRow;
  /** The automatic result, hidden cases too. */
  readonly result: Result;
  readonly gradedAt: string;
  readonly concerns: readonly string[];
  /** Their rows of `adjustments.csv`. */
  readonly marks: readonly ({ readonly item: string } & Mark)[];
  /** The items of the rows that would settle each cause, by the id of its first check. */
  readonly items: readonly (readonly [check: string, items: readonly string[]])[];
  readonly files: readonly string[];
  readonly faults: readonly Fault[];
  /** How each other version differs from the one that was graded. */
  readonly versions: readonly { readonly path: string; readonly diffs: readonly Diff[] }[];
  /** The edits that the diagnosis confirmed. */
  readonly edit: { readonly diffs: readonly Diff[]; readonly canAccept: boolean } | undefined;
  /** Regrades made here that still hold. */
  readonly regrades: readonly { readonly id: string; readonly label: string; readonly diffs: readonly Diff[] }[];
}

export interface Fault {
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

export interface Diff {
  readonly title: string;
  /** As in a unified diff, each begins with `+`, `-`, a space, or the `@` of a heading. */
  readonly lines: readonly string[];
}

export type Span = readonly [text: string, role?: 'keyword' | 'string' | 'number' | 'comment' | 'type' | 'function'];

export interface Source {
  readonly lines: readonly (readonly Span[])[];
  /** A PNG, in base 64. */
  readonly picture?: string;
  /** Why the file, or the rest of it, is not shown. */
  readonly notice?: string;
}

export interface Refusal {
  readonly message: string;
}
