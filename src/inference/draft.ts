import type * as z from 'zod';
import type { Part, RunRequest } from '../assignment/assignment.ts';
import { assignmentSettings } from '../assignment/settings/schema.ts';
import { readingsOf } from '../assignment/settings/world.ts';
import type { Grid, Size } from '../life/grid.ts';
import type { Failure } from '../result/verdict.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { SubmissionFiles } from '../submission/submission.ts';
import type { Clues } from './source/clues.ts';

/** Settings as they would be written, without their defaults. */
export type Draft = z.input<typeof assignmentSettings>;

/** What all the tries of one solution share. */
export interface Bench {
  readonly handedIn: SubmissionFiles;
  readonly sandbox: Sandbox;
  readonly clues: Clues;
  /** The user's `--command`. */
  readonly command: string | undefined;
  /** What stopped a try, for the message if none works. The first is the likeliest to be the cause. */
  readonly obstacles: Failure[];
  /** What has been built stays open until the search is over. */
  readonly closers: (() => Promise<void>)[];
}

/** Settings, with a sentence for each thing that running the solution could not decide. */
export interface Guessed {
  readonly draft: Draft;
  readonly guesses: readonly string[];
}

/** A way to hand the solution a board, under which it took something like a step of Life. */
export interface Lead extends Guessed {
  /** Of that board. */
  readonly size: Size;
  /** The boards that it shows, in order. There are none if it fails. */
  show(draft: Draft, request: RunRequest): Promise<Grid[]>;
  /** What else can be found out, once the world is known. */
  finish(draft: Draft, request: RunRequest, shown: readonly number[]): Promise<Guessed>;
}

/** A wrong try may never end, and must not hold up the next for long. */
const LIMITS = { cpuSeconds: 3, wallSeconds: 10, outputMegabytes: 0.25 };

/** Each section keeps the keys that the change does not name. */
export function changed(draft: Draft, ...changes: readonly object[]): Draft {
  const merged: Record<string, unknown> = { ...draft };
  for (const [key, value] of changes.flatMap(Object.entries)) {
    const isSection = typeof value === 'object' && !Array.isArray(value);
    merged[key] = isSection ? { ...Object(merged[key]), ...value } : value;
  }
  return merged;
}

/** A part that has no folders, and this request as its only case. */
export function partFor(draft: Draft, request?: RunRequest): Part {
  const settings = assignmentSettings.parse({ ...draft, limits: LIMITS });
  const readings = readingsOf(settings.world);
  const cases = request ? [request] : [];
  return { settings, world: readings[0], readings, cases, fixturesFolder: '', expectedFolder: '' };
}

/** A square board cannot show which size comes first. */
export function withSizesSwapped(draft: Draft): Draft {
  const swapped = (word: string): string => (word === 'rows' ? 'columns' : 'rows');
  const { program, text, ...others } = draft;
  const turned = <Value>(value: Value): Value =>
    JSON.parse(JSON.stringify(value).replace(/(?<=[{(]|, )(rows|columns)(?=[}),]|-2)/g, swapped));
  return { ...draft, ...turned(others), ...(program && { program: turned(program) }) };
}
