import * as z from 'zod';
import type { RunRequest } from '../assignment/assignment.ts';
import { MEGABYTE } from '../host/files.ts';
import type { Failure } from '../result/verdict.ts';
import type { Conversation, Limits, Workspace } from '../sandbox/sandbox.ts';
import { caseLimits } from '../submission/limits.ts';
import { failureOf } from '../submission/outcome.ts';
import type { SourceFile } from '../submission/source-files.ts';
import type { Context } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import type { SetupError } from '../support/errors.ts';
import { type Fault, failureFor, faultSchema, isUndefinedName, skippedText } from './faults.ts';
import { outdated } from './lacking.ts';
import type { Answer, Call, Library } from './library.ts';
import type { Loading } from './loading.ts';

/** What sets Python and Node apart. */
export interface Interpreter {
  /** The driver's command, before the arguments that every driver takes. */
  readonly command: readonly string[];
  readonly driverFolder: string;
  readonly environment?: Readonly<Record<string, string>>;
  readonly toolchain: Readonly<Record<string, string>>;
  readonly sources: readonly SourceFile[];
  /** Written over the copy of the submission. */
  readonly files: ReadonlyMap<string, string>;
  /** The error for a package that students were promised, if this is one. */
  promised(name: string): SetupError | undefined;
}

const answerSchema = z.object({
  values: z.array(z.unknown()),
  fault: faultSchema.nullish(),
  skipped: z.array(faultSchema),
  /** The driver can serve no further question. */
  spent: z.boolean().optional(),
});

const WELL_KNOWN = ['numpy', 'scipy', 'pandas', 'matplotlib', 'numba', 'torch', 'lodash', 'ramda', 'mathjs'];

const GARBLED: Failure = { reason: 'needs-person', message: "The code wrote over the answers of lifecheck's driver." };
const ENDED: Failure = { reason: 'crashed', message: 'The code ended the program before it had given its answer.' };

export async function openInterpreted(context: Context, loading: Loading, interpreter: Interpreter): Promise<Library> {
  const workspace = await context.sandbox.createWorkspace();
  await copyInto(context.handedIn, workspace.folder);
  for (const [path, text] of interpreter.files) await workspace.write(path, text);
  return new InterpretedLibrary(context, loading, interpreter, workspace);
}

/** The driver starts with the first question, and again after any that ends it. */
class InterpretedLibrary implements Library {
  readonly path: string;
  readonly toolchain: Readonly<Record<string, string>>;
  skipped: readonly string[] = [];
  private running: Conversation | undefined;
  private unloadable: Failure | undefined;

  constructor(
    private readonly context: Context,
    private readonly loading: Loading,
    private readonly interpreter: Interpreter,
    private readonly workspace: Workspace,
  ) {
    this.path = loading.entry.path;
    this.toolchain = interpreter.toolchain;
  }

  async ask(calls: readonly Call[], request: RunRequest): Promise<Answer> {
    const limits = caseLimits(this.context.part, request);
    if (!this.running && !this.unloadable) this.unloadable = await this.start(limits);
    if (this.unloadable) return { values: [], failure: this.unloadable, seconds: 0 };
    return this.send(calls, limits, 0);
  }

  async close(): Promise<void> {
    await this.stop();
    await this.workspace.remove();
  }

  /** Loading stands in for a build, and has a build's time. */
  private async start(limits: Limits): Promise<Failure | undefined> {
    const { command, driverFolder, environment } = this.interpreter;
    const { entry, adapter, settings } = this.loading;
    const given = [entry.path, adapter?.path ?? '', settings.argument, limits.cpuSeconds, limits.wallSeconds];
    const { buildSeconds } = this.context.part.settings.limits;
    this.running = await this.context.sandbox.converse({
      command: [...command, ...given.map(String)],
      workspace: this.workspace,
      readable: [driverFolder],
      ...(environment && { environment }),
      limits: backstop(limits, buildSeconds),
    });
    return (await this.send([], limits, buildSeconds)).failure;
  }

  private async send(calls: readonly Call[], limits: Limits, extraSeconds: number): Promise<Answer> {
    const reply = await this.running?.ask(JSON.stringify({ calls }), backstop(limits, extraSeconds));
    if (reply?.answer === undefined) {
      await this.stop();
      const failure = reply && failureOf(reply.ended, limits, this.workspace);
      return { values: [], failure: failure ?? ENDED, seconds: reply?.ended.seconds ?? 0 };
    }
    const answer = parsedAnswer(reply.answer);
    if (!answer || answer.spent) await this.stop();
    if (!answer) return { values: [], failure: GARBLED, seconds: reply.seconds };
    const { values, fault, skipped } = answer;
    this.requirePromisedPackages([...skipped, ...(fault ? [fault] : [])]);
    if (calls.length === 0) this.skipped = skipped.map(skippedText);
    const unsettled = fault && this.unsettledPackage(fault, skipped);
    if (unsettled) return { values, failure: unsettled, seconds: reply.seconds };
    return { values, failure: fault ? this.failureFor(fault, limits) : undefined, seconds: reply.seconds };
  }

  private failureFor(fault: Fault, limits: Limits): Failure {
    const failure = failureFor(fault, this.interpreter.sources, limits);
    if (!isUndefinedName(fault)) return outdated(fault.message, failure.detail) ?? failure;
    return { ...failure, detail: [failure.detail, ...this.skipped.slice(0, 3)].join('\n') };
  }

  /** Where the settings list no packages, nobody has said that a well-known one is not allowed. */
  private unsettledPackage(fault: Fault, skipped: readonly Fault[]): Failure | undefined {
    const { require } = this.context.part.settings;
    const causes = isUndefinedName(fault) ? skipped : [fault];
    const name = causes
      .map(({ absentPackage }) => absentPackage ?? '')
      .find((each) => WELL_KNOWN.includes(each) && !require?.forbiddenImports.includes(each));
    if (!name || this.loading.settings.packages.length > 0) return undefined;
    const message = `The code needs ${name}, which is not installed here. The assignment does not say which packages are allowed.`;
    return { reason: 'needs-person', message };
  }

  private requirePromisedPackages(faults: readonly Fault[]): void {
    for (const { absentPackage } of faults) {
      const error = absentPackage ? this.interpreter.promised(absentPackage) : undefined;
      if (error) throw error;
    }
  }

  private async stop(): Promise<void> {
    await this.running?.close();
    this.running = undefined;
  }
}

/** A driver holds the calls to the limit itself. The sandbox's leaves room to load the code again, and to answer. */
function backstop(limits: Limits, extraSeconds: number): Limits {
  return {
    ...limits,
    cpuSeconds: 2 * limits.cpuSeconds + 1 + extraSeconds,
    wallSeconds: limits.wallSeconds + extraSeconds,
    outputBytes: 2 * limits.outputBytes + MEGABYTE,
  };
}

function parsedAnswer(line: string): z.infer<typeof answerSchema> | undefined {
  try {
    return answerSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}
