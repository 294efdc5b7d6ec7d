import { delimiter, join, posix } from 'node:path';
import { packagePath } from '../../host/package.ts';
import { atLine, type Failure } from '../../result/verdict.ts';
import { excerptOf } from '../../submission/outcome.ts';
import { type SourceFile, sourcesIn, stemOf } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { clipped } from '../../support/words.ts';
import { codeIn, says } from '../code.ts';
import type { EntryPoint } from '../language.ts';
import { launcherName } from '../language.ts';
import type { Program, RunContext } from '../program.ts';
import { versionOf } from '../tool.ts';
import { findPython } from './interpreter.ts';
import { importsIn } from './scan.ts';

const syntaxError = /^ {2}File "(.*)", line (\d+).*\n(?: {4}.*\n)*((?:Syntax|Indentation|Tab)Error: .*)\s*$(?![\s\S])/m;

interface Script {
  readonly source: SourceFile;
  /** Every part of the names that it imports. */
  readonly imported: ReadonlySet<string>;
  readonly readsInput: boolean;
  /** It asks whether it is the program that was started. */
  readonly standsAlone: boolean;
}

export async function entries({ handedIn }: Context): Promise<EntryPoint[]> {
  const sources = sourcesIn(handedIn, /\.py$/i).filter(({ path }) => stemOf(path) !== '__init__');
  const [only, ...others] = sources;
  // Most programs are one file, and a right one then runs without the parser being loaded.
  if (only && others.length === 0) {
    const readsInput = async (): Promise<boolean> => (await scriptOf(only)).readsInput;
    return [{ ...only, readsInput, isImported: false, build: (context) => prepare(only, context) }];
  }
  const scripts = await Promise.all(sources.map(scriptOf));
  const uses = (by: Script, other: Script): boolean => by !== other && by.imported.has(stemOf(other.source.path));
  const isLauncher = ({ source }: Script): boolean => launcherName.test(stemOf(source.path));
  return scripts.map((script) => ({
    ...script.source,
    readsInput: async () =>
      script.readsInput || (isLauncher(script) && scripts.some((other) => other.readsInput && uses(script, other))),
    isImported: scripts
      .filter((by) => uses(by, script) && !/test/i.test(by.source.path))
      // A module that is a program too is as likely as any script that borrows from it.
      .some((by) => !script.standsAlone || isLauncher(by)),
    build: (context) => prepare(script.source, context),
  }));
}

async function scriptOf(source: SourceFile): Promise<Script> {
  const code = await codeIn(source, 'python');
  return {
    source,
    imported: new Set(importsIn(code).flatMap(({ name }) => name.split('.'))),
    readsInput: says(code.tokens, 'argv|argparse|fileinput|click|typer|stdin', 'input ('),
    standsAlone: says(code.tokens, 'if __name__', 'if ( __name__'),
  };
}

async function prepare(source: SourceFile, context: RunContext): Promise<Program> {
  const { path } = source;
  const interpreter = findPython(context.part);
  const folder = posix.dirname(path);
  const isInPackage =
    folder !== '.' && importsIn(await codeIn(source, 'python')).some(({ name }) => name.startsWith('.'));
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
    // Elsewhere it costs more to see that a run left nothing behind than to start Python.
    ...(!isInPackage &&
      process.platform === 'linux' && {
        forking: {
          command: [interpreter, join(drivers, 'forks.py'), ...start],
          readable: [join(drivers, 'forks.py')],
          greeting: { own: context.handedIn.files.flatMap((file) => file.split(/[/.]/)) },
        },
      }),
    explain: async ({ stderr }) => syntaxErrorIn(excerptOf(stderr, context.workspace)),
  };
}

function syntaxErrorIn(detail: string): Failure | undefined {
  const [, file = '', line, error] = syntaxError.exec(detail) ?? [];
  if (!error || detail.includes('File "<')) return undefined;
  const place = { file: posix.normalize(file), line: Number(line) };
  return {
    reason: 'build-failed',
    message: `The program has a syntax error${atLine(place)}.`,
    error: clipped(error, 200),
    place,
    detail,
  };
}
