import type { ShownRun } from '../judge/shown.ts';
import { sameGrid } from '../life/grid.ts';
import { inCells } from '../model/edits.ts';
import { steppingOf, typesOf } from '../model/intended.ts';
import { step } from '../model/step.ts';
import type { Mistake } from '../result/schema.ts';
import { listed } from '../support/words.ts';
import { fitRuns, plainFramings, tasksOf } from './fit/fit.ts';
import type { Framing } from './fit/framings.ts';
import { ignoresNeighbours, interiorsOf } from './fit/interior.ts';
import { patternsOf } from './fit/patterns.ts';
import { transitionsOf } from './fit/transitions.ts';
import { ZONES, type Zone, Zones } from './fit/zones.ts';
import type { Inquiry } from './inquiry.ts';
import { RING_REASONS } from './words/edges.ts';
import { mistakesOf } from './words/mistakes.ts';
import { mistakeOf } from './words/wording.ts';

/** Of the 512 blocks that a cell can see. With so many, a rule is no longer a guess. */
const ENOUGH_PATTERNS = 100;
const IN_THE_MIDDLE = 'This was proved for the middle of the board, two or more cells from every edge.';

/** What is proved of a program that no model reproduces. Under several readings, the one that leaves least wrong. */
export function partialFindings(inquiry: Inquiry, evidence: readonly ShownRun[]): Mistake[] {
  const shownRuns = fitRuns(evidence);
  const framings = plainFramings(shownRuns, inquiry.baselines);
  const [best] = framings
    .flatMap((framing) => middleAndSides(inquiry, framing, shownRuns) ?? [])
    .sort((one, other) => one.wrongCells - other.wrongCells);
  if (best && best.mistakes.length > 0) return best.mistakes;
  return framings.some((framing) => isRightOnlyOnce(framing, shownRuns)) ? LATER_STEPS : [];
}

function middleAndSides(
  { effort, habits }: Inquiry,
  framing: Framing,
  shownRuns: readonly ShownRun[],
): { mistakes: Mistake[]; wrongCells: number } | undefined {
  const { baseline } = framing;
  const wrong = new Set<Zone>();
  let [model, wrongCells] = [framing.model, 0];
  for (const task of tasksOf(framing, shownRuns)) {
    effort.reserve();
    const transitions = transitionsOf(framing, task.shownRuns);
    const [interior] = interiorsOf(transitions, steppingOf(baseline.model, task.type), effort);
    if (!interior) return undefined;
    const { stepping, table } = interior;
    const patterns = patternsOf(transitions, stepping, effort) ?? [];
    if (patterns.length < ENOUGH_PATTERNS) return undefined;
    // Cells that ignore their neighbours were more likely never visited than given a wrong rule.
    if (ignoresNeighbours(patterns)) return { mistakes: MIDDLE_NOT_STEPPED, wrongCells: 0 };
    model = inCells(() => stepping, task.type)(model);
    const zones = new Zones(transitions, stepping, effort);
    for (const zone of ZONES) {
      const cells = zones.wrongCells(zone, stepping.border, table.slice());
      wrongCells += cells;
      if (cells > 0) wrong.add(zone);
    }
  }
  const inMiddle = mistakesOf(model, baseline, { types: habits.types }).map(
    (mistake): Mistake => ({ ...mistake, message: `${mistake.message} ${IN_THE_MIDDLE}`, reach: 'middle' }),
  );
  // The corners lie on the sides, so they are news only where the sides are right.
  const sides = ZONES.filter((zone) => wrong.has(zone) && (zone !== 'corners' || wrong.size === 1));
  const why = RING_REASONS[steppingOf(baseline.model, typesOf(model)[0] ?? 0).border.top.rim];
  return {
    mistakes: [...inMiddle, ...(sides.length > 0 ? atSides(sides, inMiddle.length === 0, why) : [])],
    wrongCells,
  };
}

function atSides(
  sides: Zone[],
  isMiddleRight: boolean,
  why = 'Cells at an edge follow the same rule as the rest.',
): Mistake[] {
  const where = sides.includes('corners')
    ? 'the corners'
    : `the ${listed(sides)} ${sides.length > 1 ? 'edges' : 'edge'}`;
  const wording = {
    key: `somehow:${sides.join(',')}`,
    label: `goes wrong at ${where}`,
    message: isMiddleRight
      ? `The middle of the board is right, but some cells near ${where} are wrong. The exact mistake was not found.`
      : `Some cells near ${where} do not follow the rule that your program has in the middle. The exact mistake was not found.`,
    why,
    lookFor: 'the checks on rows and columns, and any special case for that part of the board',
  };
  return mistakeOf('edges', [wording]).map((mistake) => ({ ...mistake, reach: 'edges', sides }));
}

function isRightOnlyOnce(framing: Framing, shownRuns: readonly ShownRun[]): boolean {
  const steps = tasksOf(framing, shownRuns).flatMap(({ type, shownRuns: own }) =>
    [...transitionsOf(framing, own)].map(({ before, after, isFirst }) => ({
      isFirst,
      isRight: sameGrid(step(before, steppingOf(framing.baseline.model, type), true), after),
    })),
  );
  const first = steps.filter(({ isFirst }) => isFirst);
  return first.length > 0 && first.every(({ isRight }) => isRight) && steps.some(({ isRight }) => !isRight);
}

const MIDDLE_NOT_STEPPED: Mistake[] = mistakeOf('edges', [
  {
    key: 'middle-not-stepped',
    label: 'does not step the middle of the board',
    message: 'In the middle of the board, what happens to a cell does not depend on its neighbours.',
    why: 'Every cell of the board follows the rule.',
    lookFor: 'a `return` inside a loop, a loop that ends early, or a line that stands outside its loop',
  },
]).map((mistake) => ({ ...mistake, reach: 'middle' }));

const LATER_STEPS: Mistake[] = mistakeOf('update-order', [
  {
    key: 'later-steps',
    label: 'goes wrong after the first step',
    message: 'The first step is right on every board, but later steps go wrong. The exact mistake was not found.',
    why: 'Each generation must follow from the one before it, and from nothing else.',
    lookFor: 'something that one step leaves behind for the next, such as a count, a list or a second array',
  },
]).map((mistake) => ({ ...mistake, reach: 'later-steps' }));
