import type { Part } from '../../../../assignment/assignment.ts';
import { paletteOf } from '../../../../assignment/settings/boards.ts';
import { history } from '../../../../life/board.ts';
import { colourDistance, type Meaning, type Painting, statesIn } from '../../../../life/painting.ts';
import { Phase } from '../../../../life/phase.ts';
import { lawsOf } from '../../../../life/world.ts';
import { descriptionOf } from '../description.ts';
import { CONTRAST, commonColours, nearestMeaning } from '../shades.ts';

export interface Colours {
  /** The commonest colour of each state. `alive` is missing if no cell could be brought to life. */
  readonly dead: number;
  readonly alive: number | undefined;
  readonly meaning: Meaning;
}

export interface Sightings {
  readonly boards: readonly Painting[];
  /** Pictures of which each may be a generation on from the one before it. */
  readonly runs: readonly (readonly Painting[])[];
  /** The colour of an empty board, or of the dead cells of a board that was given. */
  readonly background?: number | undefined;
}

const MOST_COLOURS = 5;
/** How much better a less likely reading must fit the rule. */
const CLEARLY = 0.15;

/** Which colours are alive: those that the settings and an empty board suggest, unless others fit the rule far better. */
export function coloursOf({ boards, runs, background }: Sightings, part: Part): Colours {
  const palette = paletteOf(part.settings.picture);
  const colours = commonColours([...boards, ...runs.flat()]);
  const [one = palette[Phase.DEAD], other = one] = colours;
  const isNearer = colourDistance(other, palette[Phase.DEAD]) < colourDistance(one, palette[Phase.DEAD]);
  // A plain window may also be one in which nothing has been drawn yet.
  const known =
    background !== undefined && commonColours(runs.at(-1)?.slice(-1) ?? boards.slice(-1)).includes(background);
  const likely = known ? background : isNearer ? other : one;
  const common = [...new Set([likely, ...colours])].slice(0, MOST_COLOURS);
  const deadSets = Array.from({ length: 2 ** common.length - 2 }, (_, index) =>
    common.filter((_colour, place) => ((index + 1) >> place) & 1),
  ).filter((dead) => !known || dead.includes(likely));
  const hasPhases = new Set(palette).size > 2 && !descriptionOf(part.settings).hasFreeColours;
  const meanings = [
    ...(hasPhases ? [nearestMeaning(palette)] : []),
    ...[[likely], ...deadSets].map((dead) => allBut(dead, common)),
  ];
  const misfits = meanings.map((meaning, index) => misfit(runs, meaning, part) - (index === 0 ? CLEARLY : 0));
  const meaning = meanings[misfits.indexOf(Math.min(...misfits))] ?? allBut([likely], common);
  return { dead: colours.find((colour) => !meaning(colour)) ?? likely, alive: colours.find(meaning), meaning };
}

/** A live cell may have any colour of its own, such as one for its age. A shade of a dead colour is dead. */
function allBut(dead: readonly number[], common: readonly number[]): Meaning {
  return (colour) =>
    !dead.some((each) => (common.includes(colour) ? each === colour : colourDistance(colour, each) <= CONTRAST));
}

/** Of the cells that are alive by the rule or in the window, the share that are so in only one of them. */
function misfit(runs: Sightings['runs'], meaning: Meaning, { world }: Part): number {
  let [either, onlyOne] = [0, 0];
  for (const run of runs) {
    const grids = run.slice(0, 4).map((painting) => statesIn(painting, meaning));
    for (const [index, before] of grids.entries()) {
      const expected = history(before, 1, lawsOf(world, 0))[1]?.cells ?? [];
      grids[index + 1]?.cells.forEach((state, cell) => {
        either += state | (expected[cell] ?? 0);
        onlyOne += state ^ (expected[cell] ?? 0);
      });
    }
  }
  return either > 0 ? onlyOne / either : 1;
}
