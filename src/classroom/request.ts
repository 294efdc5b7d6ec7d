import { resolve } from 'node:path';
import type { Scoring } from '../result/kinds.ts';
import { LifecheckError } from '../support/errors.ts';
import type { PlatformName } from './download/platform.ts';
import type { Shard } from './shard.ts';
import type { Inputs, Manifest } from './store/manifest.ts';
import { narrowing } from './terms.ts';

/** The options that `grade` and `merge` share. */
export interface SheetOptions {
  readonly gradebook?: string;
  readonly gradebookColumn?: string;
  readonly adjustments?: string;
}

export interface GradeOptions extends SheetOptions {
  readonly reportDir: string;
  readonly assignment?: string;
  readonly course?: string;
  readonly command?: string;
  readonly case?: readonly string[];
  readonly check?: readonly string[];
  readonly seed?: string;
  readonly scoring?: Scoring;
  readonly lines?: boolean;
  readonly jobs?: number;
  /** False allows the level `none`. */
  readonly sandbox: boolean;
  readonly platform?: PlatformName;
  readonly roster?: string;
  readonly ignore?: readonly string[];
  readonly starter?: readonly string[];
  readonly student?: readonly string[];
  readonly replace?: string;
  readonly choose?: string;
  readonly shard?: Shard;
}

/** What to grade, once the options and the report folder's last run have both been heard. */
export interface Request {
  readonly assignment: string | undefined;
  readonly inputs: Inputs;
  readonly scope: { command: string | undefined; cases: string[]; checks: string[]; seed: string | undefined };
  readonly scoring: Scoring | undefined;
  readonly shard: Shard | undefined;
}

/** `--student` mends a run, so it takes that run's options wherever it is given none. */
export function requestOf(download: string, options: GradeOptions, before: Manifest | undefined): Request {
  const last = options.student === undefined ? undefined : before;
  const scope = {
    // With --student, a command is for those students alone.
    command: options.student === undefined ? options.command : last?.terms.command,
    cases: given(options.case) ?? last?.terms.cases ?? [],
    checks: given(options.check) ?? last?.terms.checks ?? [],
    seed: options.seed ?? last?.terms.seed,
  };
  if (last && narrowing(scope).join() !== narrowing(last.terms).join()) {
    const fix = "Leave them out, or add them to the verify command on the student's staff page.";
    throw new LifecheckError('--case and --check would grade this student on other checks than the class.', fix);
  }
  const inputs = {
    download: resolve(download),
    course: absolute(options.course) ?? last?.inputs.course,
    platform: options.platform ?? last?.inputs.platform,
    ignore: given(options.ignore) ?? last?.inputs.ignore ?? [],
    roster: absolute(options.roster) ?? last?.inputs.roster,
    ...sheetsOf(options, before, last),
  };
  return {
    assignment: options.assignment ?? last?.terms.assignment,
    inputs,
    scope,
    scoring: options.scoring,
    shard: options.shard ?? last?.shard,
  };
}

/** Adjustments must survive every regrade, so their file is always remembered. */
export function sheetsOf(options: SheetOptions, before: Manifest | undefined, last?: Manifest): SheetOptions {
  return {
    gradebook: absolute(options.gradebook) ?? last?.inputs.gradebook,
    gradebookColumn: options.gradebookColumn ?? last?.inputs.gradebookColumn,
    adjustments: absolute(options.adjustments) ?? before?.inputs.adjustments,
  };
}

function given(globs: readonly string[] | undefined): string[] | undefined {
  return globs?.length ? [...globs] : undefined;
}

function absolute(path: string | undefined): string | undefined {
  return path === undefined ? undefined : resolve(path);
}
