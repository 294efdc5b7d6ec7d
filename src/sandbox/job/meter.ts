import { MEGABYTE } from '../../host/files.ts';
import type { ProcessTree } from '../processes/tree.ts';
import type { Limits, Outcome } from '../sandbox.ts';

export interface Metered {
  readonly tree: ProcessTree;
  /** The size of all that the job can write to. It may stop counting once past `enough`. */
  fileBytes(enough?: number): number;
  readonly bytesBefore: number;
  readonly limits: Limits;
  readonly mostSecondsAsleep?: number | undefined;
}

export type Used = Pick<Outcome, 'exceeded' | 'cpuSeconds' | 'seconds' | 'secondsAsleep'>;

/** Elsewhere a look means running `ps`. */
const LOOK_SECONDS = process.platform === 'linux' ? 0.1 : 0.5;

/** Only one look in this many lists open files, or bothers with a driver that is between questions. */
const THOROUGH_EVERY = 5;

/** However busy the machine is, a job ends after this many times its wall time. */
const PATIENCE = 20;

/** The sandbox's own processes: bubblewrap, the supervisor, and its relay of standard input. */
const OWN_PROCESSES = 3;

/**
 * Looks at a job now and then, and kills it once it is past a limit. Wall time is counted as the time asleep plus the
 * CPU time, so that time spent waiting for a processor costs nothing.
 */
export class Meter {
  /** Set while lifecheck types. A job that waits for its next line is then held up by us, and is not asleep. */
  isAttended = false;
  readonly #job: Metered;
  readonly #timer: NodeJS.Timeout;
  #limits: Limits;
  #exceeded: keyof Limits | undefined;
  #isTimed = true;
  #startedAt = now();
  #lookedAt = now();
  #looks = 0;
  #watched = 0;
  #asleep = 0;
  #cpuBefore = 0;
  /** Since the job began. */
  #cpu = 0;
  #bytesBefore: number;

  constructor(job: Metered) {
    this.#job = job;
    this.#limits = job.limits;
    this.#bytesBefore = job.bytesBefore;
    this.#timer = setInterval(() => this.#look(), LOOK_SECONDS * 1000).unref();
  }

  exceed(limit: keyof Limits): void {
    this.#exceeded ??= limit;
    this.#job.tree.kill();
  }

  /** Counts time and files afresh, for a new question. */
  restart(limits: Limits): void {
    this.#noteCpu(this.#job.tree.measure()?.cpuSeconds);
    this.#limits = limits;
    this.#cpuBefore = this.#cpu;
    this.#bytesBefore = this.#job.fileBytes();
    this.#startedAt = this.#lookedAt = now();
    this.#asleep = this.#watched = 0;
    this.#isTimed = true;
  }

  /** Stops the clocks until the next question. The other limits still hold. */
  pause(): Used {
    this.#checkProcesses();
    this.#checkTotals(0);
    this.#isTimed = false;
    return this.#used();
  }

  /** A job that ended between two looks is held to the same limits as one that was caught. */
  finish(cpuSeconds: number | undefined): Used {
    clearInterval(this.#timer);
    this.#noteCpu(cpuSeconds);
    this.#checkTotals(0);
    return this.#used();
  }

  #look(): void {
    const { tree } = this.#job;
    const isThorough = ++this.#looks % THOROUGH_EVERY === 0;
    if (!this.#isTimed && !isThorough) return;
    this.#checkProcesses();
    // If lifecheck itself was held up, the job may have slept only because nobody read its output.
    const watched = Math.min(now() - this.#lookedAt, 2 * LOOK_SECONDS);
    this.#watched += watched;
    if (this.#isTimed && !tree.isBusy() && !(this.isAttended && tree.awaitsInput())) this.#asleep += watched;
    this.#lookedAt = now();
    this.#checkTotals(isThorough ? tree.unlinkedBytes() : 0);
    const { wallSeconds } = this.#limits;
    const isLate = this.#used().seconds > wallSeconds || this.#watched > PATIENCE * wallSeconds;
    const hasOverslept = this.#asleep > (this.#job.mostSecondsAsleep ?? Number.POSITIVE_INFINITY);
    if (this.#isTimed && (isLate || hasOverslept)) this.#exceeded ??= 'wallSeconds';
    if (this.#exceeded) tree.kill();
  }

  #checkProcesses(): void {
    const usage = this.#job.tree.measure();
    if (!usage) return;
    this.#noteCpu(usage.cpuSeconds);
    if (usage.threads > this.#limits.processes + OWN_PROCESSES) this.#exceeded ??= 'processes';
    else if (usage.holdsMoreThan(this.#limits.memoryMegabytes * MEGABYTE)) this.#exceeded ??= 'memoryMegabytes';
  }

  #checkTotals(unlinkedBytes: number): void {
    if (this.#exceeded) return;
    const most = this.#bytesBefore + this.#limits.fileMegabytes * MEGABYTE;
    if (this.#job.fileBytes(most) + unlinkedBytes > most) this.#exceeded = 'fileMegabytes';
    else if (this.#isTimed && this.#used().cpuSeconds > this.#limits.cpuSeconds) this.#exceeded = 'cpuSeconds';
  }

  #noteCpu(seconds = 0): void {
    this.#cpu = Math.max(this.#cpu, seconds);
  }

  #used(): Used {
    const cpuSeconds = this.#cpu - this.#cpuBefore;
    return {
      exceeded: this.#exceeded,
      cpuSeconds,
      seconds: Math.min(now() - this.#startedAt, this.#asleep + cpuSeconds),
      ...(this.#asleep > 0 && { secondsAsleep: this.#asleep }),
    };
  }
}

function now(): number {
  return performance.now() / 1000;
}
