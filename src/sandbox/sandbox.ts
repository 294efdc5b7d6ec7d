import type { SandboxLevel } from '../result/kinds.ts';

/** Runs groups of processes under limits. A path means the same inside it as outside. */
export interface Sandbox {
  readonly level: SandboxLevel;
  /** A new empty folder for jobs to write in. It goes when it is removed, or when lifecheck ends in any way. */
  createWorkspace(): Promise<Workspace>;
  /** Runs a job to its end. When this resolves, none of its processes is left. A job that cannot start is a SetupError. */
  run(job: Job): Promise<Outcome>;
  /** Starts a driver that answers one line with one line, for as long as it lives. */
  converse(job: Job): Promise<Conversation>;
  /** Ends the drivers that are still alive, such as a warm compiler, and removes their workspaces. */
  close(): Promise<void>;
}

export interface Workspace {
  readonly folder: string;
  /** A file that a job wrote. Undefined unless it is a plain file inside the folder, reached through no link. */
  read(relativePath: string, maxBytes: number): Promise<Uint8Array | undefined>;
  /** Puts a file there for a job. It never writes through a link that an earlier job left. */
  write(relativePath: string, content: string | Uint8Array): Promise<void>;
  remove(): Promise<void>;
}

export interface Job {
  /** The program, found on the PATH, and its arguments. No shell reads them. */
  readonly command: readonly string[];
  /** The only place that the job can write to. What lifecheck put there beforehand is the job's to change. */
  readonly workspace: Workspace;
  /** Inside the workspace; its root by default. */
  readonly cwd?: string;
  /**
   * Folders and files that the job may read, besides the system's own and the program's installation. Name them only
   * in `command` and `environment`: at the level `user`, a private one is replaced there by the path of a copy.
   */
  readonly readable?: readonly string[];
  /** Other programs that the job will start. They are put on its PATH, and their installations can be read. */
  readonly programs?: readonly string[];
  /** Added to a small fixed environment. Nothing else of the user's is passed on. */
  readonly environment?: Readonly<Record<string, string>>;
  /** For `run`. Standard input is empty without it. */
  readonly stdin?: string | Uint8Array | undefined;
  /** Hands over `stdin` a line at a time, whenever the program waits for one, as a person at a terminal would. */
  readonly typed?: boolean;
  /**
   * Keeps standard input open, and is asked whenever the program waits for it. True ends the job there. Otherwise the
   * next line is typed, or the input ends.
   */
  readonly stopsAtPrompt?: (printed: () => Printed, hasMoreToType: boolean) => Promise<boolean>;
  /** Is asked again and again while the job runs. True ends it there. */
  readonly stopsWhen?: (printed: Printed) => Promise<boolean>;
  /** Standard output is a terminal, where the system can open one. */
  readonly terminal?: Terminal;
  /** How standard output is read, if not as UTF-8. */
  readonly decode?: (bytes: Buffer) => string;
  /** A shared library that is loaded into every process of the job. */
  readonly preload?: Uint8Array;
  /** Ends the job sooner than `wallSeconds` would, as if that had been passed. */
  readonly mostSecondsAsleep?: number;
  /** Memory that is only reserved has no bound. The limit on memory in use still holds. */
  readonly reservesFreely?: boolean;
  readonly limits: Limits;
}

export type Printed = Pick<Outcome, 'stdout' | 'stderr'>;

export interface Terminal {
  readonly rows: number;
  readonly columns: number;
  /** Whether standard input comes through it too. */
  readonly hasKeyboard: boolean;
  /** Whether Enter ends the line of a prompt, as it does for a person. What is typed is never shown. */
  readonly echoesEnter?: boolean;
}

export interface Limits {
  readonly cpuSeconds: number;
  readonly wallSeconds: number;
  readonly memoryMegabytes: number;
  readonly processes: number;
  readonly fileMegabytes: number;
  /** Standard output and standard error together. */
  readonly outputBytes: number;
}

export interface Outcome {
  /** Set when a limit ended the job. */
  readonly exceeded?: keyof Limits | undefined;
  readonly exitCode: number | undefined;
  readonly signal: string | undefined;
  /** Decoded leniently, and never more than the limit. */
  readonly stdout: string;
  readonly stderr: string;
  readonly cpuSeconds: number;
  /** The time that it took, less any spent waiting for a busy machine. `wallSeconds` limits this. */
  readonly seconds: number;
  /** The part of `seconds` in which it did nothing. */
  readonly secondsAsleep?: number;
  /** `stopsAtPrompt` ended it, which counts as an exit with 0. */
  readonly wasWaiting?: boolean;
  /** Under `stopsAtPrompt`, it waited when there was nothing left to type, and so met the end of its input. */
  readonly ranOutOfInput?: boolean;
}

export interface Conversation {
  /**
   * Sends a line and waits for the next line of standard output that starts with `ANSWER_MARK`. Time and output are
   * counted afresh for each question, against the job's limits or those given.
   */
  ask(line: string, limits?: Partial<Limits>): Promise<Reply>;
  /** How many threads the job has, and how many files outside its workspace. */
  leftovers(): number;
  /** Ends every process of the job. Safe to call twice. */
  close(): Promise<void>;
}

/** Tells a driver's answers from whatever else reaches its standard output. A driver prints a newline before it. */
export const ANSWER_MARK = '@lifecheck ';

/** `stdout` and `stderr` hold what else was printed since the question. */
export type Reply =
  | ({ readonly answer: string } & Pick<Outcome, 'stdout' | 'stderr' | 'cpuSeconds' | 'seconds'>)
  | { readonly answer?: undefined; readonly ended: Outcome };
