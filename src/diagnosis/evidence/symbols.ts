import type { Part } from '../../assignment/assignment.ts';
import { provenSymbols, readObservation } from '../../judge/read.ts';
import type { Sighting } from '../../judge/shown.ts';
import { population } from '../../life/grid.ts';

/** The other way round must be this many times closer, so that a step taken too early cannot pass for it. */
const CLEAR_LEAD = 3;

/**
 * Gives a function that reads a sighting again with its two symbols exchanged, if that is how the program means them.
 * The reader learns the symbols from a start that is shown exactly. One that is misplaced still has its population.
 */
export function symbolMenderFor(sightings: readonly Sighting[], part: Part): (sighting: Sighting) => Sighting {
  const guess = sightings.find(({ symbols }) => symbols?.alive !== undefined && symbols.dead !== undefined)?.symbols;
  if (!guess || guess.alive === part.settings.text.alive || provenSymbols(sightings)) return (sighting) => sighting;
  let [asGuessed, exchanged] = [0, 0];
  for (const { trial, text, symbols } of sightings) {
    const first = text.frames[0]?.grid;
    if (!first || symbols?.alive !== guess.alive || symbols?.dead !== guess.dead) continue;
    const [due, shown] = [population(trial.start.grid), population(first)];
    asGuessed += Math.abs(shown - due);
    exchanged += Math.abs(first.cells.length - shown - due);
  }
  if (CLEAR_LEAD * exchanged >= asGuessed) return (sighting) => sighting;
  const known = { alive: guess.dead, dead: guess.alive, proven: true };
  return (sighting) => {
    const { printed, trial, text: read } = sighting;
    if (printed === undefined || read.frames.length === 0) return sighting;
    const { text, symbols } = readObservation({ text: printed }, trial, part, known);
    return { ...sighting, text, symbols };
  };
}
