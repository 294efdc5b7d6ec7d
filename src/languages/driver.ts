import { randomInt } from 'node:crypto';
import * as z from 'zod';
import type { Failure } from '../result/verdict.ts';
import type { Conversation, Job, Limits, Outcome, Sandbox } from '../sandbox/sandbox.ts';
import { jsonIn } from '../support/json.ts';

/** The driver's answer; or how it ended instead; or neither, if the student's code wrote over the answer. */
export interface Exchange<Value> {
  readonly answer?: Value | undefined;
  readonly ended?: Outcome | undefined;
  /** What else came out while it was answering. */
  readonly printed?: Pick<Outcome, 'stdout' | 'stderr' | 'cpuSeconds'>;
  readonly seconds: number;
}

export interface DriverPlan {
  job(limits: Limits): Promise<Job>;
  /** What a new process is asked first, and what is done with the exchange. A failure is not tried again. */
  greet?(driver: Driver, limits: Limits): Promise<Failure | undefined>;
}

export const GARBLED: Failure = {
  reason: 'needs-person',
  message: 'The program overwrote the data that lifecheck uses to read its answers.',
};

/** `spent` is set by a driver that can serve no further question. */
const envelope = z.object({ id: z.number(), spent: z.boolean().optional() });

/** Talks to one of the programs under `drivers/`: a line of JSON in, and a line out. */
export class Driver {
  private running: Conversation | undefined;
  private refusal: Failure | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly plan: DriverPlan,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Starts it for the first question, and again after any that hung it, ended it or left it spent. */
  async ready(limits: Limits): Promise<Failure | undefined> {
    if (this.running || this.refusal) return this.refusal;
    this.running = await this.sandbox.converse(await this.plan.job(limits));
    this.refusal = await this.plan.greet?.(this, limits);
    return this.refusal;
  }

  /** Without limits, those of the job hold. */
  async ask<Value>(question: object, schema: z.ZodType<Value>, limits?: Partial<Limits>): Promise<Exchange<Value>> {
    // The student's code can write where the driver answers, so an answer must carry a number that it cannot guess.
    const id = randomInt(2 ** 47);
    const reply = await this.running?.ask(JSON.stringify({ id, ...question }), limits);
    if (reply?.answer === undefined) {
      await this.close();
      return { ended: reply?.ended, seconds: reply?.ended.seconds ?? 0 };
    }
    const sent = jsonIn(reply.answer);
    const { id: answered, spent } = envelope.safeParse(sent).data ?? {};
    const answer = answered === id ? schema.safeParse(sent).data : undefined;
    if (answer === undefined || spent) await this.close();
    const { stdout, stderr, cpuSeconds, seconds } = reply;
    return { answer, printed: { stdout, stderr, cpuSeconds }, seconds };
  }

  leftovers(): number | undefined {
    return this.running?.leftovers();
  }

  async close(): Promise<void> {
    await this.running?.close();
    this.running = undefined;
  }
}
