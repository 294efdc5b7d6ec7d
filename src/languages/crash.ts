import { posix } from 'node:path';
import type { SourceLine } from '../result/schema.ts';
import type { Failure } from '../result/verdict.ts';
import { atLine } from '../result/verdict.ts';
import type { Limits, Outcome } from '../sandbox/sandbox.ts';
import { excerptOf, failureOf } from '../submission/outcome.ts';
import { clipped } from '../support/words.ts';
import type { Program, RunContext } from './program.ts';

const runtimeFrames = /^(\s+at (.* \()?node:.*|\s+at java\.base\/.*|Node\.js v\d.*)$/gm;
const errorLine = /^(?:Exception in thread ".*?" )?(?:[a-z_]\w*\.)*((\w*(?:Error|Exception))\b.*)$/gm;
const faults = /^SIG(SEGV|BUS|ABRT|FPE|ILL|KILL)$/;
const fileAndLine = /File "([^"]+)", line (\d+)|([^\s():]+\.\w+):(\d+)/g;

/** How runtimes report an error that nothing caught. Most then exit with 1, just as a program does that gives up. */
const uncaught =
  /Traceback \(most recent call last\)|Exception in thread "|^Node\.js v\d|^goroutine \d+ .*\[running\]|thread '.{0,100} panicked at|Unhandled exception\.|ERROR: AddressSanitizer/m;

/** Whether a run that ended badly was ended by a fault, and not by the program's own choice. */
export function hasCrashed({ signal = '', stderr }: Outcome): boolean {
  return faults.test(signal) || uncaught.test(stderr);
}

/** Why a run failed, with the student's own file and line where the runtime gave one. */
export async function failureOfRun(
  outcome: Outcome,
  limits: Limits,
  program: Program,
  context: RunContext,
): Promise<Failure | undefined> {
  const lack = await program.lacked?.(outcome);
  if (lack) return lack;
  const exitCode = program.hasNoExitCode && !faults.test(outcome.signal ?? '') ? 0 : outcome.exitCode;
  // A program that gives up often says why on standard output.
  const stderr = outcome.stderr.replace(runtimeFrames, '') || (outcome.stdout.length < 400 ? outcome.stdout : '');
  const ended = { ...outcome, exitCode, stderr };
  const failure = failureOf(ended, limits, context.workspace);
  if (failure?.reason !== 'crashed') return failure;
  return (await program.explain?.(outcome)) ?? crashOf(ended, limits, context);
}

/** Words a crash by the error and the place that the runtime printed. */
export function crashOf(outcome: Outcome, limits: Limits, { workspace, handedIn }: RunContext): Failure | undefined {
  const printed = excerptOf(outcome.stderr, workspace);
  // Python puts the innermost call last, and the others put it first.
  const innermost = /^\s*File ".*", line \d/m.test(printed) ? -1 : 0;
  const place = placesIn(printed, handedIn.files).at(innermost);
  const failure = failureOf(outcome, limits, workspace, place);
  const [, line, cause] = [...printed.matchAll(errorLine)].at(innermost) ?? [];
  if (failure?.reason !== 'crashed') return failure;
  const error = line && clipped(line, 200).replace(/\.$/, '');
  const message = `The program crashed${atLine(place)} with ${error}.`;
  return error ? { ...failure, message, cause, error } : failure;
}

function placesIn(detail: string, files: readonly string[]): SourceLine[] {
  const own = new Set(files.map((file) => posix.basename(file)));
  return [...detail.matchAll(fileAndLine)].flatMap((match) => {
    const file = (match[1] ?? match[3] ?? '').replaceAll('\\', '/');
    const isOwn = !/^([a-z]:)?\//i.test(file) && own.has(posix.basename(file));
    return isOwn ? { file: posix.normalize(file), line: Number(match[2] ?? match[4]) } : [];
  });
}
