import type { CallingSettings } from '../assignment/settings/library.ts';
import type { PartSettings } from '../assignment/settings/schema.ts';
import type { Failure } from '../result/verdict.ts';
import type { Limits } from '../sandbox/sandbox.ts';
import type { SourceFile } from '../submission/sources.ts';
import type { Context, MemoryWatch } from '../submission/submission.ts';
import type { Editing } from './editing.ts';
import type { Absences } from './lacking.ts';
import type { Library, Loading } from './library.ts';
import type { Program, RunContext, Unbuilt } from './program.ts';
import type { Grammar } from './syntax-grammars.ts';
import type { Ability, Tool } from './tool.ts';

/** All that lifecheck knows of one language. */
export interface Language {
  readonly name: string;
  /** Of its source files. */
  readonly endings: RegExp;
  /** What `parse` reads this file with. */
  grammar(path: string): Grammar;
  /** Loaded only when a faulty line is searched for. */
  editing(): Promise<Editing>;
  /** The tools behind the commands that an assignment may start. */
  readonly commands: Readonly<Record<string, Tool>>;
  /** The file under `drivers/control` that is a good program in this language. */
  readonly control: string;
  readonly absences: Absences;
  /** Why a failure at a line of the student's would not have come about in a newer version of the language. */
  newerBehind?(failure: Failure, context: Context): Promise<Failure | undefined>;
  /** Set for every run of a program, since a command or a script may go on to start any runtime. */
  environment?(limits: Limits): Record<string, string>;
  /** Where a user's own command starts its tools. */
  readonly underCommand?: {
    environment(context: RunContext): Promise<Record<string, string>>;
    /** What this machine lacks, by what the command printed. */
    lackBehind(printed: string, context: Context): Promise<Failure | undefined>;
  };
  /** The same submission, to be built and run so that its use of memory is seen. */
  watching?(context: Context): Context & { readonly memory: MemoryWatch };
  /** It serves for a file that does not compile too. */
  scan(file: SourceFile): Promise<Scan>;
  /** Where its toolchain reads more than UTF-8. Any other source is made UTF-8 in the copy. */
  readonly encoding?: {
    isReadAsItIs(bytes: Buffer, context: Context): Promise<boolean>;
    /** What else must change in a source that is made UTF-8. */
    asUtf8?(text: string): string;
  };
  /** The files that a program could start from. It runs nothing. */
  entries(context: Context): Promise<EntryPoint[]>;
  /** What its programs need of a machine. */
  needs(settings: PartSettings): Ability[];
  /** Only where its functions and classes can be called. */
  readonly calls?: {
    needs(calling: CallingSettings, settings: PartSettings): Omit<Ability, 'name'>;
    load(context: Context, loading: Loading): Promise<Library>;
  };
}

/** What a source file brings in, and the names that it defines. */
export interface Scan {
  /** Such as `scipy.signal.convolve2d`, `java.util.*`, `node:fs` or `sys/types.h`, with its line. */
  readonly imports: readonly { readonly name: string; readonly line: number }[];
  readonly functions?: readonly string[];
  readonly classes?: readonly string[];
  /** Names that come about in another way, such as an assignment. */
  readonly otherNames?: readonly string[];
  /** It offers one thing that needs no name. */
  readonly hasDefaultExport?: boolean;
}

/** A file from which a program could be started. */
export interface EntryPoint extends SourceFile {
  /** Whether it looks at its arguments or at standard input. It is asked only where it matters, as it takes a parser. */
  readsInput(): Promise<boolean>;
  /** Whether another file uses it. */
  readonly isImported: boolean;
  /** Whether it belongs to another version of classes that have a likelier one. */
  readonly isCopy?: boolean;
  build(context: RunContext): Promise<Program | Unbuilt>;
}

/** A file of such a name may do no more than call a module that reads the arguments. */
export const launcherName: RegExp = /main|^(index|app|run|start|cli)$/i;
