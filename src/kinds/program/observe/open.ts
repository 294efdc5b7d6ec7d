import { ageBuiltFiles, build } from '../../../languages/build.ts';
import type { Program, RunContext, Unbuilt } from '../../../languages/program.ts';
import { failedSubmission } from '../../../submission/failed.ts';
import { recodeSources } from '../../../submission/sources.ts';
import type { Context, Submission } from '../../../submission/submission.ts';
import { copyInto } from '../../../submission/unpack/copy.ts';
import { CleanCopy } from './clean-copy.ts';
import { startingPlace } from './command/place.ts';
import { commandProgram } from './command/program.ts';
import { stepsOf } from './command/steps.ts';
import { wordsOf } from './command/words.ts';
import { chooseEntry, entriesOf } from './entries.ts';
import { observer } from './observe.ts';

/** Builds a program, by the user's commands or as its language has it. */
export async function openProgram(given: Context): Promise<Submission> {
  const context = { ...given, workspace: await given.sandbox.createWorkspace() };
  const notes: string[] = [];
  try {
    await copyInto(context.handedIn, context.workspace.folder);
    const program = await prepare(context, notes);
    if ('failure' in program) {
      await context.workspace.remove();
      return failedSubmission('program', program.failure, { notes, toolchain: program.toolchain ?? {} });
    }
    const copy = new CleanCopy(context.workspace.folder);
    return {
      kind: 'program',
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

async function prepare(context: RunContext, notes: string[]): Promise<Program | Unbuilt> {
  await recodeSources(context);
  const { build: buildSetting, run: runSetting } = context.part.settings.program;
  const command = context.command ?? runSetting;
  const steps = command === undefined ? undefined : stepsOf(command);
  const builds = [buildSetting, steps?.build].filter((each) => each !== undefined);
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
  if (steps) return commandProgram(steps.run, cwd, context);
  const choice = chooseEntry(await entriesOf(context), context.part.settings.program.entry);
  if ('failure' in choice) return choice;
  notes.push(...choice.notes);
  return choice.entry.prepare(context);
}
