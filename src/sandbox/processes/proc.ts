import { closeSync, openSync, readdirSync, readlinkSync, readSync, type Stats, statSync } from 'node:fs';

/** What Linux's /proc says of a process or a thread. */
export interface Status {
  readonly state: string;
  readonly parent: number;
  readonly session: number;
  readonly cpuSeconds: number;
  readonly threads: number;
  /** With the id, this names a process for good. */
  readonly startedAt: number;
}

const TICKS_PER_SECOND = 100;
const buffer = Buffer.alloc(16_384);

export function processIds(): number[] {
  return namesIn('').map(Number).filter(Number.isInteger);
}

/** Takes a process id, or `<id>/task/<thread>`. The fields are numbered as in proc_pid_stat(5). */
export function statusOf(task: number | string): Status | undefined {
  const line = textOf(`${task}/stat`);
  if (!line) return undefined;
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): number => Number(fields[number - 3]);
  return {
    state: fields[0] ?? '',
    parent: field(4),
    session: field(6),
    cpuSeconds: (field(14) + field(15) + field(16) + field(17)) / TICKS_PER_SECOND,
    threads: field(20),
    startedAt: field(22),
  };
}

/** The real user. The owner of the folder in /proc will not do: a process can have that shown as root. */
export function userOf(id: number): number {
  return Number(/^Uid:\s+(\d+)/m.exec(textOf(`${id}/status`))?.[1]);
}

/** The sum of the named lines of a file such as `status`, in bytes. Undefined if it has none of them. */
export function bytesListed(path: string, names: readonly string[]): number | undefined {
  const lines = [...textOf(path).matchAll(/^(\w+):\s+(\d+) kB$/gm)].filter(([, name = '']) => names.includes(name));
  return lines.length > 0 ? lines.reduce((sum, [, , kilobytes]) => sum + Number(kilobytes) * 1024, 0) : undefined;
}

// A process may end between any two calls, so each of these gives nothing in place of an error.

export function textOf(path: string): string {
  let file: number | undefined;
  try {
    file = openSync(`/proc/${path}`, 'r');
    return buffer.toString('latin1', 0, readSync(file, buffer));
  } catch {
    return '';
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function namesIn(path: string): string[] {
  try {
    return readdirSync(`/proc/${path}`);
  } catch {
    return [];
  }
}

export function linkOf(path: string): string {
  try {
    return readlinkSync(`/proc/${path}`);
  } catch {
    return '';
  }
}

export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(`/proc/${path}`);
  } catch {
    return undefined;
  }
}
