import type { Part } from '../../../assignment/assignment.ts';
import type { ShownRun } from '../../../judge/shown.ts';
import { sameGrid } from '../../../life/grid.ts';
import { statesIn } from '../../../life/painting.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, wrong } from '../../../result/verdict.ts';
import { joined, type Turns } from '../observe/frames.ts';
import { faultySteps, judgeRule, repainted, shownRunsOf, singleSteps } from './rule.ts';
import { type Step, stepsOf } from './steps.ts';

/** The rule and the edges as one check, for a small board in two colours. Any accepted reading of the edges will do. */
export function judgeTurns(turns: Turns, part: Part): Ruling {
  if (turns.frames.length < 2) return wrong('The board never changed.');
  const { steps, world } = bestReading(turns, part);
  return judgeRule(steps, { ...part, world });
}

export function turnsAsRuns(turns: Turns, part: Part): ShownRun[] {
  return shownRunsOf(singleSteps(bestReading(turns, part).steps));
}

function bestReading({ frames, meaning }: Turns, part: Part): { steps: Step[]; world: Part['world'] } {
  // A cell that is a button changes its shade without changing its state.
  const changes = joined(frames, (one, other) => sameGrid(statesIn(one, meaning), statesIn(other, meaning)));
  return part.readings
    .map((world) => {
      const steps = stepsOf(changes, meaning, { laws: lawsOf(world, 0), insideOnly: false });
      return { world, steps: steps.map((step) => repainted(step, part)) };
    })
    .reduce((best, next) => (faultySteps(next.steps).length < faultySteps(best.steps).length ? next : best));
}
