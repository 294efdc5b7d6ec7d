import { join, posix } from 'node:path';
import { type SourceFile, sourcesIn, stemOf } from '../../submission/sources.ts';
import type { SubmissionFiles } from '../../submission/submission.ts';
import type { Absences } from '../lacking.ts';
import type { EntryPoint } from '../language.ts';
import { launcherName } from '../language.ts';
import type { Program, RunContext } from '../program.ts';

/** A relative import, with the path in the last group. */
export const importedPath: RegExp = /(\b(?:from|import|require)\s*\(?\s*['"])(\.{1,2}\/[^'"\n]*)/g;

const readsArguments = /\b(argv|stdin|parseArgs|commander|yargs)\b|readFileSync\(0/;

export const ENDINGS: RegExp = /(?<!\.d)\.[cm]?[jt]s$/i;

export const ABSENCES: Absences = {
  // The other names exist only in a browser, or in another runtime.
  files:
    /Cannot find (?:module|package) '([^']+)'|^ReferenceError: (document|window|prompt|alert|Deno|Bun) is not defined/m,
  tools: /\bspawn(?:Sync)? (\S+) ENOENT/,
};

export function javascriptEntries(handedIn: SubmissionFiles): EntryPoint[] {
  // Beside TypeScript of the same name, it is an old build.
  const typed = new Set(handedIn.files.filter((path) => /\.[cm]?ts$/.test(path)).map(stemOf));
  return scriptsIn(handedIn, /\.[cm]?js$/)
    .filter(({ path }) => !typed.has(stemOf(path)))
    .map((script) => ({ ...script, build: async (context) => nodeProgram(script.path, context) }));
}

export function scriptsIn(handedIn: SubmissionFiles, ending: RegExp): Omit<EntryPoint, 'build'>[] {
  const sources = sourcesIn(handedIn, ending);
  const paths = new Set(sources.map(({ path }) => path));
  const imported = new Set(
    sources.filter(({ path }) => !/test|spec/i.test(path)).flatMap((source) => importsOf(source, paths)),
  );
  const readers = new Set(sources.filter(({ text }) => readsArguments.test(text)).map(({ path }) => path));
  // A script of a web page cannot be run from a command line.
  return sources
    .map((source) => ({
      ...source,
      readsInput:
        readsArguments.test(source.text) ||
        (launcherName.test(stemOf(source.path)) && importsOf(source, paths).some((path) => readers.has(path))),
      isImported: imported.has(source.path),
    }))
    .filter(({ text, readsInput }) => readsInput || !/\b(document|window)\.\w/.test(text));
}

/** The file that an import means, by the loose rules that bundlers and TypeScript follow. */
export function resolveImport(from: string, specifier: string, paths: ReadonlySet<string>): string | undefined {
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

function importsOf({ path, text }: SourceFile, paths: ReadonlySet<string>): string[] {
  return [...text.matchAll(importedPath)].flatMap(
    ([, , specifier = '']) => resolveImport(path, specifier, paths) ?? [],
  );
}
