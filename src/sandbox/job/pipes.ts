import { spawnSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { whenUnshared } from '../../host/cleanup.ts';

export interface Pipe {
  readonly reader: Socket;
  /** The descriptor to hand to a child, and then to close. */
  readonly writer: number;
}

/** One `mkfifo` makes this many, so that a job does not pay for a process of its own. */
const BATCH = 64;

let scratch: string | undefined;
const unused: string[] = [];

/**
 * A real pipe. What Node calls a pipe is a socket, which on Linux a program cannot open again as /dev/stdout.
 * Undefined where Node's own will do, or must.
 */
export function openPipe(): Pipe | undefined {
  if (process.platform === 'linux' && unused.length === 0) makeBatch();
  const path = unused.pop();
  if (path === undefined) return undefined;
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  rmSync(path);
  return { reader: new Socket({ fd, readable: true, writable: false }), writer };
}

export function closeWriter(pipe: Pipe | undefined): void {
  if (pipe) closeSync(pipe.writer);
}

function makeBatch(): void {
  const folder = scratch ?? mkdtempSync(join(tmpdir(), 'lifecheck-'));
  if (!scratch) {
    whenUnshared(() => {
      [scratch, unused.length] = [undefined, 0];
      rmSync(folder, { recursive: true, force: true });
    });
  }
  scratch = folder;
  const paths = Array.from({ length: BATCH }, (_, index) => join(folder, String(index)));
  if (spawnSync('mkfifo', ['-m', '666', ...paths]).status === 0) unused.push(...paths);
}
