import { readFile } from 'node:fs/promises';
import { packagePath } from '../../host/package.ts';
import { findProgram } from '../../host/programs.ts';
import { atLine, type Failure } from '../../result/verdict.ts';
import { TOOL_LIMITS } from '../../sandbox/open.ts';
import type { Outcome } from '../../sandbox/sandbox.ts';
import { clipped, printable } from '../../support/words.ts';
import { crashOf } from '../crash.ts';
import type { RunContext } from '../program.ts';

const TRACER = 'lifecheck-trace.c';
const addressLine = /^lifecheck-frame (0x[0-9a-f]+)\n/gm;
const UNCAUGHT = /^terminate called after throwing an instance of '(.*)'(?:\n +what\(\): +(.*))?/m;
const LONG_PARAMETERS = /\(.{60,}\)( const)? at /;
const MOST_FRAMES = 8;

/** Compiler options that add a signal handler, which prints where a crash happened. */
export async function tracingOptions({ workspace, memory }: RunContext): Promise<string[]> {
  // The sanitizer has a handler of its own.
  if (memory || process.platform !== 'linux' || !findProgram('addr2line')) return [];
  await workspace.write(TRACER, await readFile(packagePath('drivers', 'c', 'trace.c')));
  // Given DWARF 5, some versions of addr2line name the file that includes a function, and not its own.
  return ['-gdwarf-4', '-g1', '-no-pie', TRACER];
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
    .filter(
      (line) => line.includes(` at ${workspace.folder}/`) && !/\/lifecheck-[^/]*$|\/lifecheck-driver\//.test(line),
    )
    .slice(0, MOST_FRAMES)
    .map((line) => `    in ${line.replace(/ \(discriminator \d+\)$/, '').replace(LONG_PARAMETERS, '(…) at ')}`);
  const stderr = [outcome.stderr.replace(addressLine, ''), ...frames].join('\n');
  const failure = crashOf({ ...outcome, stderr }, TOOL_LIMITS, context);
  const [, cause, what] = UNCAUGHT.exec(stderr) ?? [];
  if (failure?.reason !== 'crashed' || !cause) return failure;
  const error = printable(clipped(what ? `${cause}: ${what}` : cause, 200));
  return { ...failure, message: `The program crashed${atLine(failure.place)} with ${error}.`, cause, error };
}
