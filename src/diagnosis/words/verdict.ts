import type { ShownRun } from '../../judge/shown.ts';
import { valueAt } from '../../life/grid.ts';
import { statusFor } from '../../result/kinds.ts';
import { decodeRuns } from '../../result/runs.ts';
import type { Counterexample, Mistake } from '../../result/schema.ts';
import type { Verdict } from '../../result/verdict.ts';
import { counted, grouped } from '../../support/words.ts';
import { crashOf, failuresOf, provedIn } from '../evidence/failures.ts';
import { boardCount } from '../evidence/frames.ts';
import type { Fit } from '../fit/shortlist.ts';

interface Explained {
  readonly evidence: readonly ShownRun[];
  readonly mistakes: readonly Mistake[];
  readonly isConfirmed: boolean;
  readonly isCrashExplained: boolean;
  readonly otherReadings: readonly string[];
}

/** What the verdict rests on, and what it leaves open. */
export function explainedMessage({
  evidence,
  mistakes,
  isConfirmed,
  isCrashExplained,
  otherReadings,
}: Explained): string {
  const proved = provedIn(evidence);
  const simulated = mistakes.filter(({ kind }) => kind !== 'crash' && kind !== 'layout').length - proved.length;
  const isCrashNamed = mistakes.some(({ kind }) => kind === 'crash');
  const showsSteps = evidence.some((shownRun) => boardCount(shownRun) > 1 || !crashOf(shownRun));
  const boards = boardsIn(evidence);
  const all = `${boards === 1 ? 'the one board' : `all ${grouped(boards)} boards`} that your program showed`;
  const kinds =
    mistakes.length > simulated ? `the ${simulated > 1 ? 'mistakes' : 'mistake'} in the cells` : 'these mistakes';
  const what = mistakes.length > 1 ? kinds : 'this mistake';
  const unaccounted = evidence.filter(
    (shownRun) =>
      failuresOf(shownRun).some(
        ({ reason, clue }) => statusFor(reason) === 'failed' && reason !== 'no-output' && !clue,
      ) && !(isCrashExplained && crashOf(shownRun)),
  );
  const otherwise = unaccounted.filter((shownRun) => !crashOf(shownRun)).length;
  return [
    isCrashNamed &&
      (evidence.every(crashOf)
        ? 'Every run crashed.'
        : 'This describes every run that crashed, and none of the other runs.'),
    simulated > 0 && `Simulating ${what} gives ${all}.`,
    simulated === 0 && showsSteps && `${proved.length > 0 ? 'Apart from this, the' : 'The'} cells are right in ${all}.`,
    simulated > 0 && !isConfirmed && 'Your program could not be run on a new board to confirm this.',
    otherReadings.length > 0 && 'Other mistakes would give the same boards.',
    unaccounted.some(crashOf) && `Your program also crashes${whenItCrashes(evidence)}, which this does not explain.`,
    otherwise > 0 && `${counted(otherwise, 'run')} also failed in a way that this does not explain.`,
  ]
    .filter((sentence) => sentence)
    .join(' ')
    .concat(missingIn(evidence));
}

/** For a program that is accounted for on square boards alone. */
export function squaresMessage(evidence: readonly ShownRun[], fit: Fit | undefined): string {
  const all = `all ${grouped(boardsIn(evidence))} square boards that your program showed`;
  const squares = fit?.complexity ? `Simulating the other mistakes gives ${all}.` : `The cells are right in ${all}.`;
  return `${squares} A new board confirmed that your program behaves differently when the board is not square.`;
}

export function sharedRowsMessage(evidence: readonly ShownRun[]): string {
  const runs = counted(evidence.filter((shownRun) => boardCount(shownRun) > 0).length, 'run');
  return `This was seen after every step of ${runs}. It hides any other mistake in the cells, so fix it first.`;
}

interface Unexplained {
  readonly evidence: readonly ShownRun[];
  /** A fit that is not being claimed. */
  readonly best: Fit | undefined;
  readonly counterexample: Counterexample | undefined;
  /** Whether something is named all the same. */
  readonly isPartial: boolean;
}

export function unexplainedMessage({ evidence, best, counterexample, isPartial }: Unexplained): string {
  const boards = boardsIn(evidence);
  if (evidence.some(crashOf) && (boards === 0 || best?.complexity === 0)) return crashMessage(evidence);
  if (boards === 0) return 'Your program showed no board, so no mistake can be named.';
  if (best?.complexity === 0 && provedIn(evidence).length === 0)
    return `Every cell that your program showed is right.${missingIn(evidence) || ' Something else went wrong: read the message of each failed check.'}`;
  const shown = `the ${counted(boards, 'board')} that your program showed`;
  const unproved = best
    ? 'Your program showed too little to name a mistake with confidence.'
    : `None of the mistakes that lifecheck knows gives ${shown}.`;
  const verdict =
    (isPartial ? `What is described above is certain, but it does not explain all of ${shown}.` : unproved) +
    missingIn(evidence);
  const { firstDifference: at, explanation } = counterexample ?? {};
  if (!at) return verdict;
  const place = explanation ? `. ${explanation}` : `, at row ${at.row}, column ${at.column}.`;
  return `${verdict} The first wrong cell is in generation ${at.generation}${place}`;
}

/** Counts the runs that ended well, and yet showed nothing. */
function missingIn(evidence: readonly ShownRun[]): string {
  const silent = evidence.filter(
    (shownRun) => boardCount(shownRun) === 0 && failuresOf(shownRun).every(({ reason }) => reason === 'no-output'),
  );
  return silent.length > 0 ? ` The output of ${counted(silent.length, 'run')} is missing.` : '';
}

/** For a crash that meets none of the known conditions. */
function crashMessage(evidence: readonly ShownRun[]): string {
  return `Your program crashes${whenItCrashes(evidence)}. No cell was wrong before that, so start from the line that the error names.`;
}

function whenItCrashes(evidence: readonly ShownRun[]): string {
  const crashed = evidence.filter(crashOf);
  const counts = new Set(crashed.map(boardCount));
  const [shown] = counts.size === 1 ? counts : [];
  const when =
    shown === undefined ? '' : ([' before it shows a board', ' in its first step'][shown] ?? ` after ${shown} boards`);
  const often = crashed.length === evidence.length ? 'in every run' : `in ${crashed.length} of ${evidence.length} runs`;
  return `${when}, ${often}`;
}

/** What the rules do to the first wrong cell, and then what the program did. */
export function cellStory({ firstDifference: at, explanation, comparison }: Verdict): string | undefined {
  const frame = comparison?.frames.find(({ generation }) => generation === at?.generation);
  if (!at || !explanation || !comparison || !frame?.actual) return explanation;
  const [due, shown] = [frame.expected, frame.actual].map(
    (runs) => comparison.legend[valueAt(decodeRuns(runs, comparison), at.row, at.column)]?.name,
  );
  if (comparison.medium === 'text') return `${explanation} Your program shows it ${shown}.`;
  return `${explanation} It should be ${due}, and in your picture it is ${shown}.`;
}

function boardsIn(evidence: readonly ShownRun[]): number {
  return evidence.reduce((sum, shownRun) => sum + boardCount(shownRun), 0);
}
