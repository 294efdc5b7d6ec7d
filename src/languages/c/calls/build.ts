import { readdir, readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { MEGABYTE } from '../../../host/files.ts';
import { packagePath } from '../../../host/package.ts';
import { type Failure, unsure } from '../../../result/verdict.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { excerptOf } from '../../../submission/outcome.ts';
import { SetupError } from '../../../support/errors.ts';
import { remembered } from '../../../support/remembered.ts';
import { build } from '../../build.ts';
import { lackBehind } from '../../lacking.ts';
import type { RunContext } from '../../program.ts';
import { ABSENCES, type Built, compile } from '../compile.ts';
import { declaredOptions } from '../options.ts';
import { compilerFor } from '../program.ts';
import { type Caller, callerAtLine, callersText, OURS } from './callers.ts';
import type { Unit } from './unit.ts';

const DRIVER = `${OURS}driver.o`;
const JUDGE = 'LIFECHECK_JUDGE';

/** A `main` that is never called is dropped, and with it what only it needed. */
const WITHOUT_MAIN = [
  '-Dmain=lifecheck_students_main',
  ...(process.platform === 'linux' ? ['-ffunction-sections', '-fdata-sections', '-Wl,--gc-sections'] : []),
];

/** Builds the student's files with the driver. A caller that the compiler refuses is left out, and the rest still work. */
export async function buildCallers(unit: Unit, callers: readonly Caller[], context: RunContext): Promise<Built> {
  const { handedIn, workspace, trial } = context;
  const { source, dialect } = unit;
  const isCpp = dialect.name === 'C++';
  const compiler = compilerFor(dialect);
  const path = `${OURS}callers.${isCpp ? 'cpp' : 'c'}`;
  const kept: (Caller | undefined)[] = [...callers];
  const writeCallers = (): Promise<void> => workspace.write(path, callersText(source.path, kept, isCpp));
  await writeDriver(compiler, context);
  await writeCallers();

  let errors: string | undefined;
  const isOwn = (file: string): boolean => unit.paths.has(posix.basename(file));
  const mend = async (printed: string): Promise<boolean> => {
    trial?.refused.splice(0, Infinity, ...trial.refused.filter(({ file }) => isOwn(file)));
    const wrongFiles = [...printed.matchAll(/^([^:\n]+):\d+:(?:\d+:)? (?:fatal )?error\b/gm)].map(
      ([, file = '']) => file,
    );
    const refused = [...printed.matchAll(/callers\.c(?:pp)?:(\d+)/g)].map(([, line]) => callerAtLine(Number(line)));
    if (wrongFiles.some(isOwn) || !refused.some((index) => kept[index])) {
      errors ??= printed;
      return false;
    }
    for (const index of refused) if (kept[index]) kept[index] = undefined;
    await writeCallers();
    return true;
  };
  const isBare = source.includes.length === 0;
  const built = await compile(
    source,
    {
      ...dialect,
      compiler,
      declared: declaredOptions(handedIn, isCpp).filter((option) => !/^-std=gnu\+\+(98|03)$/.test(option)),
      options: [
        ...dialect.options,
        ...WITHOUT_MAIN,
        ...(isCpp ? ['-fno-access-control'] : []),
        `-${isBare ? 'D' : 'U'}${JUDGE}`,
      ],
      retries: [{ after: /error/, options: [`-${isBare ? 'U' : 'D'}${JUDGE}`] }, ...dialect.retries],
      wrapping: { paths: [path, DRIVER], mend },
    },
    context,
  );
  if (!('failure' in built) || built.failure.reason !== 'build-failed' || built.failure.cause) return built;
  return { failure: blamed(built.failure, errors ?? '', isOwn, context) };
}

/** It is the student's failure only if the compiler or the linker points into their files. */
function blamed(failure: Failure, errors: string, isOwn: (file: string) => boolean, context: RunContext): Failure {
  const lines = errors.split('\n').filter((line) => !/^(In file included| +) from /.test(line));
  const ours = lines.findIndex((line) => /^lifecheck-(call|judge|flush)/.test(line));
  const theirs = lines.slice(0, ours < 0 ? undefined : ours).join('\n');
  if (![...theirs.matchAll(/([^\s:]+):[\d(]/g)].some(([, file = '']) => isOwn(file))) {
    return { ...failure, ...unsure('The code cannot be built together with the code that lifecheck uses to call it.') };
  }
  const detail = excerptOf(theirs, context.workspace);
  return { ...failure, detail, ...lackBehind(detail, [ABSENCES], context) };
}

const drivers = new WeakMap<Sandbox, Map<string, Uint8Array>>();

/** The driver is the same for every submission, so it is compiled once. */
async function writeDriver(compiler: string, context: RunContext): Promise<void> {
  const { sandbox, workspace, memory } = context;
  const folder = packagePath('drivers', 'c', 'calls');
  for (const name of await readdir(folder)) {
    await workspace.write(name.startsWith(OURS) ? name : `${OURS}driver/${name}`, await readFile(`${folder}/${name}`));
  }
  const key = `${compiler} ${memory !== undefined}`;
  const known = remembered(drivers, sandbox, () => new Map());
  const command = [compiler, '-x', 'c', '-iquote', '.', '-c', `${OURS}driver/driver.c`, '-o', DRIVER];
  const failure = known.has(key) ? undefined : await build(context, { command });
  const bytes = known.get(key) ?? (await workspace.read(DRIVER, 8 * MEGABYTE));
  if (failure || !bytes) {
    const why = failure?.detail ?? failure?.message ?? '';
    throw new SetupError(`${compiler} cannot build lifecheck's own code.\n${why}`.trim(), 'Run: lifecheck doctor');
  }
  known.set(key, bytes);
  await workspace.write(DRIVER, bytes);
}
