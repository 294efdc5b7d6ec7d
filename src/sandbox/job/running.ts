import { atExit } from '../../host/cleanup.ts';
import { SetupError } from '../../support/errors.ts';
import type { Level } from '../levels/level.ts';
import type { ProcessTree } from '../processes/tree.ts';
import type { Job, Outcome } from '../sandbox.ts';
import { bytesUnder, entriesUnder, removeTree } from '../workspace/disk.ts';
import { type Launched, launch } from './launch.ts';
import { Meter } from './meter.ts';
import { Output } from './output.ts';
import { planJob } from './plan.ts';
import { endingOf, listenTo, supervised } from './supervisor.ts';
import { surrounded } from './surroundings.ts';

/** A job that has been started, and is being held to its limits. */
export interface RunningJob extends Launched {
  readonly output: Output;
  readonly meter: Meter;
  /** How many it has in its home, and wherever else it can write besides its workspace. */
  filesOutside(): number;
  /** Settles once no process of the job is left. In a conversation, time and output are the last question's. */
  readonly ended: Promise<Outcome>;
}

export async function startJob(level: Level, job: Job, mode: 'run' | 'converse'): Promise<RunningJob> {
  const { limits } = job;
  const plan = await planJob(job);
  const { workspace, home } = plan;
  const hasInput = mode === 'converse' || job.stdin !== undefined || job.stopsAtPrompt !== undefined;
  const relaysInput = mode === 'run' && hasInput && !job.typed && !job.stopsAtPrompt;
  const command = supervised(
    { ...plan, command: surrounded(plan, job) },
    {
      limits,
      relaysInput,
      limitsProcesses: level.countsProcesses,
      limitsReserved: !job.reservesFreely,
      limitsTime: mode === 'run',
    },
  );
  const enclosure = level.enclose({ ...plan, command });
  const strayFiles = (): string[] => enclosure.strayFiles?.() ?? [];
  const fileBytes = (enough?: number): number => bytesUnder([workspace.folder, home, ...strayFiles()], enough);
  const bytesBefore = fileBytes();

  const launched = await launch(enclosure, plan, hasInput);
  const { child, tree } = launched;
  const meter = new Meter({ tree, fileBytes, bytesBefore, limits, mostSecondsAsleep: job.mostSecondsAsleep });
  const output = new Output(launched, limits.outputBytes, () => meter.exceed('outputBytes'));
  const report = listenTo(launched.reports);
  const forget = atExit(() => {
    killAtOnce(tree);
    for (const path of strayFiles()) removeTree(path);
  });
  const ended = launched.gone.then((): Outcome => {
    const { started, cpuSeconds } = report();
    const outcome = { ...endingOf(child), ...meter.finish(cpuSeconds), ...output.take(job.decode) };
    forget();
    for (const path of [home, ...(workspace.running.size === 0 ? strayFiles() : [])]) removeTree(path);
    if (started || child.signalCode) return outcome;
    throw new SetupError(`The sandbox could not start ${job.command[0]}: ${outcome.stderr.trim()}`);
  });
  const filesOutside = (): number => [home, ...strayFiles()].flatMap((path) => [...entriesUnder(path)]).length;
  return { ...launched, output, meter, filesOutside, ended };
}

/** At the exit nothing asynchronous runs, and the folders cannot go while a process still writes to them. */
function killAtOnce(tree: ProcessTree): void {
  const never = new Int32Array(new SharedArrayBuffer(4));
  for (let round = 0; round < 200 && tree.kill(); round++) Atomics.wait(never, 0, 0, 5);
}
