import { ageBuiltFiles, build } from '../../../languages/build.ts';
import type { Program, Site, Unbuilt } from '../../../languages/program.ts';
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
export async function openProgram(context: Context): Promise<Submission> {
  const site = { ...context, workspace: await context.sandbox.createWorkspace() };
  const notes: string[] = [];
  try {
    await copyInto(site.intake, site.workspace.folder);
    const program = await prepare(site, notes);
    if ('failure' in program) {
      await site.workspace.remove();
      return failedSubmission('program', program.failure, { notes, toolchain: program.toolchain ?? {} });
    }
    const copy = new CleanCopy(site.workspace.folder);
    return {
      kind: 'program',
      notes,
      toolchain: program.toolchain,
      askable: true,
      observe: observer({ site, program, copy, notes }),
      close: () => site.workspace.remove().finally(() => copy.remove()),
    };
  } catch (error) {
    await site.workspace.remove();
    throw error;
  }
}

async function prepare(site: Site, notes: string[]): Promise<Program | Unbuilt> {
  await recodeSources(site);
  const { build: buildSetting, run: runSetting } = site.part.settings.program;
  const command = site.command ?? runSetting;
  const steps = command === undefined ? undefined : stepsOf(command);
  const builds = [buildSetting, steps?.build].filter((each) => each !== undefined);
  const { cwd, notes: found } = await startingPlace([...builds, ...(steps ? [steps.run] : [])].flatMap(wordsOf), site);
  notes.push(...found);
  if (builds.length > 0) ageBuiltFiles(site);
  for (const each of builds) {
    const { launch, toolchain } = await commandProgram(each, cwd, site);
    const failure = await build(site, { ...launch({ placeholders: {} }), cwd });
    if (failure) return { failure, toolchain };
  }
  if (steps) return commandProgram(steps.run, cwd, site);
  const choice = chooseEntry(await entriesOf(site), site.part.settings.program.entry);
  if ('failure' in choice) return choice;
  notes.push(...choice.notes);
  return choice.entry.prepare(site);
}
