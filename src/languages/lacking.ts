import { posix } from 'node:path';
import type { Failure } from '../result/verdict.ts';
import { stemOf } from '../submission/sources.ts';
import type { Context } from '../submission/submission.ts';
import { clipped } from '../support/words.ts';

/** How a toolchain says that something is not there. The first group of each that matches is its name. */
export interface Absences {
  /** A module, a header or a library. */
  readonly files: RegExp;
  /** A member of a module, by two groups: `module` and `member`. Another version of the module may have it. */
  readonly members?: readonly RegExp[];
  /** A function that only the library of another system has. */
  readonly functions?: RegExp;
  /** A program that the code starts. */
  readonly tools?: RegExp;
}

/** As a shell, `env`, `make` and `npm` say it. A program may go on after it, so it counts only near the end. */
const absentTool =
  /(?:\b(?:env:|nice:|make(?:\[\d+\])?:|failed to run command) ['‘]?([\w.+-]+)['’]?: (?:No such file|Command not found)|: ([\w.+-]+): (?:command )?not found$)(?:.*\n?){0,3}$(?![\s\S])|^npm (?:error|ERR!) request to \S+\/([\w.-]+) failed: cache mode/m;
export const NO_DISPLAY: Failure = {
  reason: 'needs-person',
  message: 'The program opens a window, and has no display here.',
  cause: 'no display',
};

const noDisplay =
  /no display name|(?:open|connect to) (?:the |X )?(?:display|X server)|No available video device|\bHeadlessException\b/i;

/**
 * Why a failure is not held against the student: it came of something that this machine lacks. Nobody can tell a
 * library from a file that the student forgot to hand in, so both are left for a person. What was handed in, what a
 * command expects among the student's files, and what the assignment forbids are no lack of ours.
 */
export function lackBehind(
  printed: string,
  toolchains: readonly Absences[],
  { handedIn, part, command = part.settings.program.run }: Context,
  reported: readonly (string | undefined)[] = [],
): Failure | undefined {
  const lack = (cause: string, message: string): Failure => ({ reason: 'needs-person', cause, message });
  if (noDisplay.test(printed)) return NO_DISPLAY;
  const forbidden = part.settings.require?.forbiddenImports ?? [];
  const started = command?.match(/(?<=\.\/)[\w.+-]+/g) ?? [];
  const own = new Set([
    ...forbidden,
    ...started,
    ...handedIn.files.flatMap((path) => [...path.split('/'), stemOf(path)]),
  ]);
  const isForeign = (name: string | undefined): name is string =>
    name !== undefined && !name.startsWith('.') && !own.has(posix.basename(name)) && !own.has(name.split('.')[0] ?? '');

  const signs = [...toolchains.flatMap(({ files, functions, tools }) => [files, functions, tools]), absentTool];
  const absent = [...reported, ...signs.map((sign) => sign?.exec(printed)?.slice(1).find(Boolean))].find(isForeign);
  if (absent) {
    const name = clipped(absent, 100);
    return lack(`needs ${name}`, `The program needs ${name}, which is not installed here and was not handed in.`);
  }
  const found = toolchains.flatMap(({ members = [] }) => members).map((sign) => sign.exec(printed)?.groups);
  const { module, member } = found.find(Boolean) ?? {};
  if (!isForeign(module)) return undefined;
  const name = clipped(`${module}.${member}`, 100);
  return lack(
    `needs ${name}`,
    `The code uses ${name}, which the version of ${module} that is installed here does not have.`,
  );
}
