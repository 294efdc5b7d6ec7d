import type { RunRequest } from '../../assignment/assignment.ts';
import type { Shown, ShownRun } from '../../judge/shown.ts';
import { sameGrid, sameSize } from '../../life/grid.ts';
import type { Medium } from '../../model/geometry.ts';
import type { Model } from '../../model/model.ts';
import { Simulation } from '../../model/simulation.ts';
import { labelAt } from '../../model/timing.ts';

export function mediaOf(shownRuns: readonly ShownRun[]): Medium[] {
  return (['text', 'pictures'] as const).filter((medium) => shownRuns.some((seen) => seen[medium].frames.length > 0));
}

/** What a program that follows the model would show of the generations that a request keeps. */
export function predicted(model: Model, request: RunRequest, media: readonly Medium[]): ShownRun {
  const simulation = new Simulation(model, request.start);
  const turns = request.keep.filter((turn) => simulation.shows(turn, request.generations));
  const shown = <Frame>(medium: Medium, frameAt: (turn: number) => Frame): Shown<Frame> => ({
    frames: media.includes(medium) ? turns.map(frameAt) : [],
    layout: [],
    notes: [],
  });
  return {
    request,
    text: shown('text', (turn) => ({ generation: labelAt(model.timing, turn), grid: simulation.boardAt(turn) })),
    pictures: shown('pictures', (turn) => ({ generation: turn, painting: simulation.paintingAt(turn) })),
  };
}

/** Whether the request gets different answers from the model and from each one of the others. */
export function tellsApart(
  request: RunRequest,
  model: Model,
  others: readonly Model[],
  media: readonly Medium[],
): boolean {
  const simulation = new Simulation(model, request.start);
  return others.every((other) => differOn(request, simulation, new Simulation(other, request.start), media));
}

export function differOn(request: RunRequest, one: Simulation, other: Simulation, media: readonly Medium[]): boolean {
  return request.keep.some((turn) => {
    const isShown = one.shows(turn, request.generations);
    if (isShown !== other.shows(turn, request.generations)) return true;
    return isShown && media.some((medium) => (medium === 'text' ? textDiffers : pictureDiffers)(one, other, turn));
  });
}

function textDiffers(one: Simulation, other: Simulation, turn: number): boolean {
  const isRenumbered = labelAt(one.model.timing, turn) !== labelAt(other.model.timing, turn);
  return isRenumbered || !sameGrid(one.boardAt(turn), other.boardAt(turn));
}

function pictureDiffers(one: Simulation, other: Simulation, turn: number): boolean {
  const [first, second] = [one.biographiesAt(turn), other.biographiesAt(turn)];
  if (!sameSize(first, second)) return true;
  const [colours, otherColours] = [one.model.colours, other.model.colours];
  for (let index = 0; index < first.cells.length; index++) {
    if (colours[first.cells[index] ?? 0] !== otherColours[second.cells[index] ?? 0]) return true;
  }
  return false;
}
