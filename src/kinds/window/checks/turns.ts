import type { Part } from '../../../assignment/assignment.ts';
import type { ShownRun } from '../../../judge/shown.ts';
import { sameGrid } from '../../../life/grid.ts';
import { statesIn } from '../../../life/painting.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import { listed } from '../../../support/words.ts';
import { coverageOf, type Turns } from '../observe/described/turns.ts';
import { descriptionOf } from '../observe/description.ts';
import { joined } from '../observe/frames.ts';
import { commonColours } from '../observe/shades.ts';
import { faultySteps, judgeRule, repainted, shownRunsOf, singleSteps } from './rule.ts';
import { type Step, stepsOf } from './steps.ts';

/** More colours than a cell's last two states can give. */
const MANY_COLOURS = 4;

/** The rule and the edges as one check. Any accepted reading of the edges will do. */
export function judgeTurns(turns: Turns, part: Part): Ruling {
  if (turns.runs.every(({ frames }) => frames.length < 2)) return wrong('The board never changed.');
  const { runs, world } = bestReading(turns, part);
  const steps = (runs.find((each) => faultySteps(each).length > 0) ?? runs.flat()).map((step) => repainted(step, part));
  const ruling = judgeRule(steps, { ...part, world });
  const colours = commonColours(turns.runs.flatMap(({ frames }) => frames.map(({ painting }) => painting)));
  if (ruling.reason === 'mismatch' && colours.length > MANY_COLOURS && descriptionOf(part.settings).hasFreeColours) {
    return unsure(
      `${ruling.message} But the cells have so many colours that the live ones cannot be told for certain.`,
    );
  }
  if (ruling.reason) return ruling;
  const untested = (zones: readonly string[]): string =>
    `Too little happened at the ${listed(zones)} to judge the rule there.`;
  const { zones } = coverageOf(turns, part).coverage;
  if (zones.length > 0) return unsure(untested(zones));
  const corners = coverageOf(turns, part, ['corners']).coverage.zones;
  return corners.length > 0 ? { ...ruling, notes: [untested(corners)] } : ruling;
}

export function turnsAsRuns(turns: Turns, part: Part): ShownRun[] {
  const runs = bestReading(turns, part).runs.map((steps) => singleSteps(steps).map((step) => repainted(step, part)));
  return runs.flatMap(shownRunsOf);
}

/** The steps that are known to be single ones, in the program's own colours. */
export function stepsInTurns(turns: Turns, part: Part): Step[] {
  return bestReading(turns, part).runs.flatMap(singleSteps);
}

function bestReading({ runs, meaning }: Turns, part: Part): { runs: Step[][]; world: Part['world'] } {
  const faults = (reading: { runs: Step[][] }): number => reading.runs.flatMap(faultySteps).length;
  return part.readings
    .map((world) => ({
      world,
      runs: runs.map(({ frames, isStepped }) => {
        // A cell that is a button changes its shade without changing its state.
        const changes = isStepped
          ? frames
          : joined(frames, (one, other) => sameGrid(statesIn(one, meaning), statesIn(other, meaning)));
        return stepsOf(changes, meaning, { laws: lawsOf(world, 0), insideOnly: false, isStepped });
      }),
    }))
    .reduce((best, next) => (faults(next) < faults(best) ? next : best));
}
