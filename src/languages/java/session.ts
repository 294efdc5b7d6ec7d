import { randomInt } from 'node:crypto';
import * as z from 'zod';
import { MEGABYTE } from '../../host/files.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Conversation, Limits, Workspace } from '../../sandbox/sandbox.ts';
import { buildLimits } from '../../submission/limits.ts';
import { failureOf } from '../../submission/outcome.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { clipped } from '../../support/words.ts';
import { HEADLESS, javaCommand } from './command.ts';
import type { Build } from './compile.ts';
import { prepareDriver } from './helpers.ts';
import { failureFor, stopSchema } from './stop.ts';

/** A JVM in which a driver calls one submission's methods. Its other end is `lifecheck.common.Calls`. */
export interface Session {
  /** The JVM's working folder. */
  readonly workspace: Workspace;
  ask<Value>(request: object, limits: Limits, schema: z.ZodType<Value>): Promise<Answer<Value>>;
  close(): Promise<void>;
}

export interface Answer<Value> {
  /** What the driver saw. With a failure it is what had been seen by then, if that fits the schema. */
  readonly value?: Value | undefined;
  readonly failure?: Failure | undefined;
  /** What the student's code printed, and the driver did not take. */
  readonly printed: string;
  readonly seconds: number;
}

const envelope = z.object({
  id: z.number(),
  value: z.unknown(),
  printed: z.string(),
  spent: z.boolean(),
  stop: stopSchema.optional(),
});

/** The JVM starts with the first question, and again after any that hangs it, ends it or leaves a thread running. */
export async function openSession(
  context: Pick<Context, 'part' | 'sandbox'>,
  build: Build,
  name: string,
): Promise<Session> {
  const workspace = await context.sandbox.createWorkspace();
  let running: Conversation | undefined;

  async function stop(): Promise<void> {
    await running?.close();
    running = undefined;
  }

  async function ask<Value>(request: object, limits: Limits, schema: z.ZodType<Value>): Promise<Answer<Value>> {
    running ??= await start(context, build, name, workspace, limits);
    // The student's code can write where the driver answers, so an answer must carry a number that it cannot guess.
    const id = randomInt(2 ** 47);
    const question = { id, request, cpuSeconds: limits.cpuSeconds, outputBytes: limits.outputBytes };
    const reply = await running.ask(JSON.stringify(question), backstop(limits));
    if (reply.answer === undefined) {
      await stop();
      const { ended } = reply;
      return { failure: failureOf(ended, limits, workspace) ?? ENDED, printed: '', seconds: ended.seconds };
    }
    const answer = envelope.safeParse(parsed(reply.answer)).data;
    if (answer?.id !== id || answer.spent) await stop();
    if (answer?.id !== id) return { failure: GARBLED, printed: '', seconds: reply.seconds };
    const failure = answer.stop && failureFor(answer.stop, build, limits);
    const value = failure ? schema.safeParse(answer.value).data : schema.parse(answer.value);
    return { value, failure, printed: answer.printed, seconds: reply.seconds };
  }

  return { workspace, ask, close: () => stop().then(() => workspace.remove()) };
}

/** Most methods are called a few hundred times in all, and compiling one costs more than interpreting it so often. */
const FEW_CALLS = [
  '-XX:Tier3InvocationThreshold=1500',
  '-XX:Tier3MinInvocationThreshold=700',
  '-XX:Tier3CompileThreshold=10000',
];

const ENDED: Failure = { reason: 'crashed', message: 'The program ended the JVM before it had finished.' };
const GARBLED: Failure = {
  reason: 'needs-person',
  message: "The program wrote over the answers of lifecheck's driver.",
};

/** None of the student's code has run yet, so a JVM that does not start is never their fault. */
async function start(
  { part, sandbox }: Pick<Context, 'part' | 'sandbox'>,
  { java, classes, usesJavaFx }: Build,
  name: string,
  workspace: Workspace,
  limits: Limits,
): Promise<Conversation> {
  const driver = await prepareDriver(java, name);
  const [main, args] = [`lifecheck.${name}.Main`, usesJavaFx ? ['javafx'] : []];
  const launch = javaCommand(java, { main, args, driver, limits, workspace, options: [...HEADLESS, ...FEW_CALLS] });
  const conversation = await sandbox.converse({ ...launch, workspace, limits: backstop(limits) });
  const encoded = [...classes].map(([binaryName, bytes]) => [binaryName, Buffer.from(bytes).toString('base64')]);
  const { cpuSeconds, wallSeconds } = buildLimits(part);
  const reply = await conversation.ask(JSON.stringify(Object.fromEntries(encoded)), { cpuSeconds, wallSeconds });
  if (reply.answer !== undefined) return conversation;
  await conversation.close();
  const { exceeded, stdout, stderr } = reply.ended;
  throw new SetupError(
    `Java did not start${exceeded ? ` within its limit of ${exceeded}` : ''}.\n${clipped(stderr + stdout, 2000)}`.trim(),
    'Check the limits in assignment.yaml, and run: lifecheck doctor',
  );
}

/** The driver holds the student to the limits itself. The sandbox's are wider by what the driver and its answer take. */
function backstop(limits: Limits): Limits {
  return { ...limits, cpuSeconds: limits.cpuSeconds + 2, outputBytes: 8 * limits.outputBytes + MEGABYTE };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
