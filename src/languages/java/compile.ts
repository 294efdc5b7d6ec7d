import { join } from 'node:path';
import { MEGABYTE } from '../../host/files.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Outcome, Workspace } from '../../sandbox/sandbox.ts';
import { buildLimits } from '../../submission/limits.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { clipped } from '../../support/words.ts';
import { buildFailure } from './compile-errors.ts';
import { requireJavaFx } from './javafx.ts';
import { findJava, type Java } from './jdk.ts';
import { sourcesNeededBy, usesJavaFx } from './needed.ts';
import { withoutStrayImports } from './other-versions.ts';
import type { JavaSource } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';
import { askCompiler } from './warm-compiler.ts';

export interface Build {
  readonly java: Java;
  readonly toolchain: Readonly<Record<string, string>>;
  readonly usesJavaFx: boolean;
  /** The files that were given to the compiler. */
  readonly sources: readonly JavaSource[];
  /** By binary name. Empty when the build failed. */
  readonly classes: ReadonlyMap<string, Uint8Array>;
  readonly failure?: Failure | undefined;
  readonly errors?: readonly CompileError[];
}

/** Compiles the entries, and those of the other sources that they need. */
export async function compileJava(
  { part, sandbox }: Pick<Context, 'part' | 'sandbox'>,
  entries: readonly JavaSource[],
  available: readonly JavaSource[],
): Promise<Build> {
  const java = await findJava(part);
  const sources = sourcesNeededBy(entries, available);
  const javafx = usesJavaFx(sources) ? requireJavaFx(java) : undefined;
  const toolchain = { java: java.version, ...(javafx && { javafx: javafx.version }) };
  const build = { java, toolchain, usesJavaFx: javafx !== undefined, sources, classes: new Map<string, Uint8Array>() };
  if (sources.length === 0) return build;
  const request = { sources: Object.fromEntries(sources.map(({ path, text }) => [path, text])) };
  const limits = { ...buildLimits(part), outputBytes: 64 * MEGABYTE };
  const reply = await askCompiler(sandbox, java, request, limits);
  if (reply.answer === undefined) return { ...build, failure: compilerEnded(reply.ended, limits.cpuSeconds) };
  const { compiled, errors, classes } = reply.answer;
  if (!compiled) {
    const mended = sources.map((source) => withoutStrayImports(source, errors));
    if (mended.every((source) => sources.includes(source)))
      return { ...build, errors, failure: buildFailure(errors, sources) };
    return { ...(await compileJava({ part, sandbox }, mended, [])), sources };
  }
  return {
    ...build,
    classes: new Map(Object.entries(classes).map(([name, bytes]) => [name, Buffer.from(bytes, 'base64')])),
  };
}

/** Writes the class files for a JVM that loads them from disk, and gives the folder to put on its class path. */
export async function writeClasses({ classes }: Build, workspace: Workspace, folder = 'classes'): Promise<string> {
  for (const [name, bytes] of classes) await workspace.write(`${folder}/${name.replaceAll('.', '/')}.class`, bytes);
  return join(workspace.folder, folder);
}

function compilerEnded(ended: Outcome | undefined, seconds: number): Failure {
  const { exceeded, stdout = '', stderr = '' } = ended ?? {};
  if (exceeded === 'cpuSeconds' || exceeded === 'wallSeconds') {
    return { reason: 'build-failed', message: `Compiling took longer than the limit of ${seconds} s.` };
  }
  if (exceeded || /OutOfMemoryError|StackOverflowError/.test(stderr)) {
    return { reason: 'needs-person', message: 'The sources are too large for the compiler.' };
  }
  throw new SetupError(`The Java compiler did not run.\n${clipped((stderr + stdout).trim(), 2000)}`);
}
