import type { Part } from '../../../../assignment/assignment.ts';
import { paletteOf } from '../../../../assignment/settings/boards.ts';
import { isUniform } from '../../../../life/painting.ts';
import { lawsOf } from '../../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { nearestMeaning } from '../../observe/shades.ts';
import type { PausedClicks, RunningClicks } from '../../observe/torus/clicks.ts';
import { clickFault } from '../clicks.ts';
import { expectedAfter } from '../rule.ts';
import { unless } from '../ruling.ts';
import { differingCells, stepsOf } from '../steps.ts';
import { meaningOnCanvas } from './canvas.ts';

export function judgePausedClicks({ canvas, clicks, block }: PausedClicks, part: Part): Ruling {
  const isAlive = meaningOnCanvas(canvas, part);
  const fault = clicks.map((click) => clickFault(click, canvas.opened, isAlive)).find(Boolean);
  const vanished = block && isUniform(block.next) && block.next.colours[0] === block.drawn.colours[0];
  return unless(
    [fault, vanished && 'Clicks paint cells, but the next generation knows nothing of them.'],
    'While the program is paused, a click toggles the cell under it.',
  );
}

/** On an empty board any mark is the clicks'. On another, it is a few cells that break a rule which all the rest keep. */
export function judgeRunningClicks({ frames, cells }: RunningClicks, part: Part): Ruling {
  const passed = { message: 'Clicks do nothing while the program is running.' };
  const failed = wrong('Clicks changed cells while the program was running. Only a paused board may be edited.');
  if (frames[0] && isUniform(frames[0].painting))
    return frames.every(({ painting }) => isUniform(painting)) ? passed : failed;
  const linking = { laws: lawsOf(part.world, 0), insideOnly: true };
  const steps = stepsOf(frames, nearestMeaning(paletteOf(part.settings.picture)), linking);
  const unexplained = steps.filter(({ generations }) => generations === undefined);
  if (steps.length > 1 && unexplained.length === 0) return passed;
  const isLocal = unexplained.some((step) =>
    [expectedAfter(step, part), step.before].some(
      (grid) => differingCells(grid, step.after, 1).length <= 9 * cells.length,
    ),
  );
  return isLocal
    ? failed
    : unsure('The board could not be emptied, so what the clicks did cannot be told from its own changes.');
}
