import type { Part } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { history } from '../../../life/board.ts';
import { type Grid, population, sameGrid, sameSize, sizeName } from '../../../life/grid.ts';
import { colourDistance, colourName, statesIn } from '../../../life/painting.ts';
import { Phase } from '../../../life/phase.ts';
import { lawsOf } from '../../../life/world.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import { counted } from '../../../support/words.ts';
import type { FoundBoard } from '../observe/described/board.ts';
import { usualSize } from '../observe/described/boards.ts';
import type { Cleared, Clicks, Switched, takeOneStep } from '../observe/described/controls.ts';
import { notPressed } from '../observe/described/session.ts';
import { stepsWell } from '../observe/described/turns.ts';
import { descriptionOf } from '../observe/description.ts';
import { sizeOf } from '../observe/grid/lattice.ts';
import type { Paces } from '../observe/pace.ts';
import { clickFault } from './clicks.ts';
import { paceName, unless } from './ruling.ts';
import { generationsBetween } from './steps.ts';

/** The size is the handout's, or the one that the arguments asked for. */
export function judgeGrid({ lattice }: FoundBoard, part: Part): Ruling {
  const [seen, wanted] = [sizeOf(lattice), usualSize(part)];
  const isOpen = !part.world.size && descriptionOf(part.settings).arguments.length === 0;
  return unless(
    [!isOpen && !sameSize(seen, wanted) && `The grid is ${sizeName(seen)}, not ${sizeName(wanted)}.`],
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

export function judgeStart({ byItself, started, stopped, resumed, ...seen }: Switched, part: Part): Ruling {
  if (!started) return unlessInDoubt('Nothing moved after the program was started.', seen);
  if (resumed === false) return unresumed(seen, part);
  if (resumed || !byItself) return { message: 'The generations run once the program is started.' };
  return { reason: 'not-shown', message: 'The board never rests, so starting it cannot be seen.' };
}

/** Where another control resumes, that has a check of its own. */
export function judgePause({ started, stopped, resumed, ...seen }: Switched, part: Part): Ruling {
  if (!started) return unlessInDoubt('The board never moved, so it could not be paused.', seen);
  if (!stopped) return unlessInDoubt('The turns went on after the program was paused.', seen);
  if (seen.ranUnseen)
    return wrong('Pausing stops only the picture: the generations go on unseen, and show when it is resumed.');
  const isResumedHere = !part.settings.window?.controls?.start;
  if (!resumed && (isResumedHere || hasSettled(seen, part))) return unresumed(seen, part);
  return { message: `Pausing stops the turns${isResumedHere ? ', and they can be resumed' : ''}.` };
}

export function judgeStep(board: Awaited<ReturnType<typeof takeOneStep>>, part: Part): Ruling {
  if (stepsWell(board, part)) return { message: 'One press shows one more generation.' };
  const { step, meaning } = board;
  if (step.movedOn) return wrong('The generations went on after one step was asked for.');
  const [before, after] = [statesIn(step.before, meaning), statesIn(step.after, meaning)];
  if (isStill(before, part)) return unsure('No board could be made that moves.');
  if (sameGrid(before, after)) return wrong('Nothing changed when one step was asked for.');
  const count = generationsBetween(before, after, { laws: lawsOf(part.world, 0), insideOnly: false }, 10);
  return wrong(`One press takes ${count ?? 'several'} generations, not one.`);
}

export function judgeRandom(grids: readonly Grid[]): Ruling {
  const repeats = grids.some((grid, index) => grids.slice(0, index).some((earlier) => sameGrid(earlier, grid)));
  return unless(
    [(repeats || grids.length < 2) && 'Asking for a random board does not make a new one each time.'],
    'Asking for a random board makes a new one each time.',
  );
}

export function judgeClear({ cleared, next }: Cleared): Ruling {
  if (population(cleared) > 0)
    return wrong(`After clearing, the board still has ${counted(population(cleared), 'live cell')}.`);
  return unless(
    [population(next) > 0 && 'Clearing wipes the picture, but the old cells are back in the next generation.'],
    'Clearing kills every cell.',
  );
}

export function judgeSpeed({ low, high, faster }: Paces, { settings }: Part): Ruling {
  const { fastest, values } = descriptionOf(settings).speed ?? {};
  const hasButtons = settings.window?.controls?.faster !== undefined;
  const ends = hasButtons
    ? ['set slower', 'set faster']
    : (values?.map((value) => `at ${value}`) ?? ['at its low end', 'at its high end']);
  const [slow, fast] = fastest === 'lowest' ? ends.reverse() : ends;
  if (faster === 'high' || (faster === 'low' && fastest === 'either')) return { message: 'The speed can be changed.' };
  const seen = `With the control ${fast} the board ${paceName(high)}, and ${slow} it ${paceName(low)}.`;
  if (faster === 'unknown') return unsure(`${seen} The machine was too busy to be sure of that.`);
  // The handout does not say how much one press changes.
  if (hasButtons && low && high && low.own > 1.05 * high.own) return unsure(`${seen} That may be enough.`);
  return wrong(fastest === 'either' ? seen : `${seen} The first should be the faster.`);
}

type Seen = Pick<Switched, 'board' | 'doubts' | 'rested'>;

function unresumed(seen: Seen, part: Part): Ruling {
  if (hasSettled(seen, part)) return unsure('Each board had come to rest by the time that it was paused.');
  return unlessInDoubt('The turns did not go on when the paused program was started again.', seen);
}

function hasSettled({ rested, board }: Seen, part: Part): boolean {
  return rested !== undefined && isStill(statesIn(rested, board.meaning), part);
}

function isStill(grid: Grid, { world }: Part): boolean {
  return history(grid, 1, lawsOf(world, 0)).every((next) => sameGrid(next, grid));
}

function unlessInDoubt(message: string, { doubts }: Seen): Ruling {
  return doubts.length > 0 ? unsure(message + notPressed(doubts)) : wrong(message);
}
