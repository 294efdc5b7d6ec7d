import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { hashOf } from '../../host/files.ts';
import type { Job, Limits, Sandbox, Workspace } from '../../sandbox/sandbox.ts';
import type { Exchange } from '../driver.ts';
import { Driver } from '../driver.ts';
import { javaCommand } from './command.ts';
import { prepareDriver } from './helpers.ts';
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

type Request = object & { readonly jars: readonly string[] };

const pools = new WeakMap<Sandbox, Map<Java, WarmCompiler[]>>();

/** Puts a request to a compiler that stays alive, idle, for the next submission. */
export function askCompiler(sandbox: Sandbox, java: Java, request: Request, limits: Limits): Promise<Compiled> {
  const byJava = pools.get(sandbox) ?? new Map<Java, WarmCompiler[]>();
  const length = Math.ceil(availableParallelism() / CORES_FOR_EACH);
  const pool = byJava.get(java) ?? Array.from({ length }, () => new WarmCompiler(sandbox, java));
  pools.set(sandbox, byJava.set(java, pool));
  return pool.reduce((best, other) => (other.waiting < best.waiting ? other : best)).ask(request, limits);
}

class WarmCompiler {
  waiting = 0;
  private readonly driver: Driver;
  private turn: Promise<unknown> = Promise.resolve();
  private workspace: Workspace | undefined;
  private readonly copied = new Set<string>();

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

  ask(request: Request, limits: Limits): Promise<Compiled> {
    this.waiting++;
    const reply = this.turn.then(() => this.askInTurn(request, limits)).finally(() => this.waiting--);
    this.turn = reply.catch(() => undefined);
    return reply;
  }

  /** A compiler that is already running can read nothing new but its own workspace. */
  private async copiesOf(jars: readonly string[]): Promise<string[]> {
    const copies: string[] = [];
    for (const jar of jars) {
      const bytes = await readFile(jar);
      const name = `${hashOf([bytes])}.jar`;
      if (!this.copied.has(name)) await this.workspace?.write(name, bytes);
      this.copied.add(name);
      copies.push(join(this.workspace?.folder ?? '', name));
    }
    return copies;
  }

  private async askInTurn(request: Request, limits: Limits): Promise<Compiled> {
    const wasUsed = this.driver.isRunning;
    await this.driver.ready(limits);
    const exchange = await this.driver.ask(
      { ...request, jars: await this.copiesOf(request.jars) },
      compiledSchema,
      limits,
    );
    // Earlier work may be what killed it, so only the end of a new compiler is held against a submission.
    return !exchange.answer && wasUsed ? this.askInTurn(request, limits) : exchange;
  }
}
