import type { ShownRun } from '../../judge/shown.ts';
import type { Grid } from '../../life/grid.ts';
import { choicesIn, steppingChanges } from '../../model/changes.ts';
import { steppingOf, typesOf } from '../../model/intended.ts';
import { Simulation } from '../../model/simulation.ts';
import { step } from '../../model/step.ts';
import { stepsAt } from '../../model/timing.ts';
import type { Fit } from '../fit/shortlist.ts';
import { boardCount, differingCells, setUpFor, textTurns } from './frames.ts';

/** A free entry can be bent to fit one situation, so each must be outnumbered by situations that it was not. */
const SITUATIONS_FOR_AN_ENTRY = 4;
/** A wrong cell or two are an accident: among so many rare mistakes, some will have made those very ones. */
const WRONG_CELLS_FOR_AN_ENTRY = 3;

/** Whether the evidence is varied enough to believe a fit that could not be tested on a fresh board. */
export function isWellSupported(fit: Fit, evidence: readonly ShownRun[]): boolean {
  // One run that lacks its last boards is missing output, even if they would have been alike.
  const endsEarly = (shownRun: ShownRun): boolean =>
    boardCount(shownRun) > 0 && boardCount(shownRun) < shownRun.request.keep.length;
  if (fit.model.timing.stops !== 'never' && evidence.filter(endsEarly).length < 2) return false;
  return typesOf(fit.model).every((type) => {
    const [stepping, intended] = [steppingOf(fit.model, type), steppingOf(fit.baseline.model, type)];
    const choices = choicesIn(steppingChanges(stepping, intended));
    const seen = evidence.filter(({ request }) => fit.model.builds[request.start.cellType] === type);
    if (choices === 0 || seen.length === 0) return true;
    const situations = new Set<number>();
    // A still board shows the same wrong cell in every generation, and that proves no more than once.
    const steps = new Set<string>();
    let wrongCells = 0;
    for (const [before, after] of stepsIn(seen, fit)) {
      const key = `${before.columns} ${before.cells.join('')}`;
      if (steps.has(key)) continue;
      steps.add(key);
      addSituations(before, situations);
      wrongCells += differingCells(step(before, intended, true), after);
      const isVaried = situations.size >= choices * SITUATIONS_FOR_AN_ENTRY;
      if (isVaried && wrongCells >= choices * WRONG_CELLS_FOR_AN_ENTRY) return true;
    }
    return false;
  });
}

/** The last step behind each board that was shown. */
function* stepsIn(shownRuns: readonly ShownRun[], { model, baseline }: Fit): Generator<[before: Grid, after: Grid]> {
  for (const shownRun of shownRuns) {
    const setUp = setUpFor(model, shownRun, baseline);
    const simulation = new Simulation(setUp.model, setUp.start);
    const turns = textTurns(shownRun, model.timing)?.map(({ turn }) => turn) ?? [];
    for (const turn of new Set([...turns, ...shownRun.pictures.frames.map(({ generation }) => generation)])) {
      const steps = stepsAt(setUp.model.timing, turn);
      if (steps > 0) yield [simulation.after(steps - 1), simulation.after(steps)];
    }
  }
}

/** A situation is what lies in the 3×3 block around a cell. */
function addSituations({ rows, columns, cells }: Grid, situations: Set<number>): void {
  const at = (row: number, column: number): number => (column < columns ? (cells[row * columns + column] ?? 0) : 0);
  for (let row = 0; row < rows; row++) {
    for (let column = 0, block = 0; column <= columns; column++) {
      block = ((block << 3) | (at(row - 1, column) << 2) | (at(row, column) << 1) | at(row + 1, column)) & 0o777;
      if (column > 0) situations.add(block);
    }
  }
}
