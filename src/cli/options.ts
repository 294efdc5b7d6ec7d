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
      'the command that starts the program, run in a copy of the submission; it may use {input}, {generations} and {out}',
    ).argParser(notBlank),
    new Option(
      '--case <glob>',
      'run only the cases with this name, where * matches any text; may be repeated',
    ).argParser(repeated),
    new Option('--check <glob>', "run only the checks with this name, such as '*/text'; may be repeated").argParser(
      repeated,
    ),
    new Option(
      '--scoring <way>',
      'count points for each case or for each mistake (default: as the assignment or the report folder does)',
    ).choices(SCORINGS),
    new Option(
      '--seed <text>',
      'any text; the same text gives the same random boards (default: made from the assignment and the submission)',
    ),
    new Option('--no-lines', 'do not search for the wrong lines of code, which saves time'),
  ];
}

export function reportOptions(): Option[] {
  return [
    new Option('--reporter <name>', 'the format of the printed report').choices(REPORTERS).default('terminal'),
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
