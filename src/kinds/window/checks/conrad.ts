import type { Part } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { type Grid, population, sameGrid, sameSize, sizeName } from '../../../life/grid.ts';
import { colourDistance, colourName, statesIn } from '../../../life/painting.ts';
import { Phase } from '../../../life/phase.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import type { FoundBoard } from '../observe/described/board.ts';
import type { Clicks } from '../observe/described/controls.ts';
import { sizeOf } from '../observe/grid/lattice.ts';
import { controlFor, plainLabel, toggleIn } from '../observe/labels.ts';
import type { Paces } from '../observe/pace.ts';
import { clickFault } from './clicks.ts';
import { paceName, percent, quoted, unless } from './ruling.ts';
import { generationsBetween } from './steps.ts';

/** A fair coin is this many standard deviations off about once in two million tries. */
const DEVIATIONS = 5;

export function judgeGrid({ lattice }: FoundBoard, part: Part): Ruling {
  const seen = sizeOf(lattice);
  const wanted = part.world.size ?? seen;
  return unless(
    [!sameSize(seen, wanted) && `The grid is ${sizeName(seen)}, not ${sizeName(wanted)}.`],
    `The grid is ${sizeName(seen)}.`,
  );
}

export function judgeTwoColours({ dead, alive }: FoundBoard, { settings: { picture } }: Part): Ruling {
  if (alive === undefined) return unsure('No cell could be brought to life, so the colour of a live one is not known.');
  const palette = paletteOf(picture);
  const fault = (state: string, seen: number, wanted: number): string | false =>
    colourDistance(seen, wanted) > picture.tolerance &&
    `A ${state} cell is ${colourName(seen)}, and should be ${colourName(wanted)}.`;
  return unless(
    [fault('live', alive, palette[Phase.ALIVE]), fault('dead', dead, palette[Phase.DEAD])],
    `Live cells are ${colourName(palette[Phase.ALIVE])}, and dead ones ${colourName(palette[Phase.DEAD])}.`,
  );
}

/** The handout names the buttons and gives no spelling. A program that begins paused may offer to start. */
export function judgeButtonNames({ controls }: FoundBoard): Ruling {
  const [scramble, toggle] = [controlFor('scramble', controls), toggleIn(controls)];
  if (!scramble && !toggle) return unsure('Neither button could be found.');
  return unless(
    [
      scramble && !/scramble/.test(plainLabel(scramble.text)) && `${quoted(scramble.text)} should read "Scramble".`,
      toggle &&
        !/pause|start|resume|play|continue/.test(plainLabel(toggle.text)) &&
        `${quoted(toggle.text)} should read "Pause".`,
    ],
    'The buttons have the names of the handout.',
  );
}

export function judgeClicks({ board, clicks }: Clicks): Ruling {
  const fault = clicks.map((click) => clickFault(click, board.lattice, board.meaning)).find(Boolean);
  return unless([fault], 'A click toggles the cell under it.');
}

/** Where a click lands is judged while the program is paused. Here it need only have had its effect. */
export function judgeClicksWhileRunning({ board, clicks }: Clicks, part: Part): Ruling {
  const linking = { laws: lawsOf(part.world, 0), insideOnly: false };
  const hadEffect = clicks.some(({ cell, changed, ...pictures }) => {
    const before = statesIn(pictures.before, board.meaning);
    const after = statesIn(pictures.after, board.meaning);
    if (changed.length === 0 || generationsBetween(before, after, linking, 1)) return false;
    // Some programs show nothing of a click until the next turn.
    const toggled = { ...before, cells: before.cells.map((state, index) => (index === cell ? 1 - state : state)) };
    return changed.length === 1 || generationsBetween(toggled, after, linking, 1) === 1;
  });
  return unless(
    [!hadEffect && 'Clicks changed no cell while the program was running.'],
    'A click toggles a cell while the program is running.',
  );
}

export function judgePause([ran, ranOn, resumed]: readonly boolean[]): Ruling {
  if (ranOn) return wrong('The turns went on after Pause was pressed.');
  if (!ran && !resumed) return wrong('The board never moved, however often Pause was pressed.');
  return unless(
    [!resumed && 'The turns did not go on after Pause was pressed again.'],
    'Pause stops the turns, and pressing it again resumes them.',
  );
}

export function judgeScramble(grids: readonly Grid[]): Ruling {
  const repeats = grids.some((grid, index) => grids.slice(0, index).some((earlier) => sameGrid(earlier, grid)));
  if (repeats || grids.length < 2) return wrong('Scramble does not make a new board each time.');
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

export function judgeSpeed(paces: Paces): Ruling {
  if (paces.faster === 'high') return { message: 'Speed 50 is faster than speed 0.' };
  const seen = `At speed 50 the board ${paceName(paces.high)}, and at speed 0 it ${paceName(paces.low)}.`;
  if (paces.faster !== 'unknown') return wrong(seen);
  return unsure(`${seen} The machine was too busy to be sure of that.`);
}
