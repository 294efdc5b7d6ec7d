import { posix } from 'node:path';
import { MEGABYTE } from '../../host/files.ts';
import type { Failure } from '../../result/verdict.ts';
import { buildLimits } from '../../submission/limits.ts';
import { sourcesIn } from '../../submission/sources.ts';
import { build } from '../build.ts';
import { withGiven, writeGiven } from '../given.ts';
import type { Absences } from '../lacking.ts';
import type { RunContext } from '../program.ts';
import { anySource, companionsOf, includeOptions } from './files.ts';
import { type CSource, scanC } from './scan.ts';
import { tracingOptions } from './trace.ts';

export interface Recipe {
  /** The ending of the files that may be linked with the entry. */
  readonly companions: RegExp;
  readonly options: readonly string[];
  /** More options to try in turn, each after a failure that it might mend. */
  readonly retries: readonly { readonly after: RegExp; readonly options: readonly string[] }[];
}

interface Compilation extends Recipe {
  readonly compiler: string;
  /** The student's own options. */
  readonly declared: readonly string[];
  /** Files of ours that include the entry, and are compiled in its place. */
  readonly wrapping?: {
    readonly paths: readonly string[];
    /** Is told the compiler's errors. True if it has changed those files, so that another attempt may work. */
    mend(errors: string): Promise<boolean>;
  };
}

/** `folder` is where it was built, by which its debugging information names the sources. */
export type Built = { readonly bytes: Uint8Array; readonly folder: string } | { readonly failure: Failure };

export const ABSENCES: Absences = {
  files:
    /:\d+: fatal error: '?([^\s:']+)'?(?:: No such| file not found)|\bld[.\w]*: (?:cannot find|library not found for) (-l\w+|lib\S+?):?(?:\s|$)/,
  members: [
    // For a typing slip or a forgotten header, the compiler names the cure.
    /error: ['‘](?<member>\w+)['’] is not a member of ['‘](?<module>std[\w:]*)['’]$(?![\s\S]*is defined in header)/m,
  ],
  // The standard leaves the `_s` functions optional, and Visual Studio urges them on every student.
  functions: /undefined reference to `(\w+_s)'|error: ['‘](\w+_s)['’] was not declared/,
};

export const EXECUTABLE = 'lifecheck-program.exe';

/** Nothing is optimised unless the Makefile says so: that is how students compile, and it can change what a careless program does. */
export async function compile(entry: CSource, how: Compilation, context: RunContext): Promise<Built> {
  const { compiler, declared, wrapping } = how;
  const folder = posix.dirname(entry.path);
  await writeGiven(context.part, context.workspace, [folder]);
  const sources = await Promise.all(
    withGiven(sourcesIn(context.handedIn, anySource), context.part, anySource, folder).map(scanC),
  );
  const options = [...how.options, '-w', ...(await tracingOptions(context))];
  const [usual = [], ...otherSearches] = await includeOptions(sources, context);
  const { likely, possible } = companionsOf(entry, sources, how.companions);
  // Code that is called may use a variable or a function that stands beside the student's `main`.
  const mains = sources.filter(({ path, typeOfMain }) => wrapping && typeOfMain && how.companions.test(path));
  const widerSets = [possible, entry.typeOfMain ? [] : [...possible, ...mains.slice(0, 1)]];
  // Without this declaration, a C++ program expects its `.c` files to be compiled as C++.
  const callsC = sources.some(({ hasExternC }) => hasExternC);
  const attempt = async (more: readonly string[], files = likely): ReturnType<typeof build> => {
    const paths = [...(wrapping?.paths ?? [entry.path]), ...files.map(({ path }) => path)]
      .map((path) => path.replace(/^[-@]/, './$&'))
      .flatMap((path) => (callsC && path.endsWith('.c') ? ['-x', 'c', path, '-x', 'none'] : path));
    const command = [compiler, ...options, ...paths, ...declared, ...more, '-o', EXECUTABLE, '-lm', '-pthread'];
    let errors = '';
    const failure = await build(context, { command }, (printed) => {
      errors = printed;
    });
    const wider = widerSets.find(({ length }) => length > files.length);
    if (wider && /undefined (reference|symbol)/i.test(errors)) return attempt(more, wider);
    return errors && (await wrapping?.mend(errors)) ? attempt(more, files) : failure;
  };
  const first = await attempt(usual);
  let failure = first;
  const retries = [
    ...otherSearches.map((search) => ({ after: /error/, options: search })),
    ...how.retries.map(({ after, options }) => ({ after, options: [...usual, ...options] })),
  ];
  for (const retry of retries) {
    // Where edits are built in, it is they that fail, and other options would only hide which.
    if (context.trial?.refused.length) break;
    // A build that a limit stopped would only be stopped again.
    if (failure?.reason !== 'build-failed' || failure.cause || !retry.after.test(failure.detail ?? '')) continue;
    failure = (await attempt(retry.options)) && first;
  }
  if (failure) return { failure };
  const bytes = await context.workspace.read(EXECUTABLE, buildLimits(context.part).fileMegabytes * MEGABYTE);
  if (!bytes) throw new Error(`${compiler} reported no error, but left no program.`);
  return { bytes, folder: context.workspace.folder };
}
