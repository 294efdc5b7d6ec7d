import type { Part } from '../../../../assignment/assignment.ts';
import { paletteOf } from '../../../../assignment/settings/boards.ts';
import { population, sameSize, sizeName } from '../../../../life/grid.ts';
import { colourDistance, isUniform, type Meaning, statesIn } from '../../../../life/painting.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { sizeOf } from '../../observe/grid/lattice.ts';
import { commonColours, nearestMeaning } from '../../observe/shades.ts';
import type { Canvas } from '../../observe/torus/canvas.ts';
import { percent, unless } from '../ruling.ts';

/** A fair generator is this many standard deviations off about once in 500 million worlds. */
const DEVIATIONS = 6;
const NEAR_SHADE = 100;

export function judgeCanvas({ lattice, clipped }: Canvas, part: Part): Ruling {
  const seen = sizeOf(lattice);
  const size = part.world.size ?? seen;
  const { cellSize } = part.settings.picture;
  const [width, height] = [size.columns * cellSize, size.rows * cellSize];
  const { box } = lattice;
  const wanted = `${sizeName(size)} cells in ${width}×${height} pixels`;
  // An outline that is drawn round each cell is one pixel larger than the cell.
  const fits = [box.width - width, box.height - height].every((excess) => excess === 0 || excess === 1);
  if (!sameSize(seen, size) || !fits) {
    return wrong(
      `The canvas shows ${sizeName(seen)} cells in ${box.width}×${box.height} pixels. It should show ${wanted}.`,
    );
  }
  if (clipped && !clipped.resizable)
    return wrong('Part of the canvas is cut off, and the window cannot be made larger.');
  const notes = ['Part of the canvas is cut off until the window is made larger. pack() sizes a frame to fit.'];
  return { message: `The canvas shows ${wanted}.`, ...(clipped && { notes }) };
}

export function judgeLife(canvas: Canvas, part: Part): Ruling {
  if (!canvas.asks) {
    const hasField = canvas.controls.some(({ role }) => role === 'field');
    return hasField
      ? unsure('Life opened no dialog. The probability may come from a field.')
      : wrong('Life did not ask for a probability.');
  }
  const isAlive = meaningOnCanvas(canvas, part);
  const faults = canvas.worlds.map(({ probability, painting }) => {
    const cells = painting.colours.length;
    const share = population(statesIn(painting, isAlive)) / cells;
    const allowed = DEVIATIONS * Math.sqrt((probability * (1 - probability)) / cells);
    return (
      Math.abs(share - probability) > allowed &&
      `With a probability of ${probability}, ${percent(share)} of the cells are alive.`
    );
  });
  return unless(faults, 'Life asks for a probability, and makes that share of the cells alive.');
}

/** The handout's, unless a new world has none of its live colours. Then what a probability of 1 paints is alive. */
export function meaningOnCanvas({ worlds }: Canvas, part: Part): Meaning {
  const palette = paletteOf(part.settings.picture);
  const colours = worlds.flatMap(({ painting }) => commonColours([painting]).slice(0, 2));
  const isHandouts = colours.some((colour) =>
    [palette[1], palette[3]].some((live) => colourDistance(colour, live) < NEAR_SHADE),
  );
  const full = worlds.find(({ probability, painting }) => probability === 1 && isUniform(painting))?.painting
    .colours[0];
  return isHandouts || full === undefined ? nearestMeaning(palette) : (colour) => colour === full;
}
