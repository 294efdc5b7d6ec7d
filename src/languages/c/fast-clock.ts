import { readFile } from 'node:fs/promises';
import { MEGABYTE } from '../../host/files.ts';
import { packagePath } from '../../host/package.ts';
import { findProgram } from '../../host/programs.ts';
import { TOOL_LIMITS } from '../../sandbox/open.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';

const built = new WeakMap<Sandbox, Promise<Uint8Array | undefined>>();

/** The library that makes a program's time pass faster. It takes Linux and a C compiler. */
export function fastClock(sandbox: Sandbox): Promise<Uint8Array | undefined> {
  const library = built.get(sandbox) ?? compile(sandbox);
  built.set(sandbox, library);
  return library;
}

async function compile(sandbox: Sandbox): Promise<Uint8Array | undefined> {
  const compiler = ['cc', 'gcc', 'clang'].find((name) => findProgram(name));
  if (process.platform !== 'linux' || !compiler) return undefined;
  const workspace = await sandbox.createWorkspace();
  try {
    await workspace.write('clock.c', await readFile(packagePath('drivers', 'c', 'fast-clock.c')));
    const command = [compiler, '-shared', '-fPIC', '-o', 'clock.so', 'clock.c', '-ldl'];
    const { exitCode } = await sandbox.run({ command, workspace, limits: TOOL_LIMITS });
    return exitCode === 0 ? await workspace.read('clock.so', MEGABYTE) : undefined;
  } finally {
    await workspace.remove();
  }
}
