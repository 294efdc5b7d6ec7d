import { isDeepStrictEqual } from 'node:util';
import type { RecordedPrints } from '../assignment/recorded.ts';
import type { Printing } from '../assignment/settings/program.ts';
import { boundedDiff } from '../formats/text/diff.ts';
import type { Context } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { withOpened } from './open.ts';
import { recognise } from './recognise.ts';

/** What the solution prints for each visible case, the smallest first. A hidden one never serves, since it is reported. */
export async function recordPrints(solution: Context, prints: Record<string, Printing>): Promise<RecordedPrints> {
  const cases = solution.part.cases
    .filter(({ hidden }) => !hidden)
    .toSorted((one, other) => one.start.grid.cells.length - other.start.grid.cells.length);
  return withOpened((await recognise(solution)).candidates[0], solution, async ({ askPrinted }) => {
    const recorded: RecordedPrints = {};
    for (const [name, printing] of Object.entries(prints)) {
      const refusal = (cause: string, advice?: string): LifecheckError =>
        new LifecheckError(`prints.${name}: the solution ${cause}`, advice);
      if (!askPrinted) throw refusal('is no program that can be run.');
      const runs: RecordedPrints[string] = [];
      const isCompared = printing.lines !== false;
      for (const testCase of isCompared ? cases : cases.slice(0, 1)) {
        const linesPrinted = async (): Promise<string[]> => {
          const printed = await askPrinted(printing, testCase);
          if (Array.isArray(printed)) return printed;
          throw refusal(`fails on ${testCase.name}. ${printed.message}`, printed.detail);
        };
        const [lines, again] = [await linesPrinted(), await linesPrinted()];
        if (!isDeepStrictEqual(lines, again)) {
          const diff = boundedDiff(lines.join('\n'), again.join('\n'), ['one run', 'the next']);
          throw refusal('does not print alike each time. Pick the lines that count with "lines".', diff);
        }
        runs.push({ case: testCase.name, lines });
      }
      if (isCompared && runs.every(({ lines }) => lines.length === 0))
        throw refusal(
          'prints no such line for any visible case, so there is nothing to compare.',
          'If the run must only succeed, write "lines: false".',
        );
      recorded[name] = runs;
    }
    return recorded;
  });
}
