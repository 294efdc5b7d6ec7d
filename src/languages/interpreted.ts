import { posix } from 'node:path';
import * as z from 'zod';
import type { RunRequest } from '../assignment/assignment.ts';
import { MEGABYTE } from '../host/files.ts';
import type { Failure } from '../result/verdict.ts';
import type { Limits, Workspace } from '../sandbox/sandbox.ts';
import { caseLimits } from '../submission/limits.ts';
import { failureOf } from '../submission/outcome.ts';
import type { SourceFile } from '../submission/sources.ts';
import type { Context } from '../submission/submission.ts';
import { copyInto } from '../submission/unpack/copy.ts';
import type { SetupError } from '../support/errors.ts';
import { withBoardFile } from './board-file.ts';
import { Driver, GARBLED } from './driver.ts';
import { type Fault, failureFor, faultSchema, isUndefinedName, skippedText } from './faults.ts';
import { writeGiven } from './given.ts';
import type { Absences } from './lacking.ts';
import { lackBehind } from './lacking.ts';
import { type Answer, type Call, type Library, type Loading, marksOf } from './library.ts';
import type { Launch } from './program.ts';

/** What sets Python and Node apart. */
export interface Interpreter {
  /** The driver's command, before the arguments that every driver takes. */
  readonly command: readonly string[];
  readonly driverFolder: string;
  readonly absences: Absences;
  readonly environment?: Readonly<Record<string, string>>;
  readonly toolchain: Readonly<Record<string, string>>;
  readonly sources: readonly SourceFile[];
  /** Written over the copy of the submission. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** The error for a package that students were promised, if this is one. */
  promised(name: string): SetupError | undefined;
}

const answerSchema = z.object({
  values: z.array(z.unknown()),
  fault: faultSchema.nullish(),
  skipped: z.array(faultSchema),
});

const ENDED: Failure = { reason: 'crashed', message: 'The code ended the program before it had given its answer.' };

export async function openInterpreted(context: Context, loading: Loading, interpreter: Interpreter): Promise<Library> {
  const workspace = await context.sandbox.createWorkspace();
  await copyInto(context.handedIn, workspace.folder);
  for (const [path, text] of interpreter.files) await workspace.write(path, text);
  await writeGiven(context.part, workspace, ['.', posix.dirname(loading.entry.path)]);
  return new InterpretedLibrary(context, loading, interpreter, workspace);
}

class InterpretedLibrary implements Library {
  readonly path: string;
  readonly toolchain: Readonly<Record<string, string>>;
  skipped: readonly string[] = [];
  undefinedBy: Failure | undefined;
  private readonly driver: Driver;

  constructor(
    private readonly context: Context,
    private readonly loading: Loading,
    private readonly interpreter: Interpreter,
    private readonly workspace: Workspace,
  ) {
    this.path = loading.entry.path;
    this.toolchain = interpreter.toolchain;
    // Loading stands in for a build, and has a build's time.
    const { buildSeconds } = context.part.settings.limits;
    this.driver = new Driver(context.sandbox, {
      job: async (limits) => ({ ...this.launch(limits), workspace, limits: backstop(limits, buildSeconds) }),
      greet: async (_, limits) => (await this.send([], limits, buildSeconds)).failure,
    });
  }

  async ask(calls: readonly Call[], request: RunRequest): Promise<Answer> {
    const limits = caseLimits(this.context.part, request);
    const failure = await this.driver.ready(limits);
    if (failure) return { values: [], failure, seconds: 0 };
    const folders = ['.', posix.dirname(this.path)];
    return this.send(await withBoardFile(calls, request, this.context.part, this.workspace, folders), limits, 0);
  }

  async close(): Promise<void> {
    await this.driver.close();
    await this.workspace.remove();
  }

  private launch(limits: Limits): Launch {
    const { command, driverFolder, environment } = this.interpreter;
    const { entry, adapter, settings } = this.loading;
    const given = [entry.path, adapter?.path ?? '', settings.argument, limits.cpuSeconds, limits.wallSeconds];
    return {
      command: [...command, ...given.map(String)],
      readable: [driverFolder],
      environment: { ...environment, LIFECHECK_MARKS: marksOf(settings) },
    };
  }

  private async send(calls: readonly object[], limits: Limits, extraSeconds: number): Promise<Answer> {
    const { answer, ended, seconds } = await this.driver.ask(
      { calls, edit: this.context.trial?.edit },
      answerSchema,
      backstop(limits, extraSeconds),
    );
    if (!answer)
      return { values: [], failure: ended ? (failureOf(ended, limits, this.workspace) ?? ENDED) : GARBLED, seconds };
    const { values, fault, skipped } = answer;
    this.requirePromisedPackages([...skipped, ...(fault ? [fault] : [])]);
    const explained = (each: Fault): Failure => ({
      ...this.failureFor(each, limits),
      ...this.lackBehind(each, skipped),
    });
    if (calls.length === 0) {
      this.skipped = skipped.map(skippedText);
      this.undefinedBy = skipped.filter(isUndefinedName).slice(0, 1).map(explained)[0];
    }
    return fault ? { values, failure: explained(fault), seconds } : { values, seconds };
  }

  private failureFor(fault: Fault, limits: Limits): Failure {
    const failure = failureFor(fault, this.interpreter.sources, limits);
    if (!isUndefinedName(fault)) return failure;
    return { ...failure, detail: [failure.detail, ...this.skipped.slice(0, 3)].join('\n') };
  }

  /** Where the settings list the packages, any other is the student's to do without. */
  private lackBehind(fault: Fault, skipped: readonly Fault[]): Failure | undefined {
    const { packages } = this.loading.settings;
    const causes = (isUndefinedName(fault) ? [fault, ...skipped] : [fault]).filter(
      ({ absentPackage }) => !absentPackage || packages.length === 0,
    );
    const printed = causes.map(({ message }) => message).join('\n');
    const reported = causes.map(({ absentPackage }) => absentPackage ?? undefined);
    return lackBehind(printed, [this.interpreter.absences], this.context, reported);
  }

  private requirePromisedPackages(faults: readonly Fault[]): void {
    for (const { absentPackage } of faults) {
      const error = absentPackage ? this.interpreter.promised(absentPackage) : undefined;
      if (error) throw error;
    }
  }
}

/** A driver holds the calls to the limit itself. The sandbox's leaves room to load the code again, and to answer. */
export function backstop(limits: Limits, extraSeconds: number): Limits {
  return {
    ...limits,
    cpuSeconds: 2 * limits.cpuSeconds + 1 + extraSeconds,
    wallSeconds: limits.wallSeconds + extraSeconds,
    outputBytes: 2 * limits.outputBytes + MEGABYTE,
  };
}
