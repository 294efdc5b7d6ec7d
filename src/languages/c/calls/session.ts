import { chmod } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { Size } from '../../../life/grid.ts';
import { atLine, type Failure, unsure } from '../../../result/verdict.ts';
import type { Limits, Outcome } from '../../../sandbox/sandbox.ts';
import { failureOf } from '../../../submission/outcome.ts';
import { readableBy } from '../../build.ts';
import { Driver, GARBLED } from '../../driver.ts';
import { failureFor } from '../../faults.ts';
import { backstop } from '../../interpreted.ts';
import type { Answer } from '../../library.ts';
import type { RunContext } from '../../program.ts';
import { EXECUTABLE } from '../compile.ts';
import { explainSignal } from '../trace.ts';
import { type PlannedCall, wrongSize } from './plan.ts';

/** In the order of `progress` in drivers/c/calls/caller.h. */
const STAGES = ['preparing', 'calling', 'reading', 'exited', 'unfit', 'done'] as const;

const answerSchema = z.object({
  /** The last is only there to end the list. */
  values: z.array(z.unknown()).transform((values) => values.slice(0, -1)),
  errors: z.string(),
  stage: z.int().transform((index) => STAGES[index]),
  signal: z.int(),
});

export interface Question extends Size {
  readonly calls: readonly PlannedCall[];
  readonly dead: number;
  readonly alive: number;
}

/** A built driver, with a student's code in it. */
export interface Session {
  ask(question: Question, limits: Limits): Promise<Answer>;
  close(): Promise<void>;
}

const ENDED: Failure = { reason: 'crashed', message: 'The code ended the program before it could be called.' };

export async function openSession(built: { bytes: Uint8Array; folder: string }, context: RunContext): Promise<Session> {
  const { workspace, sandbox, trial, memory } = context;
  const executable = join(workspace.folder, EXECUTABLE);
  await workspace.write(EXECUTABLE, built.bytes);
  await chmod(executable, 0o755);
  const launch = { command: [executable] };
  const driver = new Driver(sandbox, {
    async job(limits) {
      const job = { ...launch, readable: readableBy(launch, context), workspace, limits: backstop(limits, 0) };
      return memory?.watched(job, true) ?? job;
    },
  });
  const crashOf = async (outcome: Outcome, limits: Limits): Promise<Failure | undefined> => {
    const failure = failureOf(outcome, limits, workspace);
    return (
      (failure?.reason === 'crashed' && (await explainSignal(outcome, executable, built.folder, context))) || failure
    );
  };

  async function failureIn(answer: z.infer<typeof answerSchema>, question: Question, limits: Limits): Promise<Failure> {
    const { stage, errors, values } = answer;
    const signal = Object.entries(constants.signals).find(([, number]) => number === answer.signal)?.[0];
    const outcome = { exitCode: 1, signal, stdout: '', stderr: errors, cpuSeconds: 0, seconds: 0 };
    if (stage === 'unfit') return wrongSize('The code', question);
    const crash = (await crashOf(outcome, limits)) ?? ENDED;
    const { place } = crash;
    if (stage === 'exited' || !signal) {
      const message = `The code ended the program${atLine(place)}, before it had given its answer.`;
      return { ...crash, reason: 'crashed', message, cause: 'exited' };
    }
    if (signal === 'SIGPROF')
      return {
        ...failureFor({ kind: 'timeout', message: '', frames: place ? [place] : [] }, [], limits),
        detail: crash.detail,
      };
    if (stage !== 'reading' || signal === 'SIGABRT') return crash;
    const message = 'The grid that the code gave cannot be read: it points to memory that is not its own.';
    const isStep = question.calls[values.length]?.verb === 'next';
    return isStep ? { reason: 'unreadable', message, cause: signal } : unsure(message);
  }

  return {
    async ask(question, limits) {
      await driver.ready(limits);
      // One leak is enough, and the search for them is slow.
      const leaks = memory?.faults.every(({ kind }) => kind !== 'leaks') || undefined;
      const whole = { ...question, edit: trial?.edit, watched: memory && true, leaks, cpuSeconds: limits.cpuSeconds };
      const { answer, ended, seconds } = await driver.ask(whole, answerSchema, backstop(limits, 0));
      const errors = answer?.errors ?? ended?.stderr ?? '';
      memory?.faults.push(...(await memory.collect(errors, answer?.stage === 'done', workspace)));
      if (!answer) return { values: [], failure: ended ? ((await crashOf(ended, limits)) ?? ENDED) : GARBLED, seconds };
      const failure = answer.stage === 'done' ? undefined : await failureIn(answer, question, limits);
      return { values: answer.values, failure, seconds };
    },
    close: () => driver.close(),
  };
}
