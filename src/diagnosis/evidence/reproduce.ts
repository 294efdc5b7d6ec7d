import type { Sighting } from '../../judge/shown.ts';
import { sameGrid } from '../../life/grid.ts';
import { type Model, OMISSIONS, STOPS } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';
import type { Ending } from '../../model/timing.ts';
import type { Baseline } from '../baseline.ts';
import type { Effort } from '../effort.ts';
import { ColourTable } from './colour-table.ts';
import { isWithinReach, leadingMedium, setUpFor, textTurns } from './frames.ts';

const ENDINGS: readonly Ending[] = OMISSIONS.flatMap((omits) => STOPS.map((stops) => ({ omits, stops })));

/** Whether simulating the model gives every board of the sighting, and leaves out those that it lacks. */
export function reproduces(model: Model, sighting: Sighting, baseline: Baseline): boolean {
  const colours = new ColourTable(baseline, model.colours);
  return endingsThatFit(model, sighting, baseline, colours, [model.timing]).length > 0;
}

/**
 * The model with the colours and the end of its loop that make it reproduce every sighting, if there are any. Neither
 * changes a cell's state, so both are read off the evidence instead of being searched for.
 */
export function completed(
  model: Model,
  sightings: readonly Sighting[],
  baseline: Baseline,
  effort?: Effort,
): Model | undefined {
  const colours = new ColourTable(baseline);
  let endings = ENDINGS;
  for (const sighting of sightings) {
    endings = endingsThatFit(model, sighting, baseline, colours, endings, effort);
    if (endings.length === 0) return undefined;
  }
  return { ...model, colours: colours.colours(), timing: { ...model.timing, ...endings[0] } };
}

function endingsThatFit(
  model: Model,
  sighting: Sighting,
  baseline: Baseline,
  colours: ColourTable,
  endings: readonly Ending[],
  effort?: Effort,
): readonly Ending[] {
  const setUp = setUpFor(model, sighting, baseline);
  const simulation = new Simulation(setUp.model, setUp.start);
  const turns = turnsShown(simulation, sighting, colours);
  effort?.spendOnSteps(setUp.start.grid, simulation.steps + 1);
  if (!turns) return [];
  if (sighting.startWasSeen || turns.size === 0) return endings;
  const { generations, keep } = sighting.trial;
  const wasCutShort = sighting.failure ?? sighting[leadingMedium(sighting)].failure;
  const due = [...new Set([...turns, ...(wasCutShort ? [] : keep)])];
  return endings.filter((ending) =>
    due.every((turn) => turns.has(turn) === simulation.shows(turn, generations, ending)),
  );
}

/** The turns that the leading medium shows, or undefined if any board or picture differs from the simulation's. */
function turnsShown(simulation: Simulation, sighting: Sighting, colours: ColourTable): Set<number> | undefined {
  const inMidRun = sighting.startWasSeen === true;
  const boards = textTurns(sighting, simulation.model.timing);
  const pictures = sighting.pictures.frames.filter(({ generation }) => generation > 0 || !inMidRun);
  const agrees =
    boards?.every(({ turn, grid }) => isWithinReach(turn, sighting) && sameGrid(grid, simulation.boardAt(turn))) &&
    pictures.every(
      (picture) =>
        isWithinReach(picture.generation, sighting) &&
        colours.accepts(simulation.biographiesAt(picture.generation), picture, inMidRun),
    );
  if (!boards || !agrees) return undefined;
  return new Set(boards.length > 0 ? boards.map(({ turn }) => turn) : pictures.map(({ generation }) => generation));
}
