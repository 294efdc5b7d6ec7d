import * as z from 'zod';
import type { Job, Outcome, Sandbox } from '../sandbox/sandbox.ts';
import { Driver } from './driver.ts';
import type { Forking } from './program.ts';

const answerSchema = z.object({ status: z.int() });

/** A run that takes longer gains little from a quick start. */
const MOST_SECONDS = 0.5;
/** All of the input must fit in a pipe. */
const MOST_INPUT_BYTES = 4096;

/**
 * Spares a quick program a new sandbox and a new interpreter for each case. Only a run that ends well and leaves nothing
 * behind counts. After any other the driver is closed for good, and that case is run again in the ordinary way.
 */
export class Forks {
  #driver: Driver | undefined;
  #isSpent = false;
  #leftoversAtFirst: number | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly forking: Forking,
  ) {}

  get isSpent(): boolean {
    return this.#isSpent;
  }

  get isRunning(): boolean {
    return this.#driver?.isRunning ?? false;
  }

  /** `job` is the ordinary way to run it. `isTidy` says whether the workspace is still as it was. */
  async run(job: Job, args: readonly string[], isTidy: () => boolean): Promise<Outcome | undefined> {
    const stdin = Buffer.from(job.stdin ?? '');
    const driver = stdin.length <= MOST_INPUT_BYTES ? await this.#started(job) : undefined;
    this.#leftoversAtFirst ??= driver?.leftovers();
    const question = { args, environment: job.environment ?? {}, stdin: stdin.toString('hex') };
    const limits = { ...job.limits, wallSeconds: Math.min(MOST_SECONDS, job.limits.wallSeconds) };
    const { answer, printed, seconds = 0 } = (await driver?.ask(question, answerSchema, limits)) ?? {};
    // Text that is not UTF-8 is read in the job's own way.
    if (answer?.status === 0 && printed && !printed.stdout.includes('\ufffd')) {
      if (driver?.leftovers() === this.#leftoversAtFirst && isTidy())
        return { ...printed, exitCode: 0, signal: undefined, seconds };
    }
    await this.close();
    return undefined;
  }

  async close(): Promise<void> {
    this.#isSpent = true;
    await this.#driver?.close();
  }

  async #started({ stdin, mostSecondsAsleep, ...job }: Job): Promise<Driver | undefined> {
    if (this.#driver) return this.#driver;
    const { command, readable = [], greeting } = this.forking;
    this.#driver = new Driver(this.sandbox, {
      job: async () => ({ ...job, command, readable: [...(job.readable ?? []), ...readable] }),
    });
    await this.#driver.ready(job.limits);
    const { answer, printed } = await this.#driver.ask(greeting, answerSchema);
    // What a library prints as it loads belongs in each run's output.
    return answer && printed?.stdout === '' ? this.#driver : undefined;
  }
}
