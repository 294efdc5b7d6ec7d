import type { PartOutline, RunRequest } from '../assignment/assignment.ts';
import { readGenerations } from '../formats/text/read.ts';
import type { Symbols } from '../formats/text/symbols.ts';
import type { Observation } from '../submission/submission.ts';
import { groupedBy } from '../support/groups.ts';
import { capitalised } from '../support/words.ts';
import { countsFromOne, FROM_ONE_NOTE, numbered, oneLower } from './numbering.ts';
import { readPictures } from './read-pictures.ts';
import type { ShownRun } from './shown.ts';

/** Reads what a submission showed into cells. `known` is what its other boards proved about its symbols. */
export function readObservation(
  observation: Observation,
  request: RunRequest,
  part: PartOutline,
  known?: Symbols,
): ShownRun {
  const { failure, excused } = observation;
  return {
    request,
    failure,
    excused,
    ...readText(observation, request, part, known),
    pictures: readPictures(observation, request, part),
  };
}

/** Reads all of one submission's cases. An empty or a full board cannot show which symbol means alive, so the others do. */
export function readObservations(
  observed: readonly (readonly [RunRequest, Observation])[],
  part: PartOutline,
): ShownRun[] {
  const shownRuns = observed.map(([request, observation]) => readObservation(observation, request, part));
  const known = provenSymbols(shownRuns);
  return shownRuns.map((shownRun, index) => {
    const observation = observed[index]?.[1];
    const isGuess = shownRun.symbols && known?.alive !== shownRun.symbols.alive;
    return known && observation && isGuess
      ? { ...shownRun, ...readText(observation, shownRun.request, part, known) }
      : shownRun;
  });
}

/** Those that most cases prove: one wrong board may happen to be the inverse of its start. */
export function provenSymbols(shownRuns: readonly ShownRun[]): Symbols | undefined {
  const proofs = shownRuns.flatMap(({ symbols }) => (symbols?.proven ? symbols : []));
  const camps = [...groupedBy(proofs, ({ alive = '' }) => alive).values()];
  return camps.sort((one, other) => other.length - one.length)[0]?.[0];
}

function readText(
  observation: Observation,
  request: RunRequest,
  part: PartOutline,
  known?: Symbols,
): Pick<ShownRun, 'text' | 'printed' | 'symbols'> {
  const { text: printed, boards = [], textFailure } = observation;
  const style = part.settings.text;
  // A flood is the most costly text to search, and its check has failed already.
  if (printed === undefined || observation.failure?.reason === 'output-limit') {
    return { text: { frames: boards, layout: [], notes: [], failure: textFailure } };
  }
  const read = readGenerations(printed, style, request.start.grid, known);
  // Once shown, optional text is judged in every case. A line of dashes must not bring that on.
  if (style.shown === 'optional' && !read.isDrawing)
    return { text: { frames: [], layout: [], notes: [], failure: textFailure }, printed };
  const { frames, layout } = numbered(read.boards, request);
  const fromOne = style.acceptFromOne && countsFromOne(frames, request);
  const text = {
    frames: fromOne ? oneLower(frames) : frames,
    wasLowered: fromOne,
    layout: [...read.faults, ...layout],
    notes: [...read.notes, ...(fromOne ? [FROM_ONE_NOTE] : [])],
    failure:
      textFailure ??
      (read.problem ? ({ reason: 'unreadable', message: `${capitalised(read.problem)}.` } as const) : undefined),
  };
  return { text, printed, symbols: read.symbols };
}
