import { utimesSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Failure } from '../result/verdict.ts';
import { buildLimits } from '../submission/limits.ts';
import { excerptOf, failureOf, overLimit } from '../submission/outcome.ts';
import { clipped } from '../support/words.ts';
import type { Launch, RunContext } from './program.ts';

const firstError = /^[^:\n]+:\d+:(?:\d+:)? (?:fatal )?error: .*|\bundefined reference to .*/m;

/** Runs a compiler, or the assignment's build command, in the sandbox. */
export async function build(
  context: RunContext,
  launch: Launch & { cwd?: string },
  onErrors?: (printed: string) => void,
): Promise<Failure | undefined> {
  const { sandbox, workspace, part } = context;
  const limits = buildLimits(part);
  const job = { ...launch, readable: readableBy(launch, context), workspace, limits };
  const outcome = await sandbox.run((await context.memory?.watched(job)) ?? job);
  const { exceeded, stdout, stderr } = outcome;
  const failure = failureOf(outcome, limits, workspace);
  if (!failure || failure.reason === 'setup') return failure;
  for (const [, file = '', line] of context.trial ? stderr.matchAll(/^([^:\n]+):(\d+):(?:\d+:)? error\b/gm) : [])
    context.trial?.refused.push({ file, line: Number(line) });
  onErrors?.(stderr);
  const detail = excerptOf(stderr || stdout, workspace);
  const complaint = firstError.exec(detail)?.[0].replace(/\.$/, '');
  const message = exceeded
    ? `The build was stopped. It ${overLimit(exceeded, limits).did}.`
    : `The program does not build${complaint ? `: ${clipped(complaint, 200)}` : ''}.`;
  return { reason: 'build-failed', message, ...(exceeded && { cause: exceeded }), detail };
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
