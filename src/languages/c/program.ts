import { chmod } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { sourcesIn } from '../../submission/sources.ts';
import type { Context, SubmissionFiles } from '../../submission/submission.ts';
import { remembered } from '../../support/remembered.ts';
import type { EntryPoint } from '../language.ts';
import type { Program, RunContext, Unbuilt } from '../program.ts';
import { requireTool, versionOf } from '../tool.ts';
import { type Built, compile, EXECUTABLE, type Recipe } from './compile.ts';
import { declaredOptions } from './options.ts';
import { type CSource, scanC } from './scan.ts';
import { explainSignal } from './trace.ts';

export interface Dialect extends Recipe {
  readonly name: string;
  readonly ending: RegExp;
  readonly compilers: readonly string[];
}

/** By entry point. Each part and the hidden cases get a copy of their own, and all share one build. */
const builds = new WeakMap<SubmissionFiles, Map<string, Built>>();

export const C: Dialect = {
  name: 'C',
  ending: /\.c$/,
  companions: /\.c$/,
  compilers: ['gcc', 'cc', 'clang'],
  options: ['-fcommon'],
  retries: [
    { after: /error/, options: ['-std=gnu11', '-fgnu89-inline', '-fpermissive'] },
    // These are keywords in C23, which newer compilers take by default.
    {
      after: /\b(bool|true|false|nullptr)\b/,
      options: ['-std=gnu2x', '-include', 'stdbool.h', '-Dnullptr=((void*)0)'],
    },
  ],
};

export const CPP: Dialect = {
  name: 'C++',
  ending: /\.(cc|cpp|CPP|cxx|c\+\+|C)$/,
  companions: /\.(cc?|cpp|CPP|cxx|c\+\+|C)$/,
  compilers: ['g++', 'c++', 'clang++'],
  options: ['-std=gnu++2a'],
  retries: [
    // A newer standard takes names that were free, such as `size` and `byte`.
    { after: /error/, options: ['-std=gnu++14', '-fpermissive'] },
    // Other compilers bring these along with <iostream>, so a student never learns that they are missing.
    {
      after: /not declared|not a member|not name a type|incomplete type|undeclared/,
      options: 'algorithm climits cstdint cstring limits sstream'.split(' ').flatMap((name) => ['-include', name]),
    },
    { after: /not a member|no member named|C\+\+2[3b]/, options: ['-std=gnu++2b'] },
  ],
};

/** `LIFE.C` means C++ to a compiler here, and C on Windows. */
const C_IN_CAPITALS: Dialect = { ...C, companions: /\.c$/i, options: [...C.options, '-x', 'c'] };

export const DIALECTS: readonly Dialect[] = [C, CPP];

export const PACKAGES = {
  apt: 'build-essential',
  dnf: 'gcc-c++',
  pacman: 'gcc',
  brew: 'gcc',
  otherwise: 'Install GCC or Clang, and put it on the PATH.',
} as const;

export function compilerFor({ name, compilers }: Dialect): string {
  return requireTool(`a ${name} compiler`, compilers, PACKAGES);
}

export async function entries({ handedIn }: Context): Promise<EntryPoint[]> {
  const found = DIALECTS.flatMap((dialect) =>
    sourcesIn(handedIn, dialect.ending).map(async (file) => {
      const source = await scanC(file);
      const build = (context: RunContext): Promise<Program | Unbuilt> => prepare(source, dialect, context);
      return source.typeOfMain
        ? [{ ...file, readsInput: async () => source.readsInput, isImported: false, build }]
        : [];
    }),
  );
  return (await Promise.all(found)).flat();
}

async function prepare(entry: CSource, dialect: Dialect, context: RunContext): Promise<Program | Unbuilt> {
  const { handedIn, workspace, sandbox } = context;
  const compiler = compilerFor(dialect);
  const toolchain = { [compiler]: await versionOf(compiler, sandbox) };
  const declared = declaredOptions(handedIn, compiler.endsWith('++'));
  const known = remembered(builds, handedIn, () => new Map());
  const key = `${entry.path} ${context.memory !== undefined}`;
  const built = known.get(key) ?? (await compileAs(dialect, entry, context));
  known.set(key, built);
  if ('failure' in built) return { failure: built.failure, toolchain };
  const executable = join(workspace.folder, EXECUTABLE);
  await workspace.write(EXECUTABLE, built.bytes);
  await chmod(executable, 0o755);
  return {
    cwd: posix.dirname(entry.path),
    toolchain,
    hasNoExitCode: entry.typeOfMain === 'void' || declared.some((option) => /^-std=gnu(89|90)$/.test(option)),
    launch: ({ args }) => ({ command: [executable, ...args] }),
    explain: (outcome) => explainSignal(outcome, executable, built.folder, context),
  };
}

async function compileAs(dialect: Dialect, entry: CSource, context: RunContext): Promise<Built> {
  const compiler = compilerFor(dialect);
  const declared = declaredOptions(context.handedIn, compiler.endsWith('++'));
  const built = await compile(entry, { ...dialect, compiler, declared }, context);
  if (!('failure' in built) || dialect !== CPP || !entry.path.endsWith('.C')) return built;
  const asC = await compileAs(C_IN_CAPITALS, entry, context);
  return 'failure' in asC ? built : asC;
}
