import type { Part } from '../../assignment/assignment.ts';
import { provenSymbols, readObservation } from '../../judge/read.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { population } from '../../life/grid.ts';

/** The other way round must be this many times closer, so that a step taken too early cannot pass for it. */
const CLEAR_LEAD = 3;

/**
 * Gives a function that reads a shown run again with its two symbols exchanged, if that is how the program means them.
 * The reader learns the symbols from a start that is shown exactly. One that is misplaced still has its population.
 */
export function symbolMenderFor(shownRuns: readonly ShownRun[], part: Part): (shownRun: ShownRun) => ShownRun {
  const guess = shownRuns.find(({ symbols }) => symbols?.alive !== undefined && symbols.dead !== undefined)?.symbols;
  if (!guess || guess.alive === part.settings.text.alive || provenSymbols(shownRuns)) return (shownRun) => shownRun;
  let [asGuessed, exchanged] = [0, 0];
  for (const { request, text, symbols } of shownRuns) {
    const first = text.frames[0]?.grid;
    if (!first || symbols?.alive !== guess.alive || symbols?.dead !== guess.dead) continue;
    const [due, shown] = [population(request.start.grid), population(first)];
    asGuessed += Math.abs(shown - due);
    exchanged += Math.abs(first.cells.length - shown - due);
  }
  if (CLEAR_LEAD * exchanged >= asGuessed) return (shownRun) => shownRun;
  const known = { alive: guess.dead, dead: guess.alive, proven: true };
  return (shownRun) => {
    const { printed, request, text: read } = shownRun;
    if (printed === undefined || read.frames.length === 0) return shownRun;
    const { text, symbols } = readObservation({ text: printed }, request, part, known);
    return { ...shownRun, text, symbols };
  };
}
