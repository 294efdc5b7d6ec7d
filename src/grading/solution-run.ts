import { type Assignment, inPart, type Part } from '../assignment/assignment.ts';
import { SETTINGS_FILE } from '../assignment/course.ts';
import { LifecheckError } from '../support/errors.ts';
import { Grader } from './grader.ts';
import type { ObservedCase } from './judge-cases.ts';
import { withOpened } from './open.ts';
import { recognise } from './recognise.ts';

export interface Solution {
  readonly path: string;
  readonly command?: string | undefined;
}

/** The room to leave for a right program that is written less tightly than the solution. */
const SLOWER = 10;

/** What the solution shows for each case. Any failure stops the update. */
export function runSolution({ path, command }: Solution, part: Part, assignment: Assignment): Promise<ObservedCase[]> {
  return Grader.with(assignment, { makesGoldens: true }, async (grader) => {
    const handedIn = await grader.unpack(path, command);
    const context = { handedIn, part, command, sandbox: grader.sandbox };
    return withOpened((await recognise(context)).candidates[0], context, async ({ submission }) => {
      const observed: ObservedCase[] = [];
      for (const testCase of part.cases) {
        const observation = await submission.observe(testCase);
        const failure = observation.failure ?? observation.textFailure;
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
      if (observed.some(({ observation }) => observation.untitled)) {
        throw new LifecheckError(
          `${path}: no line of the solution's output holds the title "${part.settings.text.title}".`,
          `Correct text.title in ${SETTINGS_FILE}.`,
        );
      }
      return observed;
    }).finally(handedIn.remove);
  });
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
