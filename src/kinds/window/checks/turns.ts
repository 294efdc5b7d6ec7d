import type { Part } from '../../../assignment/assignment.ts';
import type { ShownRun } from '../../../judge/shown.ts';
import { sameGrid } from '../../../life/grid.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import { joined, type ScreenPicture } from '../observe/frames.ts';
import { type Meaning, statesIn } from '../observe/shades.ts';
import { faultySteps, judgeRule, repainted, shownRunsOf, singleSteps } from './rule.ts';
import { type Step, stepsOf } from './steps.ts';

/** The rule and the edges as one check, for a small board in two colours. Any accepted reading of the edges will do. */
export function judgeTurns(frames: readonly ScreenPicture[], meaning: Meaning, part: Part): Ruling {
  if (frames.length < 2) return wrong('The board never changed.');
  const { steps, world } = bestReading(frames, meaning, part);
  return judgeRule(steps, { ...part, world });
}

export function turnsAsRuns(frames: readonly ScreenPicture[], meaning: Meaning, part: Part): ShownRun[] {
  return shownRunsOf(singleSteps(bestReading(frames, meaning, part).steps));
}

function bestReading(
  frames: readonly ScreenPicture[],
  meaning: Meaning,
  part: Part,
): { steps: Step[]; world: Part['world'] } {
  // A cell that is a button changes its shade without changing its state.
  const changes = joined(frames, (one, other) => sameGrid(statesIn(one, meaning), statesIn(other, meaning)));
  return part.readings
    .map((world) => {
      const steps = stepsOf(changes, meaning, { laws: lawsOf(world, 0), insideOnly: false });
      return { world, steps: steps.map((step) => repainted(step, part)) };
    })
    .reduce((best, next) => (faultySteps(next.steps).length < faultySteps(best.steps).length ? next : best));
}
