import { delimiter, join, posix } from 'node:path';
import { packagePath } from '../../host/package.ts';
import { excerptOf } from '../../submission/outcome.ts';
import { type SourceFile, sourcesIn, stemOf } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import type { EntryPoint } from '../language.ts';
import { launcherName } from '../language.ts';
import type { Program, RunContext } from '../program.ts';
import { versionOf } from '../tool.ts';
import { findPython } from './interpreter.ts';

const readsInput = /\bargv\b|\b(argparse|fileinput|click|typer)\b|\bstdin\b|\binput\(/;
const standsAlone = /^if __name__\b/m;
const syntaxError = /^ {2}File .*\n(?: {4}.*\n)*(Syntax|Indentation|Tab)Error: .*\s*$(?![\s\S])/m;

export async function entries({ handedIn }: Context): Promise<EntryPoint[]> {
  const sources = sourcesIn(handedIn, /\.py$/i).filter(({ path }) => stemOf(path) !== '__init__');
  const imports = sources.map((source) => ({ source, names: namesImportedBy(source) }));
  const used = (by: SourceFile): SourceFile[] =>
    sources.filter((other) => other !== by && namesImportedBy(by).has(stemOf(other.path)));
  return sources.map((source) => ({
    ...source,
    readsInput:
      readsInput.test(source.text) ||
      (launcherName.test(stemOf(source.path)) && used(source).some(({ text }) => readsInput.test(text))),
    isImported: imports
      .filter((by) => by.source !== source && !/test/i.test(by.source.path) && by.names.has(stemOf(source.path)))
      // A module that is a program too is as likely as any script that borrows from it.
      .some((by) => !standsAlone.test(source.text) || launcherName.test(stemOf(by.source.path))),
    build: (context) => prepare(source, context),
  }));
}

async function prepare({ path, text }: SourceFile, context: RunContext): Promise<Program> {
  const interpreter = findPython(context.part);
  const folder = posix.dirname(path);
  const isInPackage = folder !== '.' && /^\s*from\s+\./m.test(text);
  const start = isInPackage
    ? ['-m', `${posix.basename(folder)}.${stemOf(path)}`]
    : [join(context.workspace.folder, path)];
  // An editor puts the project's root on the path, so `from src.board import …` works for the student.
  const roots = [posix.dirname(folder), '.'].map((root) => join(context.workspace.folder, root));
  const drivers = packagePath('drivers', 'python');
  return {
    cwd: isInPackage ? posix.dirname(folder) : folder,
    toolchain: { python: await versionOf(interpreter, context.sandbox) },
    launch: ({ args }) => ({
      command: [interpreter, ...start, ...args],
      environment: { PYTHONPATH: roots.join(delimiter) },
    }),
    ...(!isInPackage &&
      process.platform !== 'win32' && {
        relaunch: async () => ({
          command: [interpreter, '-B', join(drivers, 'rerun.py'), context.workspace.folder, ...start],
          readable: [drivers],
          environment: { PYTHONPATH: roots.join(delimiter) },
        }),
      }),
    explain: async ({ stderr }) => {
      const detail = excerptOf(stderr, context.workspace);
      const isUnparsed = syntaxError.test(detail) && !detail.includes('File "<');
      return isUnparsed ? { reason: 'build-failed', message: 'The program has a syntax error.', detail } : undefined;
    },
  };
}

function namesImportedBy({ text }: SourceFile): Set<string> {
  return new Set((text.match(/^[ \t]*(from|import)\b.*/gm) ?? []).flatMap((line) => line.split(/\W+/)));
}
