import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { MEGABYTE } from '../../../host/files.ts';
import { findProgram } from '../../../host/programs.ts';
import { TOOL_LIMITS } from '../../../sandbox/open.ts';
import type { Job, Sandbox } from '../../../sandbox/sandbox.ts';
import type { Context, MemoryFault, MemoryWatch } from '../../../submission/submission.ts';
import type { RunContext } from '../../program.ts';
import { faultsIn, troubleIn } from './report.ts';

const FLAGS = ['-fsanitize=address,bounds', '-g', '-O0', '-U_FORTIFY_SOURCE'];
const SPECS = 'lifecheck-sanitizer';
const LOG = 'lifecheck-memory';

/** What the sanitizer costs a program is not held against it. */
const SLOWER = 4;

/** The same submission, to be built with the sanitizer and run under it. */
export function watching(context: Context): Context & { memory: MemoryWatch } {
  const { part } = context;
  const { limits } = part.settings;
  const wider = {
    cpuSeconds: SLOWER * limits.cpuSeconds + 2,
    wallSeconds: SLOWER * limits.wallSeconds + 2,
    memoryMegabytes: SLOWER * limits.memoryMegabytes,
  };
  const memory: MemoryWatch = {
    faults: [],
    hasStarted: false,
    hasFinished: false,
    watched: (job, isDriver) => watchedJob(job, context.sandbox, isDriver),
    collect: (stderr, hasEnded, workspace) => collectFaults(stderr, hasEnded, { ...context, memory, workspace }),
  };
  return { ...context, memory, part: { ...part, settings: { ...part.settings, limits: { ...limits, ...wider } } } };
}

const specs = new WeakMap<Sandbox, string>();

/**
 * Where memory is watched, any compiler that the job starts adds the sanitizer, by whatever name and from whatever
 * Makefile: GCC reads a file `specs` on its library path, and Clang has a variable for it. A `driver` holds nothing of
 * the student's on its stack when it ends, so there an old copy of a pointer does not hide a leak.
 */
async function watchedJob(job: Job, sandbox: Sandbox, isDriver = false): Promise<Job> {
  const { workspace } = job;
  if (!specs.has(sandbox) && findProgram('gcc')) {
    specs.set(sandbox, (await sandbox.run({ command: ['gcc', '-dumpspecs'], workspace, limits: TOOL_LIMITS })).stdout);
  }
  await workspace.write(
    `${SPECS}/specs`,
    `${specs.get(sandbox) ?? ''}*self_spec:\n+ %<static %<s ${FLAGS.join(' ')}\n\n`,
  );
  const common = [`log_path="${join(workspace.folder, LOG)}"`, 'verbosity=1'];
  const address = [
    ...common,
    // The C library keeps no frame pointers, so the quick way would not find who called `getline` or `strdup`.
    'fast_unwind_on_malloc=0',
    'detect_stack_use_after_return=1',
    'allocator_may_return_null=1',
    'detect_odr_violation=0',
    'verify_asan_link_order=0',
    `quarantine_size_mb=${Math.ceil(job.limits.memoryMegabytes / 32)}`,
    `hard_rss_limit_mb=${2 * job.limits.memoryMegabytes}`,
  ];
  const environment = {
    LIBRARY_PATH: join(workspace.folder, SPECS),
    CCC_OVERRIDE_OPTIONS: ['#', 'x-static', 'x-s', ...FLAGS.map((flag) => `+${flag}`)].join(' '),
    ASAN_OPTIONS: address.join(':'),
    UBSAN_OPTIONS: [...common, 'print_stacktrace=1'].join(':'),
    LSAN_OPTIONS: `exitcode=0${isDriver ? ':use_stacks=0:use_registers=0' : ''}`,
  };
  return { ...job, environment: { ...job.environment, ...environment }, reservesFreely: true };
}

/** Some of what the sanitizer writes goes to standard error whatever it is told. */
async function collectFaults(
  stderr: string,
  hasEnded: boolean,
  { memory, workspace, handedIn }: RunContext & { memory: MemoryWatch },
): Promise<MemoryFault[]> {
  const texts = [stderr];
  for (const name of readdirSync(workspace.folder).filter((each) => each.startsWith(`${LOG}.`))) {
    texts.push(Buffer.from((await workspace.read(name, 32 * MEGABYTE)) ?? []).toString());
    rmSync(join(workspace.folder, name), { force: true, recursive: true });
  }
  const report = texts.join('\n');
  memory.hasStarted ||= /AddressSanitizer Init done/.test(report);
  memory.trouble ??= troubleIn(report);
  memory.hasFinished ||= hasEnded && !report.includes('ERROR: AddressSanitizer');
  return faultsIn(report, handedIn.files);
}
