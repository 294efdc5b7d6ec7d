import * as z from 'zod';
import { caseLimits } from '../../submission/limits.ts';
import type { SourceFile } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { withBoardFile } from '../board-file.ts';
import { type Library, type Loading, marksOf } from '../library.ts';
import { compileJava } from './compile.ts';
import { withJudgeImports } from './judge-imports.ts';
import { classNameOf, type JavaSource, scanSource } from './scan.ts';
import { openSession } from './session.ts';
import { javaSources } from './sources.ts';

const valuesSchema = z.object({ values: z.array(z.unknown()) });

export async function loadJava(context: Context, { entry, adapter, settings }: Loading): Promise<Library> {
  const sources = await javaSources(context);
  const written = sources.find(({ path }) => path === entry.path) ?? (await scanSource(entry.path, entry.text));
  const own = await withJudgeImports(written);
  const joined = adapter && (await besides(own, adapter));
  const build = await compileJava(context, joined ? [await asClass(own), joined] : [own], sources);
  const { failure, toolchain } = build;
  const library = { path: entry.path, toolchain, skipped: [] };
  if (failure)
    return { ...library, ask: async () => ({ values: [], failure, seconds: 0 }), close: async () => undefined };
  const session = await openSession(context, build, 'library');
  const classes = [...build.classes.keys()]
    .filter((name) => own.types.some(({ qualifiedName }) => `${name}$`.startsWith(`${qualifiedName}$`)))
    .filter((name) => !/\$\d/.test(name))
    .sort()
    // A file with no class may hold a class of its own name, and that is the one that is meant.
    .sort((one, other) => Number(isNamesake(other)) - Number(isNamesake(one)));
  return {
    ...library,
    async ask(calls, request) {
      const made = await withBoardFile(calls, request, context.part, session.workspace);
      const question = { calls: made, classes, marks: marksOf(settings), adapter: joined?.types[0]?.qualifiedName };
      const answer = await session.ask(question, caseLimits(context.part, request), valuesSchema);
      return { values: answer.value?.values ?? [], failure: answer.failure, seconds: answer.seconds };
    },
    close: () => session.close(),
  };
}

function isNamesake(binaryName: string): boolean {
  return /^(.+)\$\1$/.test(binaryName);
}

/** No other file can name a file with no class, so it is put in the class that it stands for. Its lines keep their numbers. */
async function asClass(source: JavaSource): Promise<JavaSource> {
  const { path, text, declarations, imports } = source;
  if (!source.isCompact || declarations.some(({ name }) => name === classNameOf(path))) return source;
  const start = imports.at(-1)?.end ?? 0;
  const heading = `import module java.base; final class ${classNameOf(path)} {`;
  return scanSource(path, `${text.slice(0, start)}${heading}${text.slice(start)}\n}`);
}

/** The adapter joins the student's package, whatever they called it. Its lines keep their numbers. */
function besides({ packageName }: JavaSource, { path, text }: SourceFile): Promise<JavaSource> {
  return scanSource(path, packageName ? `package ${packageName}; ${text}` : text);
}
