import { join } from 'node:path';
import { MEGABYTE } from '../../host/files.ts';
import type { Failure } from '../../result/verdict.ts';
import type { Outcome, Workspace } from '../../sandbox/sandbox.ts';
import { buildLimits } from '../../submission/limits.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { clipped } from '../../support/words.ts';
import { type BuildError, buildFailure } from './compile-errors.ts';
import { type Jar, jarsFor, readJar, writeJars } from './jars.ts';
import { requireJavaFx } from './javafx.ts';
import { findJava, type Java, newestJava } from './jdk.ts';
import { libraryFor, unreadJarFor } from './libraries.ts';
import { importsJavaFxModule, sourcesNeededBy, usesJavaFx } from './needed.ts';
import { newerJavaFor, refusedMain } from './newer-java.ts';
import { compiledName, type JavaSource } from './scan.ts';
import { hasLostStar, withoutStrayImports } from './stray-imports.ts';
import { askCompiler } from './warm-compiler.ts';

export interface Build {
  readonly java: Java;
  readonly toolchain: Readonly<Record<string, string>>;
  readonly usesJavaFx: boolean;
  /** The files that were given to the compiler. */
  readonly sources: readonly JavaSource[];
  /** By binary name. Empty when the build failed. */
  readonly classes: ReadonlyMap<string, Uint8Array>;
  /** They follow the classes on the class path. */
  readonly jars: readonly Jar[];
  readonly failure?: Failure | undefined;
  readonly errors?: readonly BuildError[];
}

interface Building extends Pick<Context, 'part' | 'sandbox' | 'handedIn' | 'trial'> {
  /** The full paths of further libraries for the class path. */
  readonly jars?: readonly string[];
}

/**
 * Compiles the entries, and those of the other sources that they need. What the usual JDK refuses goes to the newest.
 * `mainClass` is the class that is going to be started, if any.
 */
export async function compileJava(
  context: Building,
  entries: readonly JavaSource[],
  available: readonly JavaSource[],
  mainClass?: string,
): Promise<Build> {
  const sources = sourcesNeededBy(entries, available);
  const usual = await findJava(context.part);
  const first = await compileWith(usual, context, sources, mainClass);
  if (!first.errors) return first;
  // Edits that are only being tried are often refused, and that is no reason to start another compiler.
  if (context.trial && !first.errors.some(({ lack }) => lack)) return refusedIn(first, context);
  const newest = await newestJava(context.part);
  if (newest === usual || (first.usesJavaFx && !newest.javafx)) return first;
  const second = await compileWith(newest, context, sources, mainClass);
  // A slip is told in the words of the usual JDK, unless that one also refused something that was right.
  const isSlip = ({ lack, path }: BuildError): boolean =>
    !lack && !!second.errors?.some((error) => !error.lack && error.path === path);
  return refusedIn(first.errors.every(isSlip) ? first : second, context);
}

function refusedIn(build: Build, { trial }: Building): Build {
  for (const { path, line } of build.errors ?? []) trial?.refused.push({ file: path, line });
  return build;
}

export async function compileWith(
  java: Java,
  context: Building,
  sources: readonly JavaSource[],
  mainClass?: string,
): Promise<Build> {
  const javafx = usesJavaFx(sources) ? requireJavaFx(java) : undefined;
  const toolchain = { java: java.version, ...(javafx && { javafx: javafx.version }) };
  const jars = await jarsFor(sources, context);
  const build = {
    java,
    toolchain,
    usesJavaFx: javafx !== undefined,
    sources,
    jars,
    classes: new Map<string, Uint8Array>(),
  };
  if (sources.length === 0) return build;
  const request = {
    sources: sources.map((source) => ({ path: source.path, text: source.text, name: compiledName(source) })),
    asModules: importsJavaFxModule(sources),
  };
  const limits = { ...buildLimits(context.part), outputBytes: 64 * MEGABYTE };
  const classPath = [...(await Promise.all((context.jars ?? []).map(readJar))), ...jars];
  const { answer, ended } = await askCompiler(context.sandbox, java, request, classPath, limits);
  if (answer === undefined) return { ...build, failure: compilerEnded(ended, limits.cpuSeconds) };
  const refusals = answer.compiled ? refusedMain(java, sources, mainClass) : answer.errors;
  if (answer.compiled && refusals.length === 0) {
    const classes = Object.entries(answer.classes).map(
      ([name, bytes]) => [name, Buffer.from(bytes, 'base64')] as const,
    );
    return { ...build, classes: new Map(classes) };
  }
  const mended = await Promise.all(sources.map((source) => withoutStrayImports(source, refusals)));
  if (mended.some((source) => !sources.includes(source))) {
    const again = await compileWith(java, context, mended, mainClass);
    // An import with a star was no stray if a name is unknown without it.
    const wasNeeded = again.errors?.some(({ code }) => code.includes('cant.resolve')) && hasLostStar(sources, mended);
    if (!wasNeeded) return { ...again, sources };
  }
  const errors = refusals.map((error) => ({
    ...error,
    lack:
      newerJavaFor(error, sources, java) ??
      unreadJarFor(error, jars, java) ??
      libraryFor(error, sources, jars, context.handedIn),
  }));
  return { ...build, errors, failure: buildFailure(errors, sources) };
}

/** Writes the class files for a JVM that loads them from disk. Gives its class path: their folder, and then the jars. */
export async function writeClasses(
  { classes, jars }: Build,
  workspace: Workspace,
  folder = 'classes',
): Promise<[string, ...string[]]> {
  for (const [name, bytes] of classes) await workspace.write(`${folder}/${name.replaceAll('.', '/')}.class`, bytes);
  return [join(workspace.folder, folder), ...(await writeJars(jars, workspace))];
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
