import { readFile } from 'node:fs/promises';
import { packagePath } from '../../host/package.ts';
import { findProgram } from '../../host/programs.ts';
import type { Failure } from '../../result/verdict.ts';
import { TOOL_LIMITS } from '../../sandbox/open.ts';
import type { Outcome } from '../../sandbox/sandbox.ts';
import { crashOf } from '../crash.ts';
import type { RunContext } from '../program.ts';

const TRACER = 'lifecheck-trace.c';
const addressLine = /^lifecheck-frame (0x[0-9a-f]+)\n/gm;
const MOST_FRAMES = 8;

/** Compiler options that add a signal handler, which prints where a crash happened. */
export async function tracingOptions({ workspace }: RunContext): Promise<string[]> {
  if (process.platform !== 'linux' || !findProgram('addr2line')) return [];
  await workspace.write(TRACER, await readFile(packagePath('drivers', 'c', 'trace.c')));
  return ['-g1', '-no-pie', TRACER];
}

/** Turns the addresses that the handler printed into the student's own files and lines. */
export async function explainSignal(
  outcome: Outcome,
  executable: string,
  builtIn: string,
  context: RunContext,
): Promise<Failure | undefined> {
  const { sandbox, workspace } = context;
  const addresses = [...outcome.stderr.matchAll(addressLine)].slice(0, 64).map(([, address = '']) => address);
  if (addresses.length === 0) return undefined;
  const command = ['addr2line', '--pretty-print', '--functions', '--demangle', '-e', executable, ...addresses];
  const { stdout } = await sandbox.run({ command, workspace, limits: TOOL_LIMITS });
  const frames = stdout
    .replaceAll(builtIn, workspace.folder)
    .split('\n')
    .filter((line) => line.includes(` at ${workspace.folder}/`) && !line.includes(TRACER))
    .slice(0, MOST_FRAMES)
    .map((line) => `    in ${line.replace(/ \(discriminator \d+\)$/, '')}`);
  const stderr = [outcome.stderr.replace(addressLine, ''), ...frames].join('\n');
  return crashOf({ ...outcome, stderr }, TOOL_LIMITS, context);
}
