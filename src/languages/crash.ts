import { posix } from 'node:path';
import type { Failure } from '../result/verdict.ts';
import type { Limits, Outcome } from '../sandbox/sandbox.ts';
import { failureOf } from '../submission/outcome.ts';
import { clipped } from '../support/words.ts';
import { lackBehind } from './lacking.ts';
import type { Program, RunContext } from './program.ts';

const runtimeFrames = /^(\s+at (.* \()?node:.*|\s+at java\.base\/.*|Node\.js v\d.*)$/gm;
const errorLine = /^(?:Exception in thread ".*?" )?(?:[a-z_]\w*\.)*(\w*(?:Error|Exception)\b.*)$/gm;
const faults = /^SIG(SEGV|BUS|ABRT|FPE|ILL|KILL)$/;
const place = /File "([^"]+)", line (\d+)|([^\s():]+\.\w+):(\d+)/g;

/** Why a run failed, with the student's own file and line where the runtime gave one. */
export async function failureOfRun(
  outcome: Outcome,
  limits: Limits,
  program: Program,
  context: RunContext,
): Promise<Failure | undefined> {
  const exitCode = program.hasNoExitCode && !faults.test(outcome.signal ?? '') ? 0 : outcome.exitCode;
  // A program that gives up often says why on standard output.
  const stderr = outcome.stderr.replace(runtimeFrames, '') || (outcome.stdout.length < 400 ? outcome.stdout : '');
  const failure = failureOf({ ...outcome, exitCode, stderr }, limits, context.workspace);
  if (failure?.reason !== 'crashed') return failure;
  return (await program.explain?.(outcome)) ?? explained(failure, context.handedIn.files);
}

/** Words a crash by the error and the place that its detail names. */
export function explained(failure: Failure, files: readonly string[]): Failure {
  const { detail = '' } = failure;
  const lack = lackBehind(failure);
  if (lack) return lack;
  // Python puts the innermost call last, and the others put it first.
  const innermost = /^\s*File ".*", line \d/m.test(detail) ? -1 : 0;
  const at = placesIn(detail, files).at(innermost);
  const error = [...detail.matchAll(errorLine)].at(innermost)?.[1];
  const where = at ? ` at ${at}` : '';
  if (!error) return { ...failure, message: failure.message.replace(/\.$/, () => `${where}.`) };
  return { ...failure, message: `The program crashed${where} with ${clipped(error, 200).replace(/\.$/, '')}.` };
}

function placesIn(detail: string, files: readonly string[]): string[] {
  const own = new Set(files.map((file) => posix.basename(file)));
  return [...detail.matchAll(place)].flatMap((match) => {
    const file = (match[1] ?? match[3] ?? '').replaceAll('\\', '/');
    const isOwn = !/^([a-z]:)?\//i.test(file) && own.has(posix.basename(file));
    return isOwn ? `${posix.normalize(file)}:${match[2] ?? match[4]}` : [];
  });
}
