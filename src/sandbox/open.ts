import { share } from '../host/cleanup.ts';
import { SANDBOX_LEVELS, type SandboxLevel } from '../result/kinds.ts';
import { describeError, LifecheckError, SetupError } from '../support/errors.ts';
import { listed } from '../support/words.ts';
import { startConversation } from './job/conversation.ts';
import { runJob } from './job/run.ts';
import { appArmorAdvice } from './levels/apparmor.ts';
import { bubblewrapLevel } from './levels/bubblewrap.ts';
import type { Level } from './levels/level.ts';
import { noLevel } from './levels/none.ts';
import { userLevel } from './levels/user.ts';
import type { Conversation, Limits, Sandbox, Workspace } from './sandbox.ts';
import { withWorkspace } from './workspace/borrow.ts';
import { JobWorkspace } from './workspace/workspace.ts';

export interface SandboxOptions {
  /** By default LIFECHECK_SANDBOX, and then the best that works here. */
  readonly level?: SandboxLevel | undefined;
  /** Folders and files that no job may read, such as the course and the report folder. */
  readonly secrets?: readonly string[] | undefined;
}

/** Enough for a job of lifecheck's own that only shows that something starts. */
export const TOOL_LIMITS: Limits = {
  cpuSeconds: 10,
  wallSeconds: 30,
  memoryMegabytes: 1024,
  processes: 256,
  fileMegabytes: 16,
  outputBytes: 65_536,
};

const levels: Readonly<Record<SandboxLevel, (secrets: readonly string[]) => Level>> = {
  bubblewrap: bubblewrapLevel,
  user: userLevel,
  none: noLevel,
};

/** A level that was asked for and does not work is a SetupError. It is never replaced by a weaker one. */
export async function openSandbox({ level = levelAskedFor(), secrets = [] }: SandboxOptions = {}): Promise<Sandbox> {
  if (level) return openLevel(level, secrets);
  for (const candidate of ['bubblewrap', 'user'] as const) {
    try {
      return await openLevel(candidate, secrets);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
    }
  }
  return openLevel('none', secrets);
}

/** The cause, and how to mend it. */
export function whyNoBubblewrap(): Promise<string> {
  return openSandbox({ level: 'bubblewrap' }).then(
    (sandbox) => sandbox.close().then(() => 'bubblewrap works here. To use it, run: unset LIFECHECK_SANDBOX'),
    describeError,
  );
}

async function openLevel(name: SandboxLevel, secrets: readonly string[]): Promise<Sandbox> {
  const level = levels[name](secrets);
  const drivers = new Map<Conversation, Workspace>();
  let jobs = 0;
  const sandbox: Sandbox = {
    level: name,
    createWorkspace: async () => new JobWorkspace(level),
    run(job) {
      jobs++;
      return runJob(level, job).finally(() => jobs--);
    },
    async converse(job) {
      const conversation = await startConversation(level, job);
      drivers.set(conversation, job.workspace);
      return { ...conversation, close: () => conversation.close().finally(() => drivers.delete(conversation)) };
    },
    async close() {
      for (const [conversation, workspace] of drivers) await conversation.close().then(() => workspace.remove());
      drivers.clear();
      // A job that a deadline cut short is still running, so the secrets stay closed until the exit has ended it.
      if (jobs === 0) leave();
    },
  };
  if (name !== 'none') await requireWorking(sandbox);
  const leave = share();
  return sandbox;
}

/** Only a request tells: containers and security modules refuse namespaces and changes of user in many ways. */
async function requireWorking(sandbox: Sandbox): Promise<void> {
  try {
    const { exitCode, stderr } = await withWorkspace(sandbox, (workspace) =>
      sandbox.run({ command: ['true'], workspace, limits: TOOL_LIMITS }),
    );
    if (exitCode !== 0) throw new Error(stderr.trim());
  } catch (error) {
    const fix = sandbox.level === 'bubblewrap' ? appArmorAdvice() : undefined;
    throw new SetupError(`The sandbox level ${sandbox.level} does not work here. ${describeError(error)}`, fix);
  }
}

function levelAskedFor(): SandboxLevel | undefined {
  const asked = process.env.LIFECHECK_SANDBOX;
  const level = SANDBOX_LEVELS.find((name) => name === asked);
  if (!asked || level) return level;
  throw new LifecheckError(
    `LIFECHECK_SANDBOX is "${asked}", which is not a sandbox level.`,
    `Set it to ${listed(SANDBOX_LEVELS, 'or')}, or unset it.`,
  );
}
