import { isNetpbmFormat } from '../../../formats/picture/netpbm.ts';
import { readableBy } from '../../../languages/build.ts';
import { Forks } from '../../../languages/forks.ts';
import type { Program, RunContext } from '../../../languages/program.ts';
import { Rerunner } from '../../../languages/rerun.ts';
import { runtimeEnvironment } from '../../../languages/runtimes.ts';

// Ways to run a program many times without starting it each time, where the settings allow one.

export function rerunnerFor({ relaunch, cwd }: Program, context: RunContext): Rerunner | undefined {
  const { input, text, picture } = context.part.settings;
  // Its driver carries plain text, and only through standard input and output.
  if (!context.trial || !relaunch || text.from || picture.from || isNetpbmFormat(input.format)) return undefined;
  return new Rerunner(context.sandbox, async (limits) => {
    const launch = await relaunch(limits);
    const environment = { ...runtimeEnvironment(limits), ...launch.environment };
    return { ...launch, environment, readable: readableBy(launch, context), workspace: context.workspace, cwd, limits };
  });
}

export function forksFor({ forking }: Program, { trial, part, sandbox }: RunContext): Forks | undefined {
  const { text, picture, program } = part.settings;
  return forking && !(trial || text.from || picture.from || program.endless) ? new Forks(sandbox, forking) : undefined;
}
