import * as z from 'zod';
import { MEGABYTE } from '../../host/files.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Limits, Workspace } from '../../sandbox/sandbox.ts';
import { buildLimits } from '../../submission/limits.ts';
import { failureOf } from '../../submission/outcome.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { clipped } from '../../support/words.ts';
import { Driver, GARBLED } from '../driver.ts';
import { writeGiven } from '../given.ts';
import { HEADLESS, javaCommand } from './command.ts';
import type { Build } from './compile.ts';
import { prepareDriver } from './helpers.ts';
import { writeJars } from './jars.ts';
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

const answerSchema = z.object({ value: z.unknown(), printed: z.string(), stop: stopSchema.optional() });

export async function openSession(
  { part, sandbox, trial }: Pick<Context, 'part' | 'sandbox' | 'trial'>,
  build: Build,
  name: string,
): Promise<Session> {
  const workspace = await sandbox.createWorkspace();
  await writeGiven(part, workspace);
  const driver = new Driver(sandbox, {
    async job(limits) {
      const launch = { main: `lifecheck.${name}.Main`, args: build.usesJavaFx ? ['javafx'] : [], limits, workspace };
      const jars = await writeJars(build.jars, workspace);
      const jar = await prepareDriver(build.java, name);
      const command = javaCommand(build.java, { ...launch, driver: jar, jars, options: [...HEADLESS, ...FEW_CALLS] });
      return { ...command, workspace, limits: backstop(limits) };
    },
    greet: (started) => handOver(started, build, buildLimits(part)),
  });

  async function ask<Value>(request: object, limits: Limits, schema: z.ZodType<Value>): Promise<Answer<Value>> {
    await driver.ready(limits);
    const question = { request, edit: trial?.edit, cpuSeconds: limits.cpuSeconds, outputBytes: limits.outputBytes };
    const { answer, ended, seconds } = await driver.ask(question, answerSchema, backstop(limits));
    if (!answer)
      return { failure: ended ? (failureOf(ended, limits, workspace) ?? ENDED) : GARBLED, printed: '', seconds };
    const failure = answer.stop && failureFor(answer.stop, build, limits);
    const value = failure ? schema.safeParse(answer.value).data : schema.parse(answer.value);
    return { value, failure, printed: answer.printed, seconds };
  }

  return { workspace, ask, close: () => driver.close().then(() => workspace.remove()) };
}

/** Most methods are called a few hundred times in all, and compiling one costs more than interpreting it so often. */
const FEW_CALLS = [
  '-XX:Tier3InvocationThreshold=1500',
  '-XX:Tier3MinInvocationThreshold=700',
  '-XX:Tier3CompileThreshold=10000',
];

const ENDED: Failure = { reason: 'crashed', message: 'The program made Java exit before it had finished.' };

/** None of the student's code has run yet, so a JVM that does not start is never their fault. */
async function handOver(driver: Driver, build: Build, { cpuSeconds, wallSeconds }: Limits): Promise<undefined> {
  const encoded = [...build.classes].map(([binaryName, bytes]) => [binaryName, Buffer.from(bytes).toString('base64')]);
  const { answer, ended } = await driver.ask({ classes: Object.fromEntries(encoded) }, z.object({}), {
    cpuSeconds,
    wallSeconds,
  });
  if (answer) return;
  const { exceeded, stdout = '', stderr = '' } = ended ?? {};
  throw new SetupError(
    `Java did not start${exceeded ? ` within its limit of ${exceeded}` : ''}.\n${clipped(stderr + stdout, 2000)}`.trim(),
    'Check the limits in assignment.yaml, and run: lifecheck doctor',
  );
}

/** The driver holds the student to the limits itself. The sandbox's are wider by what the driver and its answer take. */
function backstop(limits: Limits): Limits {
  return { ...limits, cpuSeconds: limits.cpuSeconds + 2, outputBytes: 8 * limits.outputBytes + MEGABYTE };
}
