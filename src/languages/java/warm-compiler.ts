import { availableParallelism } from 'node:os';
import type { Conversation, Limits, Reply, Sandbox, Workspace } from '../../sandbox/sandbox.ts';
import { javaCommand } from './command.ts';
import { prepareDriver } from './helpers.ts';
import type { Java } from './jdk.ts';

/** A compiler is slow until it has warmed up, and a warm one keeps about this many graders busy. */
const CORES_FOR_EACH = 4;

/** One compilation makes about 25 MB of garbage. With room for it, the collector copies next to nothing. */
const ROOMY_HEAP = ['-Xms96m', '-Xmn64m'];

const pools = new WeakMap<Sandbox, Map<Java, WarmCompiler[]>>();

/** Puts a request to a compiler that stays alive, idle, for the next submission. */
export function askCompiler(sandbox: Sandbox, java: Java, request: string, limits: Limits): Promise<Reply> {
  const byJava = pools.get(sandbox) ?? new Map<Java, WarmCompiler[]>();
  const length = Math.ceil(availableParallelism() / CORES_FOR_EACH);
  const pool = byJava.get(java) ?? Array.from({ length }, () => new WarmCompiler(sandbox, java));
  pools.set(sandbox, byJava.set(java, pool));
  return pool.reduce((best, other) => (other.waiting < best.waiting ? other : best)).ask(request, limits);
}

class WarmCompiler {
  waiting = 0;
  private readonly sandbox: Sandbox;
  private readonly java: Java;
  private turn: Promise<unknown> = Promise.resolve();
  private running: { conversation: Conversation; workspace: Workspace } | undefined;

  constructor(sandbox: Sandbox, java: Java) {
    this.sandbox = sandbox;
    this.java = java;
  }

  ask(request: string, limits: Limits): Promise<Reply> {
    this.waiting++;
    const reply = this.turn.then(() => this.askInTurn(request, limits)).finally(() => this.waiting--);
    this.turn = reply.catch(() => undefined);
    return reply;
  }

  private async askInTurn(request: string, limits: Limits): Promise<Reply> {
    const wasUsed = this.running !== undefined;
    this.running ??= await this.start(limits);
    const { conversation, workspace } = this.running;
    const reply = await conversation.ask(request, limits);
    if (reply.answer !== undefined) return reply;
    this.running = undefined;
    await conversation.close();
    await workspace.remove();
    // Earlier work may be what killed it, so only the end of a new compiler is held against a submission.
    return wasUsed ? this.askInTurn(request, limits) : reply;
  }

  private async start(limits: Limits): Promise<{ conversation: Conversation; workspace: Workspace }> {
    const driver = await prepareDriver(this.java, 'compiler');
    const workspace = await this.sandbox.createWorkspace();
    const args = this.java.javafx?.jars ?? [];
    const main = 'lifecheck.compiler.Main';
    const launch = javaCommand(this.java, { main, args, driver, limits, workspace, options: ROOMY_HEAP });
    return { conversation: await this.sandbox.converse({ ...launch, workspace, limits }), workspace };
  }
}
