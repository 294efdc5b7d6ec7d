import type { PartOutline } from '../../../assignment/assignment.ts';
import { referenceFrames, referencePainting } from '../../../assignment/reference.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { type Pixels, paintingOf } from '../../../formats/picture/cells.ts';
import { judgePictures } from '../../../judge/judge-pictures.ts';
import { withExactShades } from '../../../judge/read-pictures.ts';
import { runFromSeenStart, type ShownRun } from '../../../judge/shown.ts';
import { MAX_SIDE, pointAt, sameSize, sizeName } from '../../../life/grid.ts';
import { changedCells, colourName, type Painting, statesIn } from '../../../life/painting.ts';
import { Phase } from '../../../life/phase.ts';
import type { Start, World } from '../../../life/world.ts';
import { type Ruling, unsure, type Verdict } from '../../../result/verdict.ts';
import { LifecheckError } from '../../../support/errors.ts';
import { counted, grouped } from '../../../support/words.ts';
import { findCellSize } from './cell-size.ts';

/** One four-colour picture, held against itself. */
export interface JudgedImage {
  readonly name: string;
  readonly verdict: Ruling;
  /** Absent where the picture holds only one generation, and so proves nothing. */
  readonly proof?: {
    readonly shownRun: ShownRun;
    readonly wrongInside: boolean;
    readonly wrongAtEdges: boolean;
    /** With the other kind of edges, the picture would have been another. */
    readonly showsEdges: boolean;
    readonly hasAskedSize: boolean;
  };
}

/** With fewer, colours that are mixed up could fit the rule by chance. */
const CELLS_OF_EACH_COLOUR = 12;

export function hasFourColours(part: PartOutline): boolean {
  return new Set(paletteOf(part.settings.picture)).size === 4;
}

/** The colours tell each cell's last state as well as its present one, so the first must lead to the second. */
export function judgeImage(name: string, pixels: Pixels, part: PartOutline, givenCellSize?: number): JudgedImage {
  const { picture } = part.settings;
  const palette = paletteOf(picture);
  const cellSize = givenCellSize ?? findCellSize(pixels, palette[Phase.DEAD], part.world.size);
  const painting = withExactShades(cellsOf(pixels, cellSize), picture);
  const board = `${sizeName(painting)} cells of ${cellSize} px`;
  const sign = signOfGenerationZero(painting, palette);
  if (sign) {
    const message = `This picture proves nothing: it could be generation 0, since ${sign}. Save one after a step.`;
    return { name, verdict: unsure(message) };
  }

  const start = earlierGeneration(painting, part);
  const shownRun = runFromSeenStart(name, start, [painting]);
  const wrong = wrongCells(painting, start, part, part.world).map((index) => pointAt(painting, index));
  const atEdges = wrong.filter(
    ({ row, column }) => row % (painting.rows - 1 || 1) === 0 || column % (painting.columns - 1 || 1) === 0,
  );
  const otherEdges: World = { ...part.world, edges: part.world.edges === 'dead' ? 'torus' : 'dead' };
  const showsEdges = wrong.length > 0 || wrongCells(painting, start, part, otherEdges).length > 0;
  const hasAskedSize =
    sameSize(painting, part.world.size ?? painting) && (picture.anyCellSize || cellSize % picture.cellSize === 0);

  const { id: _, case: __, ...judged } = judgePictures(shownRun, part, part.world);
  const notes = [
    `Read as ${board}.`,
    ...(showsEdges ? [] : ['Nothing happens at the edges, so it does not show how they behave.']),
  ];
  const message = describe(painting, wrong.length, palette, judged);
  const proof = {
    shownRun,
    wrongInside: wrong.length > atEdges.length,
    wrongAtEdges: atEdges.length > 0,
    showsEdges,
    hasAskedSize,
  };
  return { name, verdict: { ...judged, message, notes }, proof };
}

function signOfGenerationZero({ colours }: Painting, palette: readonly number[]): string | undefined {
  const phases = [...new Set(colours)].map((colour) => palette.indexOf(colour));
  const live = phases.filter((phase) => phase === Phase.BORN || phase === Phase.ALIVE);
  const [other, ...more] = phases.filter((phase) => phase !== live[0]);
  if (more.length > 0) return undefined;
  if (other === undefined || other === Phase.DEAD) return 'its live cells are all one colour and none has died';
  // Some programs draw the dead cells of a new world as just dead.
  return other === Phase.DIED && live.length > 0
    ? `its live cells are all one colour and all the rest are ${colourName(palette[Phase.DIED] ?? 0)}`
    : undefined;
}

function cellsOf(pixels: Pixels, cellSize: number): Painting {
  const size = `${pixels.width}×${pixels.height} pixels`;
  if (pixels.width % cellSize !== 0 || pixels.height % cellSize !== 0)
    throw new LifecheckError(`its ${size} do not divide into cells of ${cellSize}`);
  if (Math.max(pixels.width, pixels.height) / cellSize > MAX_SIDE)
    throw new LifecheckError(`its ${size} make more than ${grouped(MAX_SIDE)} cells a side`);
  return paintingOf(pixels, cellSize);
}

/** If the colours fit the rule only with their meanings exchanged, they are read that way, and the diagnosis names the mix-up. */
function earlierGeneration(painting: Painting, part: PartOutline): Start {
  const palette = paletteOf(part.settings.picture);
  const startBy = (colours: readonly number[]): Start => {
    const grid = statesIn(painting, (colour) => colour === colours[Phase.DIED] || colour === colours[Phase.ALIVE]);
    return { grid, cellType: [...part.world.cells.keys()][0] ?? 0 };
  };
  const fits = (colours: readonly number[]): boolean => {
    const [frame] = referenceFrames(startBy(colours), [1], part.world);
    return painting.colours.every(
      (colour, index) => colour === colours[(frame?.grid.cells[index] ?? 0) + 2 * (frame?.previous?.cells[index] ?? 0)],
    );
  };
  const isRich = palette.every(
    (asked) => painting.colours.filter((colour) => colour === asked).length >= CELLS_OF_EACH_COLOUR,
  );
  return startBy((isRich && orders(palette).find(fits)) || palette);
}

/** Every order of the items, starting with their own. */
function orders(items: readonly number[]): number[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

function wrongCells(painting: Painting, start: Start, part: PartOutline, world: World): number[] {
  return [...referenceFrames(start, [1], world)].flatMap((frame) =>
    changedCells(referencePainting(frame, part), painting),
  );
}

function describe(
  painting: Painting,
  wrong: number,
  palette: readonly number[],
  { firstDifference }: Pick<Verdict, 'firstDifference'>,
): string {
  if (!firstDifference) return 'Every cell follows from the generation before it.';
  const foreign = painting.colours.findIndex((colour) => !palette.includes(colour));
  if (foreign >= 0) {
    const { row, column } = pointAt(painting, foreign);
    return `Row ${row}, column ${column} is ${colourName(painting.colours[foreign] ?? 0)}, which is none of the four colours.`;
  }
  const { row, column } = firstDifference;
  return `${counted(wrong, 'cell does', 'cells do')} not follow from the generation before, first at row ${row}, column ${column}.`;
}
