import { utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findProgram, installAdvice, type Packages } from '../host/programs.ts';
import type { Failure } from '../result/verdict.ts';
import { TOOL_LIMITS } from '../sandbox/open.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { buildLimits } from '../submission/limits.ts';
import { excerptOf, failureOf } from '../submission/outcome.ts';
import { SetupError } from '../support/errors.ts';
import { clipped } from '../support/words.ts';
import { lackBehind } from './lacking.ts';
import type { Launch, RunContext } from './program.ts';

export const DOES_NOT_BUILD = 'The program does not build.';

const versions = new WeakMap<Sandbox, Map<string, string>>();

/** Runs a compiler, or the assignment's build command, in the sandbox. */
export async function build(context: RunContext, launch: Launch & { cwd?: string }): Promise<Failure | undefined> {
  const { sandbox, workspace, part } = context;
  const limits = buildLimits(part);
  const outcome = await sandbox.run({ ...launch, readable: readableBy(launch, context), workspace, limits });
  const failure = failureOf(outcome, limits, workspace);
  if (!failure) return undefined;
  const message = outcome.exceeded
    ? `The build was stopped. ${failure.message.replace(/^The program/, 'It').replace(/ Look for .*/, '')}`
    : DOES_NOT_BUILD;
  const detail = excerptOf(outcome.stderr || outcome.stdout, workspace);
  return lackBehind({ ...failure, detail }) ?? { reason: 'build-failed', message, detail };
}

/** All the copies are equally new, so `make` would keep a program that was built from older sources, or on a Mac. */
export function ageBuiltFiles({ handedIn, workspace }: RunContext): void {
  const longAgo = new Date(2000, 0);
  for (const file of handedIn.files.filter((path) => /(^|\/)[^./]+$|\.(o|a|out|exe|class|jar)$/.test(path))) {
    utimesSync(join(workspace.folder, file), longAgo, longAgo);
  }
}

export function readableBy({ readable = [] }: Launch, { part }: RunContext): string[] {
  return [...readable, ...part.settings.program.readable.map((path) => resolve(part.fixturesFolder, path))];
}

/** The first of these programs that this machine has. */
export function requireTool(title: string, names: readonly string[], packages: Packages): string {
  const name = names.find((candidate) => findProgram(candidate));
  if (name) return name;
  throw new SetupError(`This submission needs ${title}, and ${names[0]} was not found.`, installAdvice(packages));
}

/** Asking also proves that the tool works inside the sandbox, before a student can be blamed for one that does not. */
export async function versionOf(tool: string, sandbox: Sandbox): Promise<string> {
  const known = versions.get(sandbox) ?? new Map<string, string>();
  versions.set(sandbox, known);
  const version = known.get(tool) ?? (await askVersion(tool, sandbox));
  known.set(tool, version);
  return version;
}

async function askVersion(tool: string, sandbox: Sandbox): Promise<string> {
  // A workspace of its own, where no file of a student's can upset the tool.
  const workspace = await sandbox.createWorkspace();
  const { exitCode, stdout, stderr } = await sandbox
    .run({ command: [tool, '--version'], workspace, limits: TOOL_LIMITS })
    .finally(() => workspace.remove());
  if (exitCode === 0) return /\d+(\.\d+)+(?=\s|$)/.exec(stdout + stderr)?.[0] ?? 'unknown';
  throw new SetupError(
    `${tool} does not start in the sandbox (${sandbox.level}): ${clipped(stderr.trim(), 500)}`,
    `Check that this works: ${tool} --version`,
  );
}
