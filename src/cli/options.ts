import { InvalidArgumentError, Option } from 'commander';
import { REPORTERS, type Reporter } from '../report/reporters.ts';
import type { Scoring } from '../result/kinds.ts';
import { SCORINGS } from '../result/kinds.ts';
import { grouped } from '../support/words.ts';

export interface CourseOptions {
  readonly course?: string;
  readonly assignment?: string;
}

export interface GradingOptions extends CourseOptions {
  readonly command?: string;
  readonly case?: string[];
  readonly check?: string[];
  readonly seed?: string;
  readonly scoring?: Scoring;
  /** True unless `--no-lines` is given. */
  readonly lines?: boolean;
}

export interface ReportOptions {
  readonly reporter: Reporter;
  readonly reportDir?: string;
}

export function courseOption(): Option {
  return new Option(
    '--course <dir>',
    'the course folder (default: the working directory if it is one, else the built-in course)',
  );
}

export function assignmentOption(byDefault = "classic, or the course's only one"): Option {
  return new Option('-a, --assignment <name>', `the assignment (default: ${byDefault})`);
}

/** What `verify` and `grade` share, as in `GradingOptions`. */
export function gradingOptions(): Option[] {
  return [
    assignmentOption(),
    courseOption(),
    new Option(
      '--command <command>',
      'run this in a copy of the submission; it may use {input}, {generations} and {out}',
    ).argParser(notBlank),
    new Option('--case <glob>', 'only these cases; may be repeated').argParser(repeated),
    new Option('--check <glob>', "only these checks, such as '*/text'; may be repeated").argParser(repeated),
    new Option(
      '--scoring <way>',
      "in place of the assignment's own, or of the one that a report folder began with",
    ).choices(SCORINGS),
    new Option(
      '--seed <text>',
      'the seed of the generated cases (default: a hash of the assignment and the submission)',
    ),
    new Option('--no-lines', 'do not search for the lines at fault'),
  ];
}

export function reportOptions(): Option[] {
  return [
    new Option('--reporter <name>', 'what to write to standard output').choices(REPORTERS).default('terminal'),
    new Option('--report-dir <dir>', 'also write result.json, junit.xml and index.html there'),
  ];
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(lowest: number, highest: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= lowest && Number(value) <= highest) return Number(value);
    throw new InvalidArgumentError(`Expected a whole number from ${grouped(lowest)} to ${grouped(highest)}.`);
  };
}

function notBlank(value: string): string {
  if (value.trim() === '') throw new InvalidArgumentError('It is empty.');
  return value;
}

export function portOption(): Option {
  return new Option('--port <n>', 'the port to listen on (default: any that is free)').argParser(
    wholeNumber(0, 65_535),
  );
}
