import type { Part, RunRequest } from '../assignment/assignment.ts';
import type { Grid } from '../life/grid.ts';
import type { Painting } from '../life/painting.ts';
import type { SourceLine } from '../result/schema.ts';
import type { Failure } from '../result/verdict.ts';
import type { Job, Sandbox, Workspace } from '../sandbox/sandbox.ts';

/** A student's work, unpacked and cleaned, in a scratch folder that no job can write to. */
export interface SubmissionFiles {
  /** The name of the folder or file that was handed in. */
  readonly name: string;
  readonly folder: string;
  /** Relative to the folder, with `/`, sorted. */
  readonly files: readonly string[];
  /** Of the files' names and contents. */
  readonly hash: string;
  /** What was done on the way in, such as an inner archive opened. */
  readonly notes: readonly string[];
  /** Why each inner archive that would not open was left out. */
  readonly unopened: readonly string[];
  remove(): Promise<void>;
}

/** All that it takes to recognise and start a submission. */
export interface Context {
  readonly handedIn: SubmissionFiles;
  readonly part: Part;
  readonly sandbox: Sandbox;
  /** The user's `--command`. */
  readonly command?: string | undefined;
  /** Set where the files are a copy with many edits built in. Nothing that is seen then is graded. */
  readonly trial?: Trial | undefined;
  /** Set where C and C++ are built with the sanitizer. No board that is seen then is graded. */
  readonly memory?: MemoryWatch | undefined;
}

/** What the sanitizer has seen so far. */
export interface MemoryWatch {
  readonly faults: MemoryFault[];
  hasStarted: boolean;
  /** Leaks are looked for only when a program ends by itself. */
  hasFinished: boolean;
  /** Why the sanitizer could not work. */
  trouble?: string | undefined;
  /** A build or a run, as it has to be started to be watched. */
  watched(job: Job, isDriver?: boolean): Promise<Job>;
  /** Takes what was seen during a run. */
  collect(stderr: string, hasEnded: boolean, workspace: Workspace): Promise<MemoryFault[]>;
}

export interface MemoryFault extends Pick<Failure, 'errorKind'> {
  readonly kind: 'errors' | 'leaks';
  readonly message: string;
  readonly place: SourceLine;
  readonly detail: string;
}

export interface Trial {
  /** Which edit the next run uses. See `EDIT_VARIABLE`. */
  edit: string;
  /** The processes that were started for the last run, and the pictures that it wrote. */
  readonly spent: { starts: number; pictures: number };
  /** A compiler adds every line that it refuses. */
  readonly refused: SourceLine[];
}

/** A submission that is built and ready. It reports what it saw, and never judges. */
export interface Submission {
  /** Choices made for the student, such as the entry point. They may grow while requests run. */
  readonly notes: readonly string[];
  /** Versions by program. */
  readonly toolchain: Readonly<Record<string, string>>;
  /** False when it can show only what it has already, as saved outputs can. */
  readonly askable: boolean;
  /** True when it is files that were saved earlier, and no program runs. */
  readonly isSaved?: boolean | undefined;
  /** Called for one request at a time. A student's fault is an observation; only ours is thrown. */
  observe(request: RunRequest): Promise<Observation>;
  close(): Promise<void>;
}

/** What a submission showed for one request. Boards shown before a failure are still given. */
export interface Observation {
  /** Ends both checks of the case. With the reason `not-shown`, they are skipped. */
  readonly failure?: Failure | undefined;
  /** All that it printed as its answer. */
  readonly text?: string | undefined;
  /** The text lacks the title that its part asks for, and was known by its first board. */
  readonly untitled?: boolean | undefined;
  /** States that were handed over as data. They are judged as text is, without a layout. */
  readonly boards?: readonly NumberedBoard[] | undefined;
  readonly pictures?: readonly ObservedPicture[] | undefined;
  /** Ends the text check alone. */
  readonly textFailure?: Failure | undefined;
  /** Ends the picture check alone, as when the fill of a cell cannot be read. */
  readonly pictureFailure?: Failure | undefined;
  /** The screen, as a PNG in base 64. It is made only for a check that does not pass. */
  readonly screenshot?: (() => string) | undefined;
  /** Generations that this submission is not required to show. */
  readonly excused?: readonly number[] | undefined;
  /** What it used of the submission's time in all. Waiting for a busy machine is left out. */
  readonly seconds?: number | undefined;
  /** The part of `seconds` that went on pauses between its boards. */
  readonly pausedSeconds?: number | undefined;
}

export interface NumberedBoard {
  readonly generation: number;
  readonly grid: Grid;
}

export type ObservedPicture =
  | { readonly generation: number; readonly png: Uint8Array; readonly name?: string }
  | { readonly generation: number; readonly netpbm: Uint8Array; readonly name: string }
  | { readonly generation: number; readonly painting: Painting };
