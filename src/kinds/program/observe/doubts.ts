import { CONTROL_BOARD, machineFault, runControl, withControl } from '../../../languages/control.ts';
import { languageOf, SOURCE_ENDINGS } from '../../../languages/index.ts';
import type { Failure } from '../../../result/verdict.ts';
import { otherWorkIn, speaksOfLife } from '../../../submission/other-work.ts';
import { sourcesIn } from '../../../submission/sources.ts';
import type { Context } from '../../../submission/submission.ts';
import type { CommandStart } from './command/place.ts';
import { filesNamedBy } from './command/place.ts';
import { wordsOf } from './command/words.ts';
import type { FoundEntry } from './entries.ts';
import type { ProgramStart } from './open.ts';
import { openProgram } from './open.ts';

/** Why a program that showed no board may not be the student's failure. */
export async function doubtAbout(context: Context, start: ProgramStart, seen: Failure): Promise<Failure | undefined> {
  const ran = start.path ?? sourcesIn(context.handedIn, SOURCE_ENDINGS)[0]?.path;
  const named = sourcesNamed(context, start);
  const plain = named[0] ?? ran;
  return (
    ('command' in start ? undefined : await unsupported(context, start)) ??
    (plain === undefined ? undefined : await runControl(plain, context)) ??
    (named.length > 0 && 'command' in start ? await controlUnderCommands(context, start, named, seen) : undefined)
  );
}

/** What was run may be a helper of the real work, such as one script of a web page. */
async function unsupported({ handedIn }: Context, { path, readsInput }: FoundEntry): Promise<Failure | undefined> {
  const isLikely =
    (await readsInput()) && sourcesIn(handedIn, languageOf(path)?.endings ?? SOURCE_ENDINGS).some(speaksOfLife);
  return isLikely ? undefined : otherWorkIn(handedIn, SOURCE_ENDINGS);
}

/** The student's sources that the commands name. If one is absent, a good program under that name would prove nothing. */
function sourcesNamed({ handedIn, part }: Context, start: ProgramStart): string[] {
  const commands = [part.settings.program.build, 'command' in start ? start.command : undefined].filter(
    (each) => each !== undefined,
  );
  const names = filesNamedBy(commands.flatMap(wordsOf), handedIn.files).filter(({ name }) => languageOf(name));
  return names.some(({ paths }) => paths.length === 0) ? [] : names.map(({ name }) => name.replace(/\*+/g, 'Control'));
}

/**
 * The commands may hold flags that do not work here, such as a sanitizer's. They may also ask for more than a good
 * program is known to do, so only the very same complaint clears the student.
 */
function controlUnderCommands(
  context: Context,
  { command }: CommandStart,
  paths: readonly string[],
  seen: Failure,
): Promise<Failure | undefined> {
  return withControl(context, [...new Set(paths)], async (control) => {
    const submission = await openProgram(control, { command });
    const [request] = context.part.cases;
    const { failure, text = '' } = (await (request && submission.observe(request))?.finally(submission.close)) ?? {};
    if (!failure || CONTROL_BOARD.test(text) || failure.reason !== seen.reason) return undefined;
    return complaintOf(failure) === complaintOf(seen) ? machineFault(failure) : undefined;
  });
}

/** Without the addresses and process ids, which differ from run to run. */
function complaintOf({ detail, cause = '' }: Failure): string | undefined {
  return (detail || cause).replace(/0x[\da-f]+|\d+/gi, '').split('\n')[0];
}
