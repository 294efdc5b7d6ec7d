import { posix } from 'node:path';
import { ageBuiltFiles, build } from '../../../languages/build.ts';
import { writeGiven } from '../../../languages/given.ts';
import { LANGUAGES } from '../../../languages/index.ts';
import { lackBehind } from '../../../languages/lacking.ts';
import { OTHER_ABSENCES } from '../../../languages/others.ts';
import type { Program, RunContext, Unbuilt } from '../../../languages/program.ts';
import { lackUnderCommand } from '../../../languages/runtimes.ts';
import type { Failure } from '../../../result/verdict.ts';
import { failedSubmission } from '../../../submission/failed.ts';
import type { Context, Submission } from '../../../submission/submission.ts';
import { copyInto } from '../../../submission/unpack/copy.ts';
import { CleanCopy } from './clean-copy.ts';
import type { CommandStart } from './command/place.ts';
import { startingPlace } from './command/place.ts';
import { commandProgram } from './command/program.ts';
import { stepsOf } from './command/steps.ts';
import { wordsOf } from './command/words.ts';
import type { FoundEntry } from './entries.ts';
import { type Observer, observer } from './observe.ts';
import { forksFor, rerunnerFor } from './quick-starts.ts';
import { recodeSources } from './recode.ts';

export type ProgramStart = CommandStart | FoundEntry;

/** One that did not build has no `attempt`. */
export type OpenProgram = Submission & Partial<Pick<Observer, 'attempt'>>;

/** Builds a program, by the user's command or as the language of its entry point has it. */
export async function openProgram(given: Context, start: ProgramStart): Promise<OpenProgram> {
  const context = { ...given, workspace: await given.sandbox.createWorkspace() };
  const notes: string[] = [];
  try {
    await copyInto(context.handedIn, context.workspace.folder);
    const program = await prepare(context, start, notes);
    if ('failure' in program) {
      await context.workspace.remove();
      return failedSubmission(unlessLacking(program.failure, context), { notes, toolchain: program.toolchain ?? {} });
    }
    const copy = new CleanCopy(context.workspace.folder);
    const rerunner = rerunnerFor(program, context);
    const forks = forksFor(program, context);
    const { observe, attempt } = observer({ context, program, copy, notes, rerunner, forks });
    return {
      notes,
      toolchain: program.toolchain,
      askable: true,
      attempt,
      async observe(request) {
        const observation = await observe(request);
        return { ...observation, failure: observation.failure && unlessLacking(observation.failure, context) };
      },
      async close() {
        await rerunner?.close();
        await forks?.close();
        await context.workspace.remove().finally(() => copy.remove());
      },
    };
  } catch (error) {
    await context.workspace.remove();
    throw error;
  }
}

function unlessLacking(failure: Failure, context: Context): Failure {
  // A program that goes on after a missing tool, and then breaks its memory, was not stopped by the tool.
  if (!['crashed', 'build-failed'].includes(failure.reason) || failure.cause === 'SIGSEGV') return failure;
  const toolchains = [...LANGUAGES.map(({ absences }) => absences), OTHER_ABSENCES];
  return { ...failure, ...lackBehind(failure.detail ?? '', toolchains, context) };
}

/** Builds it in a workspace that holds a copy of its files. */
export async function prepare(context: RunContext, start: ProgramStart, notes: string[]): Promise<Program | Unbuilt> {
  await recodeSources(context);
  const steps = 'command' in start ? stepsOf(start.command) : undefined;
  const builds = [context.part.settings.program.build, steps?.build].filter((each) => each !== undefined);
  const { cwd, notes: found } = await startingPlace(
    [...builds, ...(steps ? [steps.run] : [])].flatMap(wordsOf),
    context,
    'command' in start ? start : {},
  );
  notes.push(...found);
  if (builds.length > 0) ageBuiltFiles(context);
  await writeGiven(context.part, context.workspace, [cwd, ...('command' in start ? [] : [posix.dirname(start.path)])]);
  for (const each of builds) {
    const { launch, toolchain } = await commandProgram(each, cwd, context);
    const failure = await build(context, { ...launch({ placeholders: {} }), cwd });
    if (failure) return { failure: (await lackUnderCommand(failure.detail ?? '', context)) ?? failure, toolchain };
  }
  if ('command' in start) return commandProgram(steps?.run ?? start.command, cwd, context);
  notes.push(...start.notes);
  return start.build(context);
}
