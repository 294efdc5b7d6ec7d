import type { ShownRun } from '../../judge/shown.ts';
import { sameGrid } from '../../life/grid.ts';
import { type Model, OMISSIONS, STOPS } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';
import type { Ending } from '../../model/timing.ts';
import type { Baseline } from '../baseline.ts';
import type { Effort } from '../effort.ts';
import { ColourTable } from './colour-table.ts';
import { isWithinReach, leadingMedium, setUpFor, textTurns } from './frames.ts';

const ENDINGS: readonly Ending[] = OMISSIONS.flatMap((omits) => STOPS.map((stops) => ({ omits, stops })));

/** Whether simulating the model gives every board of the shown run, and leaves out those that it lacks. */
export function reproduces(model: Model, shownRun: ShownRun, baseline: Baseline): boolean {
  const colours = new ColourTable(baseline, model.colours);
  return endingsThatFit(model, shownRun, baseline, colours, [model.timing]).length > 0;
}

/**
 * The model with the colours and the end of its loop that make it reproduce every shown run, if there are any. Neither
 * changes a cell's state, so both are read off the evidence instead of being searched for.
 */
export function completed(
  model: Model,
  shownRuns: readonly ShownRun[],
  baseline: Baseline,
  effort?: Effort,
): Model | undefined {
  const colours = new ColourTable(baseline);
  let endings = ENDINGS;
  for (const shownRun of shownRuns) {
    endings = endingsThatFit(model, shownRun, baseline, colours, endings, effort);
    if (endings.length === 0) return undefined;
  }
  return { ...model, colours: colours.colours(), timing: { ...model.timing, ...endings[0] } };
}

function endingsThatFit(
  model: Model,
  shownRun: ShownRun,
  baseline: Baseline,
  colours: ColourTable,
  endings: readonly Ending[],
  effort?: Effort,
): readonly Ending[] {
  const setUp = setUpFor(model, shownRun, baseline);
  const simulation = new Simulation(setUp.model, setUp.start);
  const turns = turnsShown(simulation, shownRun, colours);
  effort?.spendOnSteps(setUp.start.grid, simulation.steps + 1);
  if (!turns) return [];
  if (shownRun.startWasSeen || turns.size === 0) return endings;
  const { generations, keep } = shownRun.request;
  const wasCutShort = shownRun.failure ?? shownRun[leadingMedium(shownRun)].failure;
  const due = [...new Set([...turns, ...(wasCutShort ? [] : keep)])];
  return endings.filter((ending) =>
    due.every((turn) => turns.has(turn) === simulation.shows(turn, generations, ending)),
  );
}

/** The turns that the leading medium shows, or undefined if any board or picture differs from the simulation's. */
function turnsShown(simulation: Simulation, shownRun: ShownRun, colours: ColourTable): Set<number> | undefined {
  const inMidRun = shownRun.startWasSeen === true;
  const boards = textTurns(shownRun, simulation.model.timing);
  const pictures = shownRun.pictures.frames.filter(({ generation }) => generation > 0 || !inMidRun);
  const agrees =
    boards?.every(({ turn, grid }) => isWithinReach(turn, shownRun) && sameGrid(grid, simulation.boardAt(turn))) &&
    pictures.every(
      (picture) =>
        isWithinReach(picture.generation, shownRun) &&
        colours.accepts(simulation.biographiesAt(picture.generation), picture, inMidRun),
    );
  if (!boards || !agrees) return undefined;
  return new Set(boards.length > 0 ? boards.map(({ turn }) => turn) : pictures.map(({ generation }) => generation));
}
