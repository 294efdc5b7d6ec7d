import type { ShownRun } from '../../judge/shown.ts';
import { commonMistakes } from '../../model/common.ts';
import { inCells } from '../../model/edits.ts';
import { buildsOf } from '../../model/family.ts';
import { steppingOf, typesOf } from '../../model/intended.ts';
import type { Model, Stepping } from '../../model/model.ts';
import type { Baseline } from '../baseline.ts';
import { cellStepsOf, type Effort } from '../effort.ts';
import { busiestFirst, showsAnything } from '../evidence/frames.ts';
import { bridge } from './bridge.ts';
import { type Framing, framingsOf } from './framings.ts';
import { guarded } from './guards.ts';
import { peel } from './peel.ts';
import { errorMeasure, search } from './search.ts';
import { type Fit, Shortlist } from './shortlist.ts';
import { type Method, solve, type Task } from './solve.ts';
import { isBlind, isViable } from './transitions.ts';

/** How many of the framings that come closest are searched. */
const SEARCHED = 4;
const WORK_FOR_A_FRAMING = 1000;
/** A simulation keeps every board, at a byte for each cell. */
const MAX_CELL_STEPS = 100_000_000;

/** The simplest models that give every board of the shown runs, simplest first. */
export function simplestFits(seen: readonly ShownRun[], baselines: readonly Baseline[], effort: Effort): Fit[] {
  const shownRuns = fitRuns(seen);
  if (shownRuns.length === 0) return [];
  const shortlist = new Shortlist(shownRuns, effort);
  const viable: Framing[] = [];
  const framings = baselines.flatMap((baseline) => framingsOf(shownRuns, baseline));
  for (const framing of framings.sort((one, other) => one.axes - other.axes)) {
    if (framing.axes > shortlist.axes || effort.isSpent) break;
    effort.spend(WORK_FOR_A_FRAMING);
    if (!shownRuns.every((shownRun) => isViable(framing, shownRun))) continue;
    for (const variant of withEachBuild(framing)) {
      viable.push(variant);
      attempt(variant, solve, shownRuns, shortlist, effort);
    }
  }
  // Far into a run every wrong model is as wrong as the next, so a search has nothing to steer by.
  for (const baseline of shortlist.fits.length > 0 ? [] : baselines) {
    shortlist.offer(
      commonMistakes(baseline.world.edges).map(({ make }) => make(baseline.model)),
      baseline,
    );
  }
  // Solving is complete for what transitions can show, so slower methods are needed only where it found nothing.
  if (shortlist.fits.length > 0) return shortlist.fits;
  const blind = viable.filter((framing) => isBlind(framing, shownRuns)).sort((one, other) => one.axes - other.axes);
  const searched = worthSearching(viable, shownRuns, effort);
  const stages: [Method, Framing[]][] = [
    [peel, viable.filter(({ model }) => model.timing.pace === 'steady')],
    [search, [...viable.slice(0, 1), ...searched.slice(0, SEARCHED)].filter((framing) => !blind.includes(framing))],
    [bridge, blind],
    [search, searched.filter((framing) => blind.includes(framing))],
  ];
  for (const [method, framings] of stages) {
    effort.reserve();
    for (const framing of new Set(framings))
      if (!effort.isSpent) attempt(framing, method, shownRuns, shortlist, effort);
    if (shortlist.fits.length > 0) break;
  }
  return shortlist.fits;
}

/** The fits in which single neighbours are miscounted in single regions. Only the simplest framings are tried. */
export function guardedFits(seen: readonly ShownRun[], baselines: readonly Baseline[], effort: Effort): Fit[] {
  const shownRuns = fitRuns(seen);
  const shortlist = new Shortlist(shownRuns, effort);
  for (const framing of plainFramings(shownRuns, baselines)) {
    effort.reserve();
    attempt(framing, guarded, shownRuns, shortlist, effort);
  }
  return shortlist.fits;
}

/** Under each reading: no mistake outside the step, or else every step taken from the start again. */
export function plainFramings(shownRuns: readonly ShownRun[], baselines: readonly Baseline[]): Framing[] {
  return (shownRuns.length > 0 ? baselines : [])
    .flatMap((baseline) => framingsOf(shownRuns, baseline))
    .filter(({ axes, model }) => axes === 0 || (axes === 1 && model.timing.pace === 'restarts'))
    .filter((framing) => shownRuns.every((shownRun) => isViable(framing, shownRun)));
}

/** The runs to fit, busiest first. None if one is too long to simulate. */
export function fitRuns(seen: readonly ShownRun[]): ShownRun[] {
  const shownRuns = busiestFirst(seen.filter(showsAnything), ({ request }) => request.start.grid);
  return shownRuns.some(({ request }) => cellStepsOf(request) > MAX_CELL_STEPS) ? [] : shownRuns;
}

function attempt(
  framing: Framing,
  method: Method,
  shownRuns: readonly ShownRun[],
  shortlist: Shortlist,
  effort: Effort,
): void {
  if (framing.axes > shortlist.axes) return;
  const found = new Map<number, Stepping[]>();
  // A framing that is already as wrong as the best fit can match it only with a right step.
  for (const task of framing.axes < shortlist.axes ? tasksOf(framing, shownRuns) : []) {
    const steppings = method(task, effort);
    if (steppings.length === 0) return;
    found.set(task.type, steppings);
  }
  shortlist.offer(combinations(framing.model, found), framing.baseline);
}

/** Each choice of a stepping for each kind of cell, and ahead of them each kind's border and order lent to the rest. */
function combinations(framed: Model, found: ReadonlyMap<number, readonly Stepping[]>): Model[] {
  const types = [...found.keys()];
  let models = [framed];
  for (const [type, steppings] of found) {
    models = models.flatMap((model) => steppings.map((stepping) => inCells(() => stepping, type)(model)));
  }
  const [simplest = framed] = models;
  const shared = types.map((lender) => {
    const { border, update, swaps } = steppingOf(simplest, lender);
    return types.reduce((model, type) => inCells((own) => ({ ...own, border, update, swaps }), type)(model), simplest);
  });
  return types.length > 1 ? [...shared, ...models] : models;
}

function withEachBuild(framing: Framing): Framing[] {
  return buildsOf(framing.model).map((builds, at) => ({
    ...framing,
    model: { ...framing.model, builds },
    axes: framing.axes + Math.sign(at),
  }));
}

export function tasksOf(framing: Framing, shownRuns: readonly ShownRun[]): Task[] {
  const { builds } = framing.model;
  return typesOf(framing.model)
    .map((type) => ({
      framing,
      type,
      shownRuns: shownRuns.filter(({ request }) => builds[request.start.cellType] === type),
    }))
    .filter((task) => task.shownRuns.length > 0);
}

/** The framings with at most one more mistake than the simplest, those that come closest first. */
function worthSearching(viable: readonly Framing[], shownRuns: readonly ShownRun[], effort: Effort): Framing[] {
  return viable
    .filter(({ axes }) => axes <= (viable[0]?.axes ?? 0) + 1)
    .map((framing) => {
      const errorOf = (task: Task): number => errorMeasure(task, effort)(steppingOf(framing.model, task.type));
      const error = effort.isSpent ? 0 : tasksOf(framing, shownRuns).reduce((sum, task) => sum + errorOf(task), 0);
      return { framing, error };
    })
    .sort((one, other) => one.error - other.error)
    .map(({ framing }) => framing);
}
