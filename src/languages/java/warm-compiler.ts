import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import type { Job, Limits, Sandbox, Workspace } from '../../sandbox/sandbox.ts';
import { remembered } from '../../support/remembered.ts';
import type { Exchange } from '../driver.ts';
import { Driver } from '../driver.ts';
import { javaCommand } from './command.ts';
import { prepareDriver } from './helpers.ts';
import { JARS_FOLDER, type JarFile, writeJars } from './jars.ts';
import type { Java } from './jdk.ts';

const compiledSchema = z.object({
  compiled: z.boolean(),
  /** The line and the offset are -1 for an error that has no place. The code is javac's name for the error. */
  errors: z.array(
    z.object({ path: z.string(), line: z.int(), offset: z.int(), code: z.string(), message: z.string() }),
  ),
  classes: z.record(z.string(), z.string()),
});

type Compiled = Exchange<z.infer<typeof compiledSchema>>;
export type CompileError = z.infer<typeof compiledSchema>['errors'][number];

/** A compiler is slow until it has warmed up, and a warm one keeps about this many graders busy. */
const CORES_FOR_EACH = 4;

/** One compilation makes about 25 MB of garbage. With room for it, the collector copies next to nothing. */
const ROOMY_HEAP = ['-Xms96m', '-Xmn64m'];

const pools = new WeakMap<Sandbox, Map<Java, WarmCompiler[]>>();

/** Puts a request to a compiler that stays alive, idle, for the next submission. */
export function askCompiler(
  sandbox: Sandbox,
  java: Java,
  request: object,
  jars: readonly JarFile[],
  limits: Limits,
): Promise<Compiled> {
  const byJava = remembered(pools, sandbox, () => new Map());
  const length = Math.ceil(availableParallelism() / CORES_FOR_EACH);
  const pool = remembered(byJava, java, () => Array.from({ length }, () => new WarmCompiler(sandbox, java)));
  return pool.reduce((best, other) => (other.waiting < best.waiting ? other : best)).ask(request, jars, limits);
}

class WarmCompiler {
  waiting = 0;
  private readonly driver: Driver;
  private turn: Promise<unknown> = Promise.resolve();
  private workspace: Workspace | undefined;
  private held: { key: string; paths: string[] } = { key: '', paths: [] };

  constructor(sandbox: Sandbox, java: Java) {
    const job = async (limits: Limits): Promise<Job> => {
      this.workspace ??= await sandbox.createWorkspace();
      const { workspace } = this;
      const launch = { main: 'lifecheck.compiler.Main', args: java.javafx?.jars ?? [], options: ROOMY_HEAP };
      const driver = await prepareDriver(java, 'compiler');
      return { ...javaCommand(java, { ...launch, driver, limits, workspace }), workspace, limits };
    };
    this.driver = new Driver(sandbox, { job });
  }

  ask(request: object, jars: readonly JarFile[], limits: Limits): Promise<Compiled> {
    this.waiting++;
    const reply = this.turn.then(() => this.askInTurn(request, jars, limits)).finally(() => this.waiting--);
    this.turn = reply.catch(() => undefined);
    return reply;
  }

  private async askInTurn(request: object, jars: readonly JarFile[], limits: Limits): Promise<Compiled> {
    const wasUsed = this.driver.isRunning;
    await this.driver.ready(limits);
    const exchange = await this.driver.ask({ ...request, jars: await this.hold(jars) }, compiledSchema, limits);
    // Earlier work may be what killed it, so only the end of a new compiler is held against a submission.
    return !exchange.answer && wasUsed ? this.askInTurn(request, jars, limits) : exchange;
  }

  /** It keeps one set of jars at a time, so that none of a student's is there for the next. Gives their paths. */
  private async hold(jars: readonly JarFile[]): Promise<string[]> {
    const { workspace } = this;
    const key = jars.map(({ file }) => file).join();
    if (workspace && key !== this.held.key) {
      await rm(join(workspace.folder, JARS_FOLDER), { recursive: true, force: true });
      this.held = { key, paths: await writeJars(jars, workspace) };
    }
    return this.held.paths;
  }
}
