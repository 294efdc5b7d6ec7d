import type { Part } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { judgePictures } from '../../../judge/judge-pictures.ts';
import { runFromSeenStart, type ShownRun } from '../../../judge/shown.ts';
import { history } from '../../../life/board.ts';
import { describeFate } from '../../../life/fate.ts';
import { type Grid, pointAt } from '../../../life/grid.ts';
import { painted } from '../../../life/painting.ts';
import { phasesOf } from '../../../life/phase.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import { counted } from '../../../support/words.ts';
import { differingCells, type Step } from './steps.ts';

type Stretch = [Step, ...Step[]];

const ENOUGH_STEPS = 2;

/** Each frame must follow from the one before it. Generations that a busy machine hid are allowed for. */
export function judgeRule(steps: readonly Step[], part: Part, margin = 0): Ruling {
  const faulty = faultySteps(steps)[0];
  if (faulty) {
    const cells = differingCells(expectedAfter(faulty, part), faulty.after, margin);
    const message =
      faulty.generations === undefined
        ? `A frame does not follow from the one before it by the rule: it has ${counted(cells.length, 'wrong cell')}.`
        : `Each frame is ${faulty.generations} generations on from the one before it, not one.`;
    return { ...wrong(message), ...illustration(faulty, cells[0], part) };
  }
  const right = steps.filter(({ generations }) => generations === 1).length;
  if (right >= ENOUGH_STEPS) return { message: 'Each frame follows from the one before it by the rule.' };
  return unsure('Too few successive generations could be seen to judge the rule.');
}

/** The steps that the program itself got wrong: unexplained ones, or jumps where every step is the same jump. */
export function faultySteps(steps: readonly Step[]): Step[] {
  const watched = steps.filter(({ unbroken }) => unbroken);
  const jump = watched[0]?.generations ?? 1;
  const alwaysJumps =
    jump > 1 && watched.length > ENOUGH_STEPS && steps.every(({ generations = 1 }) => generations % jump === 0);
  return alwaysJumps ? watched : watched.filter(({ generations }) => generations === undefined);
}

export function expectedAfter({ before }: Step, part: Part): Grid {
  return history(before, 1, lawsOf(part.world, 0))[1] ?? before;
}

/** The step as a report shows it, pointing at one cell. */
export function illustration(step: Step, cell: number | undefined, part: Part): Partial<Ruling> {
  const { comparison } = judgePictures(shownRunOf([step]), part, part.world);
  if (cell === undefined) return { comparison };
  const { row, column } = pointAt(step.before, cell);
  const explanation = describeFate(step.before, row, column, lawsOf(part.world, 0));
  return { comparison, firstDifference: { generation: 1, row, column }, explanation };
}

/** For a window whose colours are not judged: its states, in the assignment's own colours. */
export function repainted(step: Step, part: Part): Step {
  return { ...step, painting: painted(phasesOf(step.after, step.before), paletteOf(part.settings.picture)) };
}

/** One shown run for each stretch of successive steps, for the diagnosis. */
export function shownRunsOf(steps: readonly Step[]): ShownRun[] {
  const stretches: Stretch[] = [];
  for (const step of steps) {
    const open = stretches.at(-1);
    if (open && open.at(-1)?.number === step.number - 1) open.push(step);
    else stretches.push([step]);
  }
  return stretches.map(shownRunOf);
}

/** The steps that are known to be single ones of the program, right or wrong. */
export function singleSteps(steps: readonly Step[]): Step[] {
  const faulty = faultySteps(steps);
  return steps.filter((step) => step.generations === 1 || faulty.includes(step));
}

function shownRunOf(stretch: Stretch): ShownRun {
  const paintings = stretch.map(({ painting }) => painting);
  const [{ before, number, generations }] = stretch;
  const mayBeFirst = number === 1 && generations === 1;
  return { ...runFromSeenStart('window', { grid: before, cellType: 0 }, paintings), mayBeFirst };
}
