import type { ShownRun } from '../../judge/shown.ts';
import { emptyGrid, type Grid } from '../../life/grid.ts';
import type { Painting } from '../../life/painting.ts';
import { BIOGRAPHIES } from '../../model/colours.ts';
import type { Baseline } from '../baseline.ts';
import { leadingMedium } from '../evidence/frames.ts';

/** A guess at which colours mean life, for programs that show pictures alone. */
export interface Decoding {
  /** Colours that go with the guess. The true ones are read off the pictures once the states are fitted. */
  readonly colours: readonly number[];
  statesOf(painting: Painting): Grid;
}

const MAX_COLOURS = 5;

/** The assignment's own meaning of the colours first, then every other way to split those that were shown. */
export function decodingsOf(shownRuns: readonly ShownRun[], { model }: Baseline): Decoding[] {
  const shown = coloursIn(shownRuns.filter((shownRun) => leadingMedium(shownRun) === 'pictures'));
  const intended = new Set(model.colours.filter((_, place) => BIOGRAPHIES[place]?.alive));
  const splits = Array.from({ length: shown.length > MAX_COLOURS ? 0 : Math.max(0, 2 ** shown.length - 2) }, (_, at) =>
    shown.filter((_, bit) => ((at + 1) >> bit) & 1),
  ).filter((live) => shown.some((colour) => live.includes(colour) !== intended.has(colour)));
  return [
    decodingOf([...intended], model.colours),
    ...splits.map((live) => {
      const dead = shown.filter((colour) => !live.includes(colour));
      return decodingOf(
        live,
        BIOGRAPHIES.map(({ alive }) => (alive ? live : dead)[0] ?? 0),
      );
    }),
  ];
}

function coloursIn(shownRuns: readonly ShownRun[]): number[] {
  const found: number[] = [];
  for (const { painting } of shownRuns.flatMap(({ pictures }) => pictures.frames)) {
    for (let index = 0; index < painting.colours.length && found.length <= MAX_COLOURS; index++) {
      const colour = painting.colours[index] ?? 0;
      if (colour !== painting.colours[index - 1] && !found.includes(colour)) found.push(colour);
    }
  }
  return found;
}

function decodingOf(live: readonly number[], colours: readonly number[]): Decoding {
  const decoded = new Map<Painting, Grid>();
  const statesOf = (painting: Painting): Grid => {
    const known = decoded.get(painting);
    if (known) return known;
    const grid = emptyGrid(painting);
    for (const colour of live) {
      for (let index = 0; index < grid.cells.length; index++) {
        if (painting.colours[index] === colour) grid.cells[index] = 1;
      }
    }
    decoded.set(painting, grid);
    return grid;
  };
  return { colours, statesOf };
}
