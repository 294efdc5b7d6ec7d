import type { Source } from '../submission/sources.ts';
import type { Context } from '../submission/submission.ts';
import type { Program, RunContext, Unbuilt } from './program.ts';

/** A file of such a name may do no more than call a module that reads the arguments. */
export const launcherName: RegExp = /main|^(index|app|run|start|cli)$/i;

export interface Language {
  /** Looks at the files, and runs nothing. */
  entries(context: Context): Promise<Entry[]>;
}

/** A file from which a program could be started. */
export interface Entry extends Source {
  /** Whether it looks at its arguments or at standard input. */
  readonly readsInput: boolean;
  /** Whether another file uses it. */
  readonly isImported: boolean;
  /** Whether the student's own build or start script names it. */
  readonly isDeclared?: boolean;
  prepare(context: RunContext): Promise<Program | Unbuilt>;
}
