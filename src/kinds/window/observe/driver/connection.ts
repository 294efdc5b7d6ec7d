import { hashOf, MEGABYTE } from '../../../../host/files.ts';
import { fastClock } from '../../../../languages/c/fast-clock.ts';
import { Driver, GARBLED } from '../../../../languages/driver.ts';
import { javaCommand } from '../../../../languages/java/command.ts';
import { type Build, writeClasses } from '../../../../languages/java/compile.ts';
import { prepareDriver } from '../../../../languages/java/helpers.ts';
import { resourceFolders } from '../../../../languages/java/resources.ts';
import { crashIn } from '../../../../languages/java/trace.ts';
import type { Failure } from '../../../../result/verdict.ts';
import type { Job, Limits, Outcome, Workspace } from '../../../../sandbox/sandbox.ts';
import { excerptOf, failureOf } from '../../../../submission/outcome.ts';
import type { Context } from '../../../../submission/submission.ts';
import { SetupError } from '../../../../support/errors.ts';
import { secondsBetween } from '../frames.ts';
import { lost, Stuck } from '../stuck.ts';
import { onOwnDisplay } from './display.ts';
import { answerSchema, type DriverRequest, type Time } from './protocol.ts';
import { repeatable } from './repeatable.ts';

export interface WindowProgram {
  readonly context: Context;
  readonly build: Build;
  readonly mainClass: string;
  readonly workspace: Workspace;
}

/** What the display and the camera take, which is not the student's to pay for. */
const OWN_MEGABYTES = 256;
const OWN_THREADS = 32;
const SCREEN_MEGABYTES = 8;

const javaOptions = [
  // Both would be GTK's, which is slow to load, and whose windows Java cannot describe.
  '-Dsun.awt.disableGtkFileDialogs=true',
  '-Dawt.robot.gtk=false',
  // The driver steers the clock through a native library.
  '--enable-native-access=ALL-UNNAMED',
];

const javaFxOptions = [
  '-Dlifecheck.javafx=true',
  '-Dprism.order=sw',
  // Thousands of JavaFX's classes would be verified at each start. The program's own come from our compiler.
  '-XX:+UnlockDiagnosticVMOptions',
  '-XX:-BytecodeVerificationRemote',
  ...['sun.awt', 'sun.awt.X11'].map((name) => `--add-opens=java.desktop/${name}=ALL-UNNAMED`),
];

const runs = new WeakMap<WindowProgram, number>();

/** One run of a program beside the driver. */
export class Connection {
  time: Time = { at: 0, stalled: 0, delayed: 0 };
  /** The seconds for which the program was driven and waited for. Skipped pauses and lifecheck's own work are left out. */
  spent = 0;
  /** The first exception that the program threw since this was last cleared. It may have carried on all the same. */
  crash: Failure | undefined;
  /** Whether the program waits for somebody to type at its console. */
  isReading = false;
  /** Set once the program has ended. */
  outcome: Outcome | undefined;
  /** Why it answers no more. A window is never started again unasked. */
  private end: Stuck | undefined;

  private constructor(
    private readonly driver: Driver,
    private readonly job: Job,
    private readonly build: Build,
  ) {}

  /** The driver answers once before any of the program's code runs, so a broken display is never a student's crash. */
  static async open(program: WindowProgram, args: readonly string[]): Promise<Connection> {
    const job = await onOwnDisplay(await driverJob(program, args));
    const driver = new Driver(program.context.sandbox, { job: async () => job });
    await driver.ready(job.limits);
    const { answer, ended } = await driver.ask({ do: 'calm' }, answerSchema, { cpuSeconds: 60, wallSeconds: 60 });
    if (answer) return new Connection(driver, job, program.build);
    throw new SetupError(
      `Java could not open a window on Xvfb.\n${excerptOf(ended?.stderr ?? '', job.workspace)}`,
      'Install a full JDK, not a headless one, and then run: lifecheck doctor',
    );
  }

  /** The program's own time: what a busy machine took from it is left out. */
  get seconds(): number {
    return (this.time.at - this.time.stalled) / 1000;
  }

  async ask(request: DriverRequest): Promise<unknown> {
    if (this.end) throw this.end;
    const { answer, ended } = await this.driver.ask(request, answerSchema);
    if (!answer) {
      this.outcome = ended;
      this.end = new Stuck(ended ? this.failureOf(ended) : GARBLED);
      throw this.end;
    }
    const { value, fault, trace, reading, asked, skipped, time } = answer;
    this.time = time;
    this.spent += Math.max(0, secondsBetween(asked, time) - skipped / 1000);
    this.isReading = reading;
    if (trace) this.crash ??= crashIn(trace, this.build);
    if (fault) throw this.crash ? new Stuck(this.crash) : lost(`The window could not be driven: ${fault}`);
    return value;
  }

  /** An exception that the program caught and printed before it had a window. */
  async caught(): Promise<Failure | undefined> {
    return crashIn(String(await this.ask({ do: 'caught' })), this.build);
  }

  close(): Promise<void> {
    return this.driver.close();
  }

  private failureOf(outcome: Outcome): Failure {
    const { limits, workspace } = this.job;
    const crash = outcome.exceeded ? undefined : (this.crash ?? crashIn(outcome.stderr, this.build));
    const early: Failure = { reason: 'crashed', message: 'The program ended by itself, before anybody closed it.' };
    return crash ?? failureOf(outcome, limits, workspace) ?? early;
  }
}

/** A program that is started afresh must not show the same worlds again. */
function nextSeed(program: WindowProgram): string {
  const run = (runs.get(program) ?? 0) + 1;
  runs.set(program, run);
  return `0x${hashOf([program.context.handedIn.hash, String(run)]).slice(0, 15)}`;
}

async function driverJob(program: WindowProgram, args: readonly string[]): Promise<Job> {
  const { context, build, mainClass, workspace } = program;
  const classes = new Map([...build.classes].map(([name, bytes]) => [name, repeatable(bytes)]));
  const { windowSeconds, memoryMegabytes, processes, fileMegabytes } = context.part.settings.limits;
  const limits: Limits = {
    cpuSeconds: windowSeconds,
    wallSeconds: windowSeconds,
    memoryMegabytes: memoryMegabytes + OWN_MEGABYTES,
    processes: processes + OWN_THREADS,
    fileMegabytes: fileMegabytes + SCREEN_MEGABYTES,
    outputBytes: 64 * MEGABYTE,
  };
  const java = javaCommand(build.java, {
    main: 'lifecheck.window.Main',
    args: [mainClass, ...args],
    driver: await prepareDriver(build.java, 'window'),
    classPath: [
      ...(await writeClasses({ ...build, classes }, workspace, '.classes')),
      ...(await resourceFolders(build.sources, context.handedIn, workspace)),
    ],
    options: [...javaOptions, `-Dlifecheck.seed=${nextSeed(program)}`, ...(build.usesJavaFx ? javaFxOptions : [])],
    limits: { memoryMegabytes },
    workspace,
  });
  const preload = await fastClock(context.sandbox, 'steered');
  return { ...java, workspace, limits, ...(preload && { preload }) };
}
