import { join, posix } from 'node:path';
import { isNamed } from '../../submission/choose.ts';
import { isSomeoneElses } from '../../submission/other-work.ts';
import { sourcesIn, stemOf } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { contentOf, says } from '../code.ts';
import type { Absences } from '../lacking.ts';
import type { EntryPoint } from '../language.ts';
import { launcherName } from '../language.ts';
import type { Program, RunContext } from '../program.ts';
import { scriptIn, specifiersIn } from './scan.ts';

export const ENDINGS: RegExp = /(?<!\.d)\.[cm]?[jt]s$/i;

/** Such as `Object` and `Math`, which gain functions with each version of Node. */
const BUILT_IN = Object.getOwnPropertyNames(globalThis)
  .filter((name) => /^[A-Z]\w*$/.test(name))
  .join('|');

export const ABSENCES: Absences = {
  // The other names exist only in a browser, or in another runtime.
  files:
    /Cannot find (?:module|package) '([^']+)'|^ReferenceError: (document|window|prompt|alert|Deno|Bun) is not defined/m,
  members: [new RegExp(String.raw`^TypeError: (?<module>${BUILT_IN})\.(?<member>\w+) is not a function`, 'm')],
  tools: /\bspawn(?:Sync)? (\S+) ENOENT/,
};

export async function javascriptEntries(context: Context): Promise<EntryPoint[]> {
  // Beside TypeScript of the same name, it is an old build.
  const typed = new Set(context.handedIn.files.filter((path) => /\.[cm]?ts$/.test(path)).map(stemOf));
  return (await scriptsIn(context, /\.[cm]?js$/))
    .filter(({ path }) => !typed.has(stemOf(path)))
    .map((script) => ({ ...script, build: async (running) => nodeProgram(script.path, running) }));
}

export async function scriptsIn({ handedIn, part }: Context, ending: RegExp): Promise<Omit<EntryPoint, 'build'>[]> {
  const sources = sourcesIn(handedIn, ending).filter(
    (source) => isNamed(source.path, part.settings.program.entry) || !isSomeoneElses(source),
  );
  const paths = new Set(sources.map(({ path }) => path));
  const scripts = await Promise.all(
    sources.map(async (source) => {
      const { tokens } = await scriptIn(source);
      const specifiers = specifiersIn(tokens).flatMap((literal) => contentOf(literal) ?? []);
      return {
        source,
        imports: specifiers.flatMap((specifier) => resolveImport(source.path, specifier, paths) ?? []),
        reads:
          says(tokens, 'argv|stdin|parseArgs', 'readFileSync ( 0') ||
          specifiers.some((name) => /^(commander|yargs)\b/.test(name)) ||
          tokens.some((token) => contentOf(token) === '/dev/stdin'),
        usesPage: says(tokens, 'document|window . _'),
      };
    }),
  );
  const imported = new Set(scripts.flatMap(({ source, imports }) => (/test|spec/i.test(source.path) ? [] : imports)));
  const readers = new Set(scripts.filter(({ reads }) => reads).map(({ source }) => source.path));
  return scripts.flatMap(({ source, imports, reads, usesPage }) => {
    const readsInput = reads || (launcherName.test(stemOf(source.path)) && imports.some((path) => readers.has(path)));
    // A script of a web page cannot be run from a command line.
    return usesPage && !readsInput
      ? []
      : { ...source, readsInput: async () => readsInput, isImported: imported.has(source.path) };
  });
}

/** The file that a relative import means, by the loose rules that bundlers and TypeScript follow. */
export function resolveImport(from: string, specifier: string, paths: ReadonlySet<string>): string | undefined {
  if (!/^\.\.?\//.test(specifier)) return undefined;
  const path = posix.join(posix.dirname(from), specifier);
  const guesses = [
    path.replace(/js$/, 'ts'),
    path,
    ...['.ts', '.js', '/index.ts', '/index.js'].map((end) => path + end),
  ];
  return guesses.find((guess) => paths.has(guess));
}

export function nodeProgram(path: string, { workspace }: RunContext): Program {
  return {
    cwd: posix.dirname(path),
    toolchain: { node: process.versions.node },
    launch: ({ args }) => ({ command: [process.execPath, join(workspace.folder, path), ...args] }),
  };
}
