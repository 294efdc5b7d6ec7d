import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Socket } from 'node:net';
import { setImmediate, setTimeout } from 'node:timers/promises';
import crossSpawn from 'cross-spawn';
import { describeError, SetupError } from '../../support/errors.ts';
import type { Enclosure } from '../levels/level.ts';
import { listedTree, windowsTree } from '../processes/elsewhere.ts';
import { LinuxTree } from '../processes/linux.ts';
import { processIds } from '../processes/proc.ts';
import type { Family, ProcessTree } from '../processes/tree.ts';
import { closeWriter, openPipe } from './pipes.ts';
import type { PlannedJob } from './plan.ts';

/** A job's first process, with its streams and all that descends from it. */
export interface Launched {
  readonly child: ChildProcess;
  readonly tree: ProcessTree;
  readonly stdout: Socket | undefined;
  readonly stderr: Socket | undefined;
  /** From the supervisor. Windows has none. */
  readonly reports: Socket | undefined;
  /** Resolves once the first process has ended, the rest are killed, and all that they wrote has been read. */
  readonly gone: Promise<void>;
}

const isWindows = process.platform === 'win32';

/** How long to wait for the end of the output, which a process that got away could put off for ever. */
const DRAIN_MILLISECONDS = 2000;

export async function launch(
  enclosure: Enclosure,
  { cwd, workspace }: PlannedJob,
  hasInput: boolean,
): Promise<Launched> {
  const [program = '', ...rest] = enclosure.command;
  const mark = randomUUID();
  const earlier = process.platform === 'linux' ? processIds() : [];
  const [out, errors] = [openPipe(), openPipe()];
  // On Windows a .cmd file needs cmd.exe, and its own quoting. The library would take an alias for one too.
  const start = /\.exe$/i.test(program) ? spawn : crossSpawn;
  const child = start(program, rest, {
    cwd: isWindows ? cwd : '/',
    env: { ...enclosure.environment, LIFECHECK_JOB: mark },
    stdio: [
      hasInput ? 'pipe' : 'ignore',
      out?.writer ?? 'pipe',
      errors?.writer ?? 'pipe',
      isWindows ? 'ignore' : 'pipe',
    ],
    // A session of its own keeps the job from the terminal, and lets one signal reach its whole group.
    detached: !isWindows,
    windowsHide: true,
  });
  for (const pipe of [out, errors]) closeWriter(pipe);
  const streams = [out?.reader ?? child.stdout, errors?.reader ?? child.stderr, child.stdio?.[3]];
  const root = child.pid;
  if (root === undefined) {
    for (const stream of streams) stream?.destroy();
    throw new SetupError(`A process could not be started: ${describeError((await once(child, 'error'))[0])}`);
  }
  // A program need not read its input.
  child.stdin?.on('error', () => undefined);
  workspace.running.add(root);
  const tree = treeOf(child, { root, mark, user: workspace.user, roots: workspace.running }, earlier);
  const [stdout, stderr, reports] = streams.map((stream) => (stream instanceof Socket ? stream : undefined));
  const gone = allGone(child, tree, [stdout, stderr, reports]).finally(() => workspace.running.delete(root));
  return { child, tree, stdout, stderr, reports, gone };
}

export function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

function treeOf(child: ChildProcess, family: Family, earlier: readonly number[]): ProcessTree {
  if (process.platform === 'linux') return new LinuxTree(family, earlier);
  return isWindows ? windowsTree(child) : listedTree(family.root);
}

async function allGone(child: ChildProcess, tree: ProcessTree, streams: (Socket | undefined)[]): Promise<void> {
  const drained = Promise.all(streams.map((stream) => stream && once(stream, 'close').catch(() => undefined)));
  await once(child, 'exit');
  for (let round = 1; round <= 100 && tree.kill(); round++) await setTimeout(round);
  await Promise.race([drained, setTimeout(DRAIN_MILLISECONDS, undefined, { ref: false }).then(() => setImmediate())]);
  for (const stream of [child.stdin, ...streams]) stream?.destroy();
}
