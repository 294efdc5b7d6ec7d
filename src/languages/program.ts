import type { BoardValues } from '../formats/board/write.ts';
import type { Failure } from '../result/verdict.ts';
import type { Job, Limits, Outcome, Workspace } from '../sandbox/sandbox.ts';
import type { Context } from '../submission/submission.ts';

/** A context, with a workspace that holds a copy of the student's files. */
export interface RunContext extends Context {
  readonly workspace: Workspace;
}

/** Something that has been built, and can be started for a case. */
export interface Program {
  /** The folder that it runs in, relative to the workspace. */
  readonly cwd: string;
  readonly toolchain: Readonly<Record<string, string>>;
  /** Whether it exits with whatever a register happens to hold, as after `void main`. */
  readonly hasNoExitCode?: boolean;
  launch(call: Call): Launch;
  /** What the run needed and this machine lacks, however the run ended. */
  lacked?(outcome: Outcome): Promise<Failure | undefined>;
  /** Starts a driver that runs it again and again, for a `Rerunner`. */
  relaunch?(limits: Limits): Promise<Launch>;
  /** A quicker way to start it for each case. */
  readonly forking?: Forking;
  /** A better account of a failed run than its exit code gives. */
  explain?(outcome: Outcome): Promise<Failure | undefined>;
}

export interface Unbuilt {
  readonly failure: Failure;
  readonly toolchain?: Readonly<Record<string, string>>;
}

export interface Call {
  /** What a recognised program is given. */
  readonly args: readonly string[];
  /** What a user's command is given. */
  readonly placeholders: Placeholders;
  readonly limits: Limits;
}

export type Placeholders = Readonly<Partial<Record<'input' | 'out' | keyof BoardValues, string>>>;

export type Launch = Pick<Job, 'command' | 'readable' | 'programs' | 'environment'>;

/** A driver that has done a program's starting up, and forks for each run. */
export interface Forking extends Launch {
  /** What it is told first. */
  readonly greeting: object;
}
