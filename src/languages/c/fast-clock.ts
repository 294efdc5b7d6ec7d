import { readFile } from 'node:fs/promises';
import { MEGABYTE } from '../../host/files.ts';
import { packagePath } from '../../host/package.ts';
import { findProgram } from '../../host/programs.ts';
import { TOOL_LIMITS } from '../../sandbox/open.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { withWorkspace } from '../../sandbox/workspace/borrow.ts';

type Library = Promise<Uint8Array | undefined>;

/** A steered clock runs at the true speed, and skips ahead when the driver of a window tells it to. */
const SPEEDS = { fast: 100, steered: 1 };

const built = new WeakMap<Sandbox, Partial<Record<keyof typeof SPEEDS, Library>>>();

/** The library that makes a program's time pass faster. It takes Linux and a C compiler. */
export function fastClock(sandbox: Sandbox, kind: keyof typeof SPEEDS = 'fast'): Library {
  const library = built.get(sandbox)?.[kind] ?? compile(sandbox, SPEEDS[kind]);
  built.set(sandbox, { ...built.get(sandbox), [kind]: library });
  return library;
}

async function compile(sandbox: Sandbox, speed: number): Library {
  const compiler = ['cc', 'gcc', 'clang'].find((name) => findProgram(name));
  if (process.platform !== 'linux' || !compiler) return undefined;
  return withWorkspace(sandbox, async (workspace) => {
    for (const file of ['fast-clock.c', 'skips.h']) {
      await workspace.write(file, await readFile(packagePath('drivers', 'c', file)));
    }
    const command = [
      compiler,
      '-shared',
      '-fPIC',
      `-DSPEED=${speed}`,
      '-o',
      'clock.so',
      'fast-clock.c',
      '-ldl',
      '-pthread',
    ];
    const { exitCode } = await sandbox.run({ command, workspace, limits: TOOL_LIMITS });
    return exitCode === 0 ? await workspace.read('clock.so', MEGABYTE) : undefined;
  });
}
