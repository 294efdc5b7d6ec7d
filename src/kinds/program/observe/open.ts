import { isUtf8 } from 'node:buffer';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../../formats/encoding.ts';
import { ageBuiltFiles, build } from '../../../languages/build.ts';
import { languageOf } from '../../../languages/index.ts';
import type { Program, RunContext, Unbuilt } from '../../../languages/program.ts';
import { failedSubmission } from '../../../submission/failed.ts';
import type { Context, Submission } from '../../../submission/submission.ts';
import { copyInto } from '../../../submission/unpack/copy.ts';
import { CleanCopy } from './clean-copy.ts';
import { startingPlace } from './command/place.ts';
import { commandProgram } from './command/program.ts';
import { stepsOf } from './command/steps.ts';
import { wordsOf } from './command/words.ts';
import type { FoundEntry } from './entries.ts';
import { observer } from './observe.ts';

/** Builds a program, by the user's command or as the language of its entry point has it. */
export async function openProgram(given: Context, start: string | FoundEntry): Promise<Submission> {
  const context = { ...given, workspace: await given.sandbox.createWorkspace() };
  const notes: string[] = [];
  try {
    await copyInto(context.handedIn, context.workspace.folder);
    const program = await prepare(context, start, notes);
    if ('failure' in program) {
      await context.workspace.remove();
      return failedSubmission(program.failure, { notes, toolchain: program.toolchain ?? {} });
    }
    const copy = new CleanCopy(context.workspace.folder);
    return {
      notes,
      toolchain: program.toolchain,
      askable: true,
      observe: observer({ context, program, copy, notes }),
      close: () => context.workspace.remove().finally(() => copy.remove()),
    };
  } catch (error) {
    await context.workspace.remove();
    throw error;
  }
}

async function prepare(context: RunContext, start: string | FoundEntry, notes: string[]): Promise<Program | Unbuilt> {
  await recodeSources(context);
  const steps = typeof start === 'string' ? stepsOf(start) : undefined;
  const builds = [context.part.settings.program.build, steps?.build].filter((each) => each !== undefined);
  const { cwd, notes: found } = await startingPlace(
    [...builds, ...(steps ? [steps.run] : [])].flatMap(wordsOf),
    context,
  );
  notes.push(...found);
  if (builds.length > 0) ageBuiltFiles(context);
  for (const each of builds) {
    const { launch, toolchain } = await commandProgram(each, cwd, context);
    const failure = await build(context, { ...launch({ placeholders: {} }), cwd });
    if (failure) return { failure, toolchain };
  }
  if (typeof start === 'string') return commandProgram(steps?.run ?? start, cwd, context);
  notes.push(...start.notes);
  return start.build(context);
}

/**
 * Python refuses a comment in Windows-1252, compilers refuse UTF-16, and a shell or a `#!` line refuses CRLF. So the
 * copy is made UTF-8, and scripts get plain line ends.
 */
async function recodeSources({ handedIn, workspace }: RunContext): Promise<void> {
  for (const path of handedIn.files.filter((file) => languageOf(file) || file.endsWith('.sh'))) {
    const bytes = readFileSync(join(handedIn.folder, path));
    const isScript = path.endsWith('.sh') || bytes.toString('latin1', 0, 2) === '#!';
    if (isUtf8(bytes) && !(isScript && bytes.includes('\r\n'))) continue;
    const text = decodeText(bytes).replaceAll('\r\n', '\n');
    await workspace.write(path, text.replace(/^((?:.*\n)?[ \t]*#.*coding[:=]\s*)[\w.-]+/, '$1utf-8'));
    if (isScript) chmodSync(join(workspace.folder, path), 0o755);
  }
}
