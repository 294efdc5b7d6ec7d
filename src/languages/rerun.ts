import * as z from 'zod';
import type { Job, Limits, Outcome, Sandbox } from '../sandbox/sandbox.ts';
import type { Trial } from '../submission/submission.ts';
import { Driver } from './driver.ts';

export interface Rerun {
  readonly args: readonly string[];
  readonly stdin: string;
  readonly trial: Trial;
  readonly limits: Limits;
}

const answerSchema = z.object({
  stdout: z.string(),
  exitCode: z.int(),
  refused: z.array(z.object({ file: z.string(), line: z.int() })).default([]),
});

/** The first run also loads the runtime, and whatever the program imports. */
const SECONDS_TO_START = 5;

/**
 * Runs a program many times in one process, which is tens of times cheaper than starting it. That is close enough to
 * choose an edit by, and never decides a check.
 */
export class Rerunner {
  readonly #driver: Driver;

  constructor(sandbox: Sandbox, job: (limits: Limits) => Promise<Job>) {
    this.#driver = new Driver(sandbox, { job });
  }

  get isRunning(): boolean {
    return this.#driver.isRunning;
  }

  async run({ limits, trial, ...given }: Rerun): Promise<Outcome> {
    const { cpuSeconds, outputBytes } = limits;
    const wider = {
      ...limits,
      cpuSeconds: 2 * cpuSeconds + (this.isRunning ? 0 : SECONDS_TO_START),
      outputBytes: 8 * outputBytes,
    };
    await this.#driver.ready(wider);
    const { answer, ended, seconds } = await this.#driver.ask(
      { ...given, edit: trial.edit, cpuSeconds, outputBytes },
      answerSchema,
      wider,
    );
    // A file with a syntax error may be one that the program never loads.
    if (answer?.exitCode) trial.refused.splice(0, Infinity, ...answer.refused);
    return ended ?? { stdout: '', exitCode: 1, ...answer, stderr: '', signal: undefined, cpuSeconds: seconds, seconds };
  }

  close(): Promise<void> {
    return this.#driver.close();
  }
}
