import { sourcesIn } from '../../../submission/sources.ts';
import type { Context, SubmissionFiles } from '../../../submission/submission.ts';
import { copyInto } from '../../../submission/unpack/copy.ts';
import { remembered } from '../../../support/remembered.ts';
import { writeGiven } from '../../given.ts';
import { type Library, type Loading, looseName } from '../../library.ts';
import { versionOf } from '../../tool.ts';
import type { Built } from '../compile.ts';
import { anySource } from '../files.ts';
import { compilerFor } from '../program.ts';
import { buildCallers } from './build.ts';
import { callersFor } from './callers.ts';
import { CalledCode } from './library.ts';
import { openSession } from './session.ts';
import { unitOf } from './unit.ts';

/** The hidden cases get a copy of their own, and share the build. */
const builds = new WeakMap<SubmissionFiles, Map<string, Built>>();

export async function loadC(given: Context, loading: Loading): Promise<Library> {
  const { handedIn, sandbox, memory, part } = given;
  const { entry, settings } = loading;
  const unit = await unitOf(entry, given);
  // Any word in a value of these settings may be the name of something to call.
  const words = new Set(
    JSON.stringify([settings, part.settings.members])
      .match(/[\p{L}\p{N}_$]+(?![^"]*":)/gu)
      ?.map(looseName),
  );
  const isNamed = (name: string): boolean => words.has(looseName(name));
  const callers = callersFor(unit.outline, isNamed);
  const compiler = compilerFor(unit.dialect);
  const about = { path: entry.path, toolchain: { [compiler]: await versionOf(compiler, sandbox) }, skipped: [] };
  const context = { ...given, workspace: await sandbox.createWorkspace() };
  const { workspace } = context;
  try {
    await copyInto(handedIn, workspace.folder);
    for (const { path, text } of sourcesIn(handedIn, anySource)) await workspace.write(path, text);
    await writeGiven(part, workspace);
    const key = JSON.stringify([entry.path, [...words], memory !== undefined]);
    const known = remembered(builds, handedIn, () => new Map());
    const built = known.get(key) ?? (await buildCallers(unit, callers, context));
    known.set(key, built);
    if ('failure' in built) {
      await workspace.remove();
      return { ...about, ask: async () => ({ values: [], ...built, seconds: 0 }), close: async () => undefined };
    }
    const session = await openSession(built, context);
    const code = new CalledCode({ context, unit, callers, settings, isNamed, session }, (again) =>
      loadC(again, loading),
    );
    return {
      ...about,
      ask: (calls, request) => code.ask(calls, request),
      close: () => code.close().finally(() => workspace.remove()),
    };
  } catch (error) {
    await workspace.remove();
    throw error;
  }
}
