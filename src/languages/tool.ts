import type { Part } from '../assignment/assignment.ts';
import { findProgram, installAdvice, type Packages } from '../host/programs.ts';
import { TOOL_LIMITS } from '../sandbox/open.ts';
import type { Outcome, Sandbox } from '../sandbox/sandbox.ts';
import { withWorkspace } from '../sandbox/workspace/borrow.ts';
import { MissingTool, SetupError } from '../support/errors.ts';
import { remembered } from '../support/remembered.ts';
import { clipped } from '../support/words.ts';

/** Something that submissions are built or run with. */
export interface Tool {
  readonly name: string;
  /** Its packages on Debian and Ubuntu. Of `a|b`, the first that the system offers is taken. */
  readonly apt?: readonly string[] | undefined;
  /** Packages that are only inferred from its name. */
  readonly aptGuess?: readonly string[];
  /** Its packages for npm. */
  readonly npm?: readonly string[];
  /** Its version or its place, found as grading would find it. A lack is a SetupError that says how to mend it. */
  find(part: Part, sandbox: Sandbox): Promise<string>;
}

/** One sort of submission that an assignment takes, and what checking it needs. */
export interface Ability {
  readonly name: string;
  readonly tools: readonly Tool[];
  /** False for one language among several, where the settings do not say which the class writes in. */
  readonly isEssential: boolean;
}

const versions = new WeakMap<Sandbox, Map<string, string>>();

export function essential(name: string, tools: readonly Tool[] = []): Ability {
  return { name, tools, isEssential: true };
}

/** A program that the assignment's own commands start. */
export function onPath(name: string, apt?: readonly string[]): Tool {
  return {
    name,
    apt,
    aptGuess: apt || /^sh$|\//.test(name) ? [] : [name],
    async find() {
      const path = findProgram(name);
      if (path) return path;
      throw new MissingTool(name, "The assignment's commands start it. Install it, and put it on the PATH.");
    },
  };
}

/** The first of these programs that this machine has. */
export function requireTool(title: string, names: readonly string[], packages: Packages): string {
  const name = names.find((candidate) => findProgram(candidate));
  if (name) return name;
  throw new MissingTool(`This submission needs ${title}, and ${names[0]} was not found.`, installAdvice(packages));
}

/** Asking also proves that the tool works inside the sandbox, before a student can be blamed for one that does not. */
export async function versionOf(tool: string, sandbox: Sandbox): Promise<string> {
  const known = remembered(versions, sandbox, () => new Map());
  const version = known.get(tool) ?? (await askVersion(tool, sandbox));
  known.set(tool, version);
  return version;
}

/** In a workspace of its own, where no file of a student's can upset it. */
export function runTool(command: readonly string[], sandbox: Sandbox): Promise<Outcome> {
  return withWorkspace(sandbox, (workspace) => sandbox.run({ command, workspace, limits: TOOL_LIMITS }));
}

async function askVersion(tool: string, sandbox: Sandbox): Promise<string> {
  const question = /(^|\/)go$/.test(tool) ? 'version' : '--version';
  const { exitCode, stdout, stderr } = await runTool([tool, question], sandbox);
  if (exitCode === 0) return /\d+(\.\d+)+(?=\s|$)/.exec(stdout + stderr)?.[0] ?? 'unknown';
  throw new SetupError(
    `${tool} does not start in the sandbox (${sandbox.level}): ${clipped(stderr.trim(), 500)}`,
    `Check that this works: ${tool} ${question}`,
  );
}
