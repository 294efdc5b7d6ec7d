import * as z from 'zod';
import type { RunRequest } from '../assignment/assignment.ts';
import type { CallingSettings, FunctionSettings } from '../assignment/settings/library.ts';
import type { Failure } from '../result/verdict.ts';
import type { SourceFile } from '../submission/sources.ts';

/**
 * A student's code, loaded to be called rather than run. Each language has one driver under `drivers/`, and all
 * answer the same question: a list of calls, made in order on freshly loaded code until one fails. An empty list just
 * loads it.
 */
export interface Library {
  /** The file that was loaded. */
  readonly path: string;
  readonly toolchain: Readonly<Record<string, string>>;
  /** Top-level statements that failed and were passed over, in a student's words. */
  readonly skipped: readonly string[];
  /** Why a definition may be absent: one of those statements used a name that was never made. */
  readonly undefinedBy?: Failure | undefined;
  /** The limits are those of the request. */
  ask(calls: readonly Call[], request: RunRequest): Promise<Answer>;
  close(): Promise<void>;
}

/** For a driver: the character of a dead cell and then that of a live one, or nothing where cells are numbers. */
export function marksOf({ characters }: CallingSettings): string {
  return typeof characters === 'object' ? characters.dead + characters.alive : '';
}

/** What to load, in any language. */
export interface Loading {
  readonly entry: SourceFile;
  readonly settings: CallingSettings;
  /** The instructor's, with the path that it takes beside the student's files. */
  readonly adapter?: SourceFile | undefined;
}

/**
 * A name is looked up in the student's file, or in the object once there is one.
 *
 * | Verb      | Does                                                  | Its value             |
 * | --------- | ----------------------------------------------------- | --------------------- |
 * | `members` | Lists what the file, object or named class has        | `Members`             |
 * | `new`     | Makes the object                                      | none                  |
 * | `do`      | Calls a method                                        | none                  |
 * | `get`     | Calls a method, or reads a field                      | what it gave          |
 * | `hold`    | Takes a grid in hand                                  | none                  |
 * | `next`    | Calls a function, and takes the grid it gives in hand | `{ inPlace, grid }`   |
 * | `adapt`   | Runs the adapter on a grid, a count and a cell type   | one for each `show()` |
 * | `report`  | As `get`, for any function, method or field           | `Report`              |
 * | `look`    | Reads the grid in hand, which a call may have changed | the grid              |
 *
 * Booleans come back as 0 and 1, any array as a list, and what is neither as `{ other: "a value of type dict" }`.
 */
export interface Call {
  readonly verb: 'members' | 'new' | 'do' | 'get' | 'hold' | 'next' | 'adapt' | 'report' | 'look';
  readonly name?: string;
  readonly arguments?: readonly Argument[];
  /** For `next`: where the grid is to be found. */
  readonly result?: FunctionSettings['result'];
  /** For `report`: whether what it prints is wanted. */
  readonly printed?: boolean;
}

/** A grid is its rows as digits, `held` is the grid in hand, and `file` is the path of the request's board. */
export type Argument = number | boolean | readonly string[] | 'held' | 'file';

export interface Answer {
  /** One for each call that returned. */
  readonly values: readonly unknown[];
  readonly failure?: Failure | undefined;
  readonly seconds: number;
}

/**
 * All that a call gave and printed to standard output. Text is kept up to 100,000 characters, and lists four deep.
 * `gave` is null for nothing. A constant of an enum is its name. A set is `{ set: items }`, and so is a map, of pairs.
 * Where `printed` is false in the call, the driver may leave the text empty.
 * `shares` says that all rows of the answer are one list, or that its first row is that of the held grid.
 */
export const reportSchema = z.object({
  gave: z.json().default(null),
  printed: z.string(),
  shares: z.enum(['one-row', 'given-rows']).nullish(),
});

export const membersSchema = z.object({
  members: z.array(z.object({ name: z.string(), field: z.boolean(), least: z.int(), most: z.int() })),
  ancestors: z.array(z.string()),
});

/** `least` and `most` count the arguments that it takes. */
export type Member = z.infer<typeof membersSchema>['members'][number];

export type Members = z.infer<typeof membersSchema>;

/** Equal for names that differ only in letter case, in the marks of a private member, or in the spelling of "neighbors". */
export function looseName(name: string): string {
  return name
    .replace(/^_\p{L}[\p{L}\p{N}]*__/u, '')
    .replace(/[_$#]/g, '')
    .toLowerCase()
    .replace(/neighbou?rs?/, 'neighbor');
}
