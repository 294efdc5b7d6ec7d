import { delimiter, posix } from 'node:path';
import type { Failure } from '../../result/verdict.ts';
import type { Context } from '../../submission/submission.ts';
import { NO_DISPLAY } from '../lacking.ts';
import type { RunContext } from '../program.ts';
import { compileWith } from './compile.ts';
import { buildFailure } from './compile-errors.ts';
import { wantsDisplay } from './display.ts';
import { jarsFor, writeJars } from './jars.ts';
import { findJava } from './jdk.ts';
import { sourcesNeededBy } from './needed.ts';
import { javaSources } from './sources.ts';

/** What javac and the `java` launcher say when they refuse a program. */
const refusal = /\.java:\d+: error:|Main method (not found|is not static)|'main' method is not|can't find main\(/;

/** What lets `javac` and `java` find the jars, where a user's command names no class path of its own. */
export async function classPathFor(context: RunContext): Promise<Record<string, string>> {
  const sources = await javaSources(context);
  const jars = sources.length > 0 ? await writeJars(await jarsFor(sources, context), context.workspace) : [];
  return jars.length > 0 ? { CLASSPATH: ['.', ...jars].join(delimiter) } : {};
}

/**
 * A user's command starts Java itself, and its output has none of javac's codes. So code that it refused is compiled
 * once more, to see whether this machine is to blame.
 */
export async function javaLackBehind(printed: string, context: Context): Promise<Failure | undefined> {
  if (wantsDisplay.test(printed)) return NO_DISPLAY;
  if (printed.includes('java.lang.UnsupportedClassVersionError'))
    return { reason: 'needs-person', message: 'The program was compiled for a newer Java than the command starts.' };
  if (!refusal.test(printed)) return undefined;
  const sources = await javaSources(context);
  const blamed = sources.filter(({ path }) => printed.includes(`${posix.basename(path)}:`));
  const entries = blamed.length > 0 ? blamed : sources.filter(({ types }) => types.some((type) => type.hasOnlyNewMain));
  const main = entries.flatMap(({ types }) => types).find((type) => blamed.length === 0 && type.hasOnlyNewMain);
  const java = await findJava(context.part);
  const { errors = [] } = await compileWith(java, context, sourcesNeededBy(entries, sources), main?.qualifiedName);
  // The command may bring a library that lifecheck's compiler lacks, so only an error that both gave counts.
  const shared = errors.filter(
    ({ lack, path, line }) => lack && (main || printed.includes(`${posix.basename(path)}:${line}:`)),
  );
  return shared.length > 0 ? buildFailure(shared, sources) : undefined;
}
