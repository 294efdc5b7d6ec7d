import { join, posix } from 'node:path';
import type { Context } from '../../submission/submission.ts';
import { placesOf, says } from '../code.ts';
import type { EntryPoint } from '../language.ts';
import type { Program, RunContext, Unbuilt } from '../program.ts';
import { javaCommand } from './command.ts';
import { compileJava, writeClasses } from './compile.ts';
import { displayLacked } from './display.ts';
import { prepareDriver } from './helpers.ts';
import { mainsIn } from './methods.ts';
import { sourcesNeededBy } from './needed.ts';
import type { JavaSource } from './scan.ts';
import type { JavaVersion } from './sources.ts';
import { javaSources, versionsOf, withoutCopies } from './sources.ts';
import { crashIn } from './trace.ts';

export async function entries(context: Context): Promise<EntryPoint[]> {
  return versionsOf(await javaSources(context)).flatMap(entriesOf);
}

function entriesOf({ sources, copy }: JavaVersion): EntryPoint[] {
  return withoutCopies(sources).flatMap((source) => {
    const main = source.types.find(({ hasMain }) => hasMain)?.qualifiedName;
    if (main === undefined || (copy && !sourcesNeededBy([source], sources).includes(copy))) return [];
    const names = source.types.map(({ name }) => name);
    const users = sources.filter((other) => other !== source && other.types.some(({ hasMain }) => hasMain));
    return {
      path: (copy ?? source).path,
      isCopy: copy !== undefined,
      text: source.text,
      readsInput: async () => readsInput(source),
      isImported: users.some(({ path, words }) => !/test/i.test(path) && names.some((name) => words.has(name))),
      build: (context) => prepare(context, main, source, sources),
    };
  });
}

/** The parameter of `main` is indexed, measured or passed on, or standard input is read. */
function readsInput({ tokens }: JavaSource): boolean {
  const parameters = new Set(mainsIn(tokens).flatMap(({ parameter }) => parameter ?? []));
  return (
    says(tokens, 'System . in', 'IO . readln') || [...parameters].some((name) => placesOf(tokens, name).length > 1)
  );
}

async function prepare(
  context: RunContext,
  main: string,
  entry: JavaSource,
  sources: readonly JavaSource[],
): Promise<Program | Unbuilt> {
  const { workspace } = context;
  const build = await compileJava(context, [entry], sources, main);
  const { toolchain, failure } = build;
  if (failure) return { failure, toolchain };
  const [classes, ...jars] = await writeClasses(build, workspace, 'lifecheck-classes');
  const classPath = [
    classes,
    ...jars,
    ...resourceFolders(entry, context).map((folder) => join(workspace.folder, folder)),
  ];
  return {
    cwd: '.',
    toolchain,
    launch: ({ args, limits }) =>
      javaCommand(build.java, { main, args, classPath, limits, workspace, javafx: build.usesJavaFx }),
    lacked: async (outcome) => displayLacked(outcome, build),
    relaunch: async (limits) => {
      const launch = { main: 'lifecheck.program.Main', args: [classes, main], jars, limits, workspace };
      return javaCommand(build.java, { ...launch, driver: await prepareDriver(build.java, 'program') });
    },
    explain: async ({ stderr }) => crashIn(stderr.replaceAll(`${workspace.folder}/`, ''), build),
  };
}

/** An editor or Maven copies these beside the classes, which is where `getResource` looks. */
function resourceFolders({ path, packageName }: JavaSource, { handedIn }: Context): string[] {
  const root = posix.dirname(path).replace(new RegExp(`(^|/)${packageName.replaceAll('.', '/')}$`), '');
  return [
    ...new Set([root, ...handedIn.files.flatMap((file) => /^(?:.*?\/)?(?:res|resources)(?=\/)/.exec(file) ?? [])]),
  ];
}
