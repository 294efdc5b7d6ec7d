import type { Part } from '../../../assignment/assignment.ts';
import { type Grid, population } from '../../../life/grid.ts';
import { type Ruling, unsure } from '../../../result/verdict.ts';
import type { FoundBoard } from '../observe/described/board.ts';
import { descriptionOf } from '../observe/description.ts';
import { controlFor, plainLabel, toggleIn } from '../observe/labels.ts';
import { judgeRandom } from './described.ts';
import { percent, quoted, unless } from './ruling.ts';

/** A fair coin is this many standard deviations off about once in two million tries. */
const DEVIATIONS = 5;

/** The handout names the buttons and gives no spelling. A program that begins paused may offer to start. */
export function judgeButtonNames({ controls }: FoundBoard, { settings }: Part): Ruling {
  const [words, own] = [descriptionOf(settings), settings.window?.controls];
  const [scramble, toggle] = [controlFor('random', controls, words), toggleIn(controls, words)];
  if (!scramble && !toggle) return unsure('Neither button could be found.');
  return unless(
    [
      scramble &&
        !own?.random &&
        !/scramble/.test(plainLabel(scramble.text)) &&
        `${quoted(scramble.text)} should read "Scramble".`,
      toggle &&
        !(own?.start ?? own?.pause) &&
        !/pause|start|resume|play|continue/.test(plainLabel(toggle.text)) &&
        `${quoted(toggle.text)} should read "Pause".`,
    ],
    'The buttons have the names of the handout.',
  );
}

export function judgeScramble(grids: readonly Grid[]): Ruling {
  const ruling = judgeRandom(grids);
  if (ruling.reason) return ruling;
  const cells = grids.reduce((sum, grid) => sum + grid.cells.length, 0);
  const share = grids.reduce((sum, grid) => sum + population(grid), 0) / cells;
  return unless(
    [
      Math.abs(share - 0.5) > DEVIATIONS * Math.sqrt(0.25 / cells) &&
        `Over ${grids.length} scrambles, ${percent(share)} of the cells were alive, not half.`,
    ],
    'Scramble makes a new board each time, with about half of the cells alive.',
  );
}
