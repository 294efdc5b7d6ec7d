import { setTimeout } from 'node:timers/promises';
import type { Level } from '../levels/level.ts';
import type { Job, Outcome } from '../sandbox.ts';
import { feed } from './input.ts';
import { hasExited } from './launch.ts';
import { type RunningJob, startJob } from './running.ts';

/** A sanitizer reserves terabytes before the program starts, and uses next to none of them. It also wants to be loaded first. */
const cannotReserve =
  /Sanitizer.{0,40}(failed to allocate|out of memory)|ReserveShadowMemoryRange failed|ASan runtime does not come first/;

export async function runJob(level: Level, job: Job): Promise<Outcome> {
  const outcome = await runOnce(level, job);
  if (job.reservesFreely || !cannotReserve.test(outcome.stderr + outcome.stdout.slice(0, 10_000))) return outcome;
  const { memoryMegabytes } = job.limits;
  // The sanitizer takes over from the kernel as the bound between two looks, and holds little freed memory back.
  const bound = `hard_rss_limit_mb=${2 * memoryMegabytes + 256}`;
  const quarantine = `quarantine_size_mb=${Math.ceil(memoryMegabytes / 16)}`;
  const options = { ASAN_OPTIONS: `${bound}:${quarantine}:verify_asan_link_order=0`, LSAN_OPTIONS: bound };
  return runOnce(level, { ...job, environment: { ...options, ...job.environment }, reservesFreely: true });
}

async function runOnce(level: Level, job: Job): Promise<Outcome> {
  const running = await startJob(level, job, 'run');
  const [outcome, fed, wasStopped] = await Promise.all([running.ended, feed(running, job), watch(running, job)]);
  return { ...outcome, ...fed, ...((fed.wasWaiting || wasStopped) && { exitCode: 0, signal: undefined }) };
}

/** Whether `stopsWhen` ended the job. */
async function watch({ child, output, tree }: RunningJob, { stopsWhen, decode }: Job): Promise<boolean> {
  for (let pause = 10; stopsWhen && !hasExited(child); pause = Math.min(pause + 2, 100)) {
    await setTimeout(pause);
    if (!(await stopsWhen(output.printed(decode))) || hasExited(child)) continue;
    tree.kill();
    return true;
  }
  return false;
}
