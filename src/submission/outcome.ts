import { constants } from 'node:os';
import { dirname, sep } from 'node:path';
import { MEGABYTE } from '../host/files.ts';
import type { Reason } from '../result/kinds.ts';
import type { SourceLine } from '../result/schema.ts';
import type { Failure } from '../result/verdict.ts';
import { atLine } from '../result/verdict.ts';
import type { Limits, Outcome, Workspace } from '../sandbox/sandbox.ts';
import { clipped, counted, grouped, printable } from '../support/words.ts';

const MOST_LINES = 24;
const MOST_COLUMNS = 240;

/** How runtimes report that the system refused them something, before the sandbox saw a limit passed. */
const refusals: readonly (readonly [keyof Limits, RegExp])[] = [
  [
    'processes',
    /unable to create (new )?native thread|can't start new thread|BlockingIOError: \[Errno 11\]|[Cc]annot fork|fork: .*Resource temporarily unavailable/,
  ],
  [
    'memoryMegabytes',
    /\b(OutOf)?MemoryError\b|_ArrayMemoryError|std::bad_alloc|heap out of memory|Array buffer allocation failed/,
  ],
];

const diskIsFull = /No space left on device|Disk quota exceeded/;
const DISK_FULL = 'The disk is full. Make room in the folder for temporary files, and grade again.';

const signalCauses: Readonly<Record<string, string>> = {
  SIGSEGV: 'a segmentation fault: it used memory that is not its own',
  SIGBUS: 'a bus error: it used memory that is not its own',
  SIGABRT: 'an abort',
  SIGFPE: 'an arithmetic error, such as a division by zero',
  SIGILL: 'an illegal instruction, as when a function ends without returning its value',
};

/** Why a job failed, in a student's words. Undefined if it exited with 0 within its limits. */
export function failureOf(
  outcome: Outcome,
  limits: Limits,
  workspace: Pick<Workspace, 'folder'>,
  place?: SourceLine,
): Failure | undefined {
  if (outcome.exceeded) return limitFailure(outcome.exceeded, limits);
  if (outcome.exitCode === 0) return undefined;
  const detail = excerptOf(outcome.stderr, workspace) || undefined;
  // The limit on files shows in another way, so this disk is the machine's.
  if (diskIsFull.test(outcome.stderr)) return { reason: 'setup', message: DISK_FULL, detail };
  const refused = refusals.find(([, sign]) => sign.test(detail ?? ''))?.[0];
  if (refused) return { ...limitFailure(refused, limits), detail };
  const cause = outcome.signal ?? `exit code ${outcome.exitCode}`;
  return { reason: 'crashed', message: `The program ${endingText(outcome)}${atLine(place)}.`, cause, place, detail };
}

/** The start and the end of what a job printed, fit to show: short, printable, and without scratch paths. */
export function excerptOf(text: string, { folder }: Pick<Workspace, 'folder'>): string {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith('Picked up JAVA_TOOL_OPTIONS'));
  const left = lines.length - MOST_LINES;
  if (left > 1) lines.splice(MOST_LINES / 2, left, `… ${counted(left, 'line')} left out …`);
  const tidy = (line: string): string =>
    line
      .replaceAll(`file://${folder}/`, '')
      .replaceAll(folder + sep, '')
      .replaceAll(folder, '.')
      .replaceAll(dirname(folder), '~');
  return lines.map((line) => printable(clipped(tidy(line), MOST_COLUMNS))).join('\n');
}

/** The sandbox's shell reports a signal as an exit code, so one that is no usual crash may have been an exit. */
function endingText({ signal, exitCode }: Outcome): string {
  if (!signal) return `stopped with exit code ${exitCode}`;
  if (signalCauses[signal]) return `was ended by ${signalCauses[signal]} (${signal})`;
  return `stopped with exit code ${exitCodeOf({ signal, exitCode })}, or was ended by the signal ${signal}`;
}

export function exitCodeOf({ signal = '', exitCode }: Pick<Outcome, 'signal' | 'exitCode'>): number {
  return exitCode ?? 128 + Reflect.get(constants.signals, signal);
}

function limitFailure(limit: keyof Limits, limits: Limits): Failure {
  const { reason, did, lookFor } = overLimit(limit, limits);
  return { reason, message: `The program ${did}.${lookFor ? ` Look for ${lookFor}.` : ''}`, cause: limit };
}

export function overLimit(limit: keyof Limits, limits: Limits): { reason: Reason; did: string; lookFor?: string } {
  const most = limits[limit];
  const endless = 'a loop that never ends';
  switch (limit) {
    case 'cpuSeconds':
      return {
        reason: 'timeout',
        did: `used more than ${counted(most, 'second')} of processor time`,
        lookFor: endless,
      };
    case 'wallSeconds':
      return {
        reason: 'timeout',
        did: `had not finished after ${counted(most, 'second')}`,
        lookFor: 'a sleep, or a wait for something that never comes',
      };
    case 'memoryMegabytes':
      return { reason: 'memory-limit', did: `needed more than ${grouped(most)} MB of memory` };
    case 'processes':
      return { reason: 'process-limit', did: `started more than ${grouped(most)} processes and threads` };
    case 'fileMegabytes':
      return { reason: 'output-limit', did: `wrote more than ${grouped(most)} MB of files` };
    case 'outputBytes':
      return {
        reason: 'output-limit',
        did: `printed more than ${Number((most / MEGABYTE).toPrecision(3))} MB`,
        lookFor: `${endless}, or debugging output`,
      };
  }
}
