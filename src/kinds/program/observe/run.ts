import type { RunRequest } from '../../../assignment/assignment.ts';
import type { Refusal } from '../../../assignment/settings/program.ts';
import type { Forks } from '../../../languages/forks.ts';
import type { Program, RunContext } from '../../../languages/program.ts';
import type { Rerunner } from '../../../languages/rerun.ts';
import type { Job, Outcome } from '../../../sandbox/sandbox.ts';
import type { MemoryFault, Observation } from '../../../submission/submission.ts';
import type { CleanCopy } from './clean-copy.ts';

export interface Prepared {
  readonly context: RunContext;
  readonly program: Program;
  readonly copy: CleanCopy;
  /** Only while edits are tried. Its driver clears away what each run wrote. */
  readonly rerunner?: Rerunner | undefined;
  readonly forks?: Forks | undefined;
  /** Choices that are made while cases run are added here. */
  readonly notes: string[];
}

export interface Run extends Observation {
  readonly outcome: Outcome;
  /** What the sanitizer saw. It counts only if this is the way in which the program is meant to be started. */
  readonly faults?: readonly MemoryFault[];
  /** For bad input: what it printed, fit to show. */
  readonly excerpt?: string | undefined;
  /** What it had printed when it waited for an answer, before its last board. */
  readonly question?: string;
}

export type Runner = (request: RunRequest, options: LaunchOptions) => Promise<Run>;

export interface LaunchOptions extends Pick<Job, 'preload' | 'mostSecondsAsleep'> {
  readonly inTerminal?: boolean;
  /** It is ended when it waits for input after its last board, or when there is nothing left to type. */
  readonly stopsAtPrompt?: boolean;
  readonly typed?: boolean;
  readonly offersFolder?: boolean;
  /** Started in the project's top folder, as an editor would, and not beside its entry point. */
  readonly fromRoot?: boolean;
  /** Its boards are in the text files that it writes, and not on standard output. */
  readonly writesFiles?: boolean;
  /** What is typed at its prompts. Enter is then pressed for each generation, and to leave. */
  readonly answers?: readonly ('input' | 'generations')[];
  /** Bad input, in place of the request's own. */
  readonly refusal?: Refusal | undefined;
}
