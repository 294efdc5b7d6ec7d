import type { PartOutline, RunRequest } from '../assignment/assignment.ts';
import { boundedDiff } from '../formats/text/diff.ts';
import { inRuns, readSymbolBoards } from '../formats/text/symbol-boards.ts';
import { generationText } from '../life/text.ts';
import type { Ruling, Verdict } from '../result/verdict.ts';
import type { Observation } from '../submission/submission.ts';
import { counted } from '../support/words.ts';
import { compareRun } from './compare-symbols.ts';
import { withLayoutFault } from './judge.ts';
import { isExactly, STRICT_FAULT } from './judge-text.ts';

/** The check `<case>/text` where only the instructor's program defines the boards: they are compared as symbols, run by run. */
export function judgeSymbols(
  observation: Observation,
  request: RunRequest,
  golden: string,
  part: PartOutline,
): Verdict {
  const named = { id: `${request.name}/text`, case: request.name };
  const failure = observation.failure ?? observation.textFailure;
  const printed = printedBy(observation, part);
  if (failure) return { ...named, ...failure };
  if (printed.trim() === '') return { ...named, reason: 'no-output', message: 'No board was printed.' };

  const style = part.settings.text;
  const [expected, seen] = [inRuns(readSymbolBoards(golden, style)), inRuns(readSymbolBoards(printed, style))];
  const withDiff = (verdict: Ruling): Verdict => ({
    ...named,
    ...verdict,
    detail: boundedDiff(golden, printed),
  });
  if (expected.length === 0)
    return {
      ...named,
      reason: 'grader-fault',
      message: 'The expected output holds no board. The instructor must correct text.header.',
    };
  if (seen.length === 0)
    return withDiff({ reason: 'unreadable', message: 'The output holds no board that could be read.' });

  const runs = expected.map((run, index) => compareRun(run, seen[index] ?? [], style));
  const wrong = runs.findIndex(({ compared }) => compared.reason);
  const { compared } = runs[Math.max(wrong, 0)] ?? {};
  if (compared?.reason) {
    const message = runs.length > 1 ? `Run ${wrong + 1} of ${runs.length}: ${compared.message}` : compared.message;
    return compared.firstDifference ? { ...named, ...compared, message } : withDiff({ ...compared, message });
  }
  const further = seen.length - expected.length;
  const notes = [
    ...new Set(runs.flatMap(({ note }) => note ?? [])),
    ...(further > 0
      ? [`The output goes on with ${counted(further, 'more run')} of boards, which the grader ignored.`]
      : []),
  ];
  const right = {
    ...named,
    ...compared,
    message: `${counted(expected.flat().length, 'board is', 'boards are')} right.`,
    ...(notes.length > 0 && { notes }),
  };
  const fault =
    runs.find(({ layout }) => layout)?.layout ?? (style.strict && !isExactly(printed, golden) && STRICT_FAULT);
  return fault ? withLayoutFault(withDiff(right), fault, part) : right;
}

/** Boards that were handed over as data count as if they had been printed. */
export function printedBy({ text, boards = [] }: Observation, part: PartOutline): string {
  return text ?? boards.map(({ grid, generation }) => generationText(grid, generation, part.settings.text)).join('\n');
}
