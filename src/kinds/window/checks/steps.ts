import { Board, type Laws } from '../../../life/board.ts';
import { type Grid, population } from '../../../life/grid.ts';
import { type Meaning, type Painting, statesIn } from '../../../life/painting.ts';
import { closelyWatched, type ScreenPicture } from '../observe/frames.ts';
import { commonColours } from '../observe/shades.ts';

/** From one confirmed frame to the next. */
export interface Step {
  /** The place of the later frame among those seen. */
  readonly number: number;
  readonly before: Grid;
  readonly after: Grid;
  readonly painting: Painting;
  /** How many generations of the rule lead from one to the other. Undefined if none do. */
  readonly generations: number | undefined;
  /** Whether the screen was watched so closely that no frame can have come between. */
  readonly unbroken: boolean;
}

export interface Linking {
  readonly laws: Laws;
  /** Leaves out the cells that the edges can have reached, where those have a check of their own. */
  readonly insideOnly: boolean;
  /** Whether each frame came for a press of its own. */
  readonly isStepped?: boolean | undefined;
}

/** How many generations a busy machine may hide. */
const MOST_GENERATIONS = 8;
const MOST_COLOURS = 5;

/** Links frames under the given meaning of the colours, unless only another one makes them follow the rule. */
export function stepsOf(frames: readonly ScreenPicture[], meaning: Meaning, linking: Linking): Step[] {
  const fitsOnce = (candidate: Meaning): boolean =>
    frames.slice(1, 4).some((frame, index) => {
      const after = statesIn(frame.painting, candidate);
      const before = statesIn(frames[index]?.painting ?? frame.painting, candidate);
      return population(after) > 3 && generationsBetween(before, after, linking, 1) === 1;
    });
  const paintings = frames.slice(0, 4).map(({ painting }) => painting);
  const chosen = fitsOnce(meaning) ? meaning : (otherMeanings(paintings).find(fitsOnce) ?? meaning);
  const whole = linking.isStepped ? frames : withoutTorn(frames, chosen, linking);
  const grids = whole.map(({ painting }) => statesIn(painting, chosen));
  const watched = closelyWatched(whole);
  return whole.slice(1).flatMap((frame, index) => {
    const [before, after] = [grids[index], grids[index + 1]];
    if (!before || !after) return [];
    const unbroken = linking.isStepped ?? watched[index] ?? false;
    const generations = generationsBetween(before, after, linking);
    return [{ number: index + 1, before, after, painting: frame.painting, generations, unbroken }];
  });
}

export function generationsBetween(
  before: Grid,
  after: Grid,
  linking: Linking,
  most = MOST_GENERATIONS,
): number | undefined {
  const board = new Board(before, linking.laws);
  while (board.generation < most) {
    board.step();
    const margin = linking.insideOnly ? board.generation : 0;
    if (2 * margin >= Math.min(after.rows, after.columns)) break;
    if (differingCells(board.grid(), after, margin, 1).length === 0) return board.generation;
  }
  return undefined;
}

/** The indices of the cells that differ, at least `margin` away from every edge. */
export function differingCells(one: Grid, other: Grid, margin = 0, most = Infinity): number[] {
  const found: number[] = [];
  for (let row = margin; row < one.rows - margin; row++) {
    for (let index = row * one.columns + margin; index < (row + 1) * one.columns - margin; index++) {
      if (one.cells[index] !== other.cells[index] && found.push(index) >= most) return found;
    }
  }
  return found;
}

/** A frame that is partly the one before it and partly the next, which follows from that one, was caught half drawn. */
function withoutTorn(frames: readonly ScreenPicture[], meaning: Meaning, linking: Linking): ScreenPicture[] {
  return frames.filter(({ painting }, index) => {
    const [earlier, later] = [frames[index - 1]?.painting, frames[index + 1]?.painting];
    if (!earlier || !later) return true;
    const isMixed = painting.colours.every(
      (colour, at) => colour === earlier.colours[at] || colour === later.colours[at],
    );
    return !isMixed || generationsBetween(statesIn(earlier, meaning), statesIn(later, meaning), linking, 1) !== 1;
  });
}

/** Every way to divide the commonest colours into live and dead ones, for a program with a scheme of its own. */
function otherMeanings(paintings: readonly Painting[]): Meaning[] {
  const colours = commonColours(paintings).slice(0, MOST_COLOURS);
  return Array.from({ length: Math.max(0, 2 ** colours.length - 2) }, (_, index) => {
    const living = colours.filter((_colour, place) => ((index + 1) >> place) & 1);
    return (colour) => living.includes(colour);
  });
}
