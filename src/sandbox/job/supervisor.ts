import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { MEGABYTE } from '../../host/files.ts';
import { shellQuoted } from '../../support/words.ts';
import type { Limits, Outcome } from '../sandbox.ts';
import type { PlannedJob } from './plan.ts';

export interface Supervision {
  readonly limits: Limits;
  readonly limitsProcesses: boolean;
  readonly limitsReserved: boolean;
  /** Whether standard input is fed all at once. */
  readonly relaysInput: boolean;
  /** A conversation has no limit on its time in all. */
  readonly limitsTime: boolean;
}

/** What the supervisor wrote on descriptor 3, which the program never has. */
export interface Report {
  /** Said before any of the job's code has run, so that a job cannot pass its own failure off as the sandbox's. */
  readonly started: boolean;
  readonly cpuSeconds?: number;
}

/**
 * The command, under a few lines of shell that report on it and set the kernel's limits. Those stand well above the
 * job's own: they bound the harm done between two looks at it, and the looks name the limit that was passed.
 */
export function supervised(
  plan: PlannedJob,
  { limits, limitsProcesses, limitsReserved, relaysInput, limitsTime }: Supervision,
): string[] {
  if (process.platform === 'win32') return [...plan.command];
  const processes = 2 * limits.processes + 8;
  const preparations = [
    'umask 022',
    'ulimit -c 0',
    `ulimit -f ${Math.ceil(((limits.fileMegabytes + 1) * MEGABYTE) / 512)}`,
    // This counts memory that is only reserved too, such as the stacks of threads.
    limitsReserved && `ulimit -d ${(2 * limits.memoryMegabytes + 2048) * 1024}`,
    limitsTime && `ulimit -t ${Math.ceil(limits.cpuSeconds) + 2}`,
    limitsProcesses && `ulimit -u ${processes} || ulimit -p ${processes}`,
    process.platform === 'linux' && 'echo 1000 >/proc/self/oom_score_adj',
  ];
  const script = [
    `{ ${preparations.filter(Boolean).join('; ')}; } 2>/dev/null`,
    plan.startsInstalledProgram && '[ -x "$1" ] || { echo "$1 cannot be run there." >&2; exit 1; }',
    'echo started >&3',
    `cd ${shellQuoted(plan.cwd)} || exit`,
    // Only a pipe without a name can be opened again as /dev/stdin once its writer has gone.
    `${relaysInput ? 'cat 2>/dev/null 3>&- | ' : ''}"$@" 3>&-`,
    'status=$?',
    'times >&3',
    'exit $status',
  ];
  return ['/bin/sh', '-c', script.filter(Boolean).join('\n'), 'sh', ...plan.command];
}

/** Gives a function that says what has been reported so far. */
export function listenTo(reports: Socket | undefined): () => Report {
  let text = '';
  reports?.on('data', (chunk: Buffer) => {
    text = (text + chunk.toString()).slice(0, 1000);
  });
  return () => (reports ? readReport(text) : { started: true });
}

function readReport(text: string): Report {
  const times = [...text.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, seconds]) => 60 * Number(minutes) + Number(seconds),
  );
  return { started: text.startsWith('started'), cpuSeconds: times.reduce((sum, time) => sum + time, 0) };
}

/** A shell passes on a signal as 128 plus its number. */
export function endingOf({ exitCode: code, signalCode: signal }: ChildProcess): Pick<Outcome, 'exitCode' | 'signal'> {
  const passedOn = Object.entries(constants.signals).find(([, number]) => code === 128 + number)?.[0];
  const name = signal ?? (process.platform === 'win32' ? undefined : passedOn);
  return name ? { exitCode: undefined, signal: name } : { exitCode: code ?? undefined, signal: undefined };
}
