import { type Assignment, inPart, type Part } from '../assignment/assignment.ts';
import { privateFolders, SETTINGS_FILE } from '../assignment/course.ts';
import type { Failure } from '../result/verdict.ts';
import { openSandbox } from '../sandbox/open.ts';
import { unpackSubmission } from '../submission/unpack/unpack.ts';
import { LifecheckError } from '../support/errors.ts';
import type { ObservedCase } from './judge-cases.ts';
import { withOpened } from './open.ts';
import { recognise } from './recognise.ts';
import { TITLE_MISSING } from './titled-run.ts';

export interface Solution {
  readonly path: string;
  readonly command?: string | undefined;
}

/** The room to leave for a right program that is written less tightly than the solution. */
const SLOWER = 10;

/** What the solution shows for each case. Any failure stops the update. */
export async function runSolution(
  { path, command }: Solution,
  part: Part,
  { course, settings }: Assignment,
): Promise<ObservedCase[]> {
  const secrets = privateFolders(course);
  const handedIn = await unpackSubmission(path, settings.limits, {
    without: secrets,
    keepBuilt: command !== undefined,
  });
  try {
    const context = { handedIn, part, command, sandbox: await openSandbox({ secrets }) };
    return await withOpened((await recognise(context)).candidates[0], context, async ({ submission }) => {
      const observed: ObservedCase[] = [];
      for (const testCase of part.cases) {
        const observation = await submission.observe(testCase);
        const failure: Failure | undefined = observation.failure ?? observation.textFailure;
        if (failure) {
          throw new LifecheckError(
            `${path}: the solution fails on ${inPart(part, testCase.name)}, so no golden was changed. ${failure.message}`,
            failure.detail,
          );
        }
        observed.push({
          testCase,
          observation,
          media: part.settings.text.shown === 'off' ? ['picture'] : ['text', 'picture'],
        });
      }
      // A student is forgiven this. In the solution it means that the setting is mistyped.
      if (submission.notes.includes(TITLE_MISSING)) {
        throw new LifecheckError(
          `${path}: no line of the solution's output holds the title "${part.settings.text.title}".`,
          `Correct text.title in ${SETTINGS_FILE}.`,
        );
      }
      return observed;
    });
  } finally {
    await handedIn.remove();
  }
}

/** A right program that is merely slower than the solution must not run out of time. */
export function tightLimits(observed: readonly ObservedCase[], part: Part): string[] {
  const { cpuSeconds, wallSeconds } = part.settings.limits;
  const slowest = Math.max(0, ...observed.map(({ observation }) => observation.seconds ?? 0));
  if (slowest * SLOWER <= Math.min(cpuSeconds, wallSeconds)) return [];
  return [
    `${part.name === undefined ? 'One case' : `One case of ${part.name}`} takes the solution ${slowest.toFixed(1)} s, and students' programs may be ${SLOWER} times slower. Raise limits.cpuSeconds and limits.wallSeconds to ${Math.ceil(slowest * SLOWER)} or more, and limits.submissionSeconds to match.`,
  ];
}
