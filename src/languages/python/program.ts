import { delimiter, join, posix, resolve } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { excerptOf } from '../../submission/outcome.ts';
import { type Source, sourcesIn, stemOf } from '../../submission/sources.ts';
import { requireTool, versionOf } from '../build.ts';
import { type Language, launcherName } from '../language.ts';
import type { Program, RunContext } from '../program.ts';

const readsInput = /\bargv\b|\b(argparse|fileinput|click|typer)\b|\bstdin\b|\binput\(/;
const standsAlone = /^if __name__\b/m;
const syntaxError = /^ {2}File .*\n(?: {4}.*\n)*(Syntax|Indentation|Tab)Error: .*\s*$(?![\s\S])/m;

export const python: Language = {
  entries: async ({ handedIn }) => {
    const sources = sourcesIn(handedIn, /\.py$/i).filter(({ path }) => stemOf(path) !== '__init__');
    const imports = sources.map((source) => ({ source, names: namesImportedBy(source) }));
    const used = (by: Source): Source[] =>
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
      prepare: (context) => prepare(source, context),
    }));
  },
};

/** The interpreter that the assignment names, or else this machine's. */
export function findPython({ settings, fixturesFolder }: Pick<Part, 'settings' | 'fixturesFolder'>): string {
  const named = settings.program.python;
  const usual = process.platform === 'win32' ? ['py', 'python', 'python3'] : ['python3', 'python'];
  const names = named === undefined ? usual : [/[\\/]/.test(named) ? resolve(fixturesFolder, named) : named];
  return requireTool('Python', names, {
    apt: 'python3',
    dnf: 'python3',
    pacman: 'python',
    brew: 'python',
    winget: 'Python.Python.3.12',
    otherwise: 'Get it from https://www.python.org/downloads/',
  });
}

async function prepare({ path, text }: Source, context: RunContext): Promise<Program> {
  const interpreter = findPython(context.part);
  const folder = posix.dirname(path);
  const isInPackage = folder !== '.' && /^\s*from\s+\./m.test(text);
  const start = isInPackage
    ? ['-m', `${posix.basename(folder)}.${stemOf(path)}`]
    : [join(context.workspace.folder, path)];
  // An editor puts the project's root on the path, so `from src.board import …` works for the student.
  const roots = [posix.dirname(folder), '.'].map((root) => join(context.workspace.folder, root));
  return {
    cwd: isInPackage ? posix.dirname(folder) : folder,
    toolchain: { python: await versionOf(interpreter, context.sandbox) },
    launch: ({ args }) => ({
      command: [interpreter, ...start, ...args],
      environment: { PYTHONPATH: roots.join(delimiter) },
    }),
    explain: async ({ stderr }) => {
      const detail = excerptOf(stderr, context.workspace);
      const isUnparsed = syntaxError.test(detail) && !detail.includes('File "<');
      return isUnparsed ? { reason: 'build-failed', message: 'The program has a syntax error.', detail } : undefined;
    },
  };
}

function namesImportedBy({ text }: Source): Set<string> {
  return new Set((text.match(/^[ \t]*(from|import)\b.*/gm) ?? []).flatMap((line) => line.split(/\W+/)));
}
