import type { PartOutline, RunRequest } from '../assignment/assignment.ts';
import { pictureName } from '../assignment/goldens/golden.ts';
import { paletteOf } from '../assignment/settings/boards.ts';
import { cellSizeFor, type Pixels, paintingOf } from '../formats/picture/cells.ts';
import { decodeNetpbm, netpbmSize } from '../formats/picture/netpbm.ts';
import { decodePng, pngSize } from '../formats/picture/png.ts';
import { type Size, sizeName } from '../life/grid.ts';
import { colourDistance, type Painting } from '../life/painting.ts';
import type { Failure } from '../result/verdict.ts';
import type { Observation, ObservedPicture } from '../submission/submission.ts';
import { LifecheckError } from '../support/errors.ts';
import { countsFromOne, FROM_ONE_NOTE, oneLower } from './numbering.ts';
import type { LayoutFault, SeenPicture, Shown } from './shown.ts';

type PictureSettings = PartOutline['settings']['picture'];

/** A small file can hold a huge picture, so those past the last generation are judged only up to so many pixels. */
const MAX_UNASKED_PIXELS = 20_000_000;

export function readPictures(
  { pictures = [], pictureFailure }: Observation,
  request: RunRequest,
  { settings }: PartOutline,
): Shown<SeenPicture> {
  const frames: SeenPicture[] = [];
  let fault: LayoutFault | undefined;
  let unaskedPixels = 0;
  let failure: Failure | undefined = pictureFailure;
  for (const picture of pictures.toSorted((one, other) => one.generation - other.generation)) {
    try {
      if (!('painting' in picture) && picture.generation > request.generations + 1) {
        const { width, height } = sizeOf(picture);
        unaskedPixels += width * height;
        if (unaskedPixels > MAX_UNASKED_PIXELS) break;
      }
      const read =
        'painting' in picture
          ? { ...picture, fault: undefined }
          : readFile(picture, request.start.grid, settings.picture);
      frames.push({ generation: picture.generation, painting: withExactShades(read.painting, settings.picture) });
      fault ??= read.fault;
    } catch (error) {
      if (!(error instanceof LifecheckError)) throw error;
      failure ??= {
        reason: 'unreadable',
        message: `${('name' in picture && picture.name) || pictureName(picture.generation)} cannot be read: ${error.message}.`,
      };
    }
  }
  const fromOne = settings.text.acceptFromOne && countsFromOne(pictures, request);
  return {
    frames: fromOne ? oneLower(frames) : frames,
    wasLowered: fromOne,
    layout: fault ? [fault] : [],
    notes: fromOne ? [FROM_ONE_NOTE] : [],
    failure,
  };
}

/** Makes shades within the assignment's tolerance exact. */
export function withExactShades(painting: Painting, settings: PictureSettings): Painting {
  if (settings.tolerance === 0) return painting;
  const palette = paletteOf(settings);
  const exact = (colour: number): number =>
    colour < 0 ? colour : (palette.find((asked) => colourDistance(asked, colour) <= settings.tolerance) ?? colour);
  return { ...painting, colours: painting.colours.map(exact) };
}

type PictureFile = Exclude<ObservedPicture, { painting: Painting }>;

function sizeOf(file: PictureFile): Omit<Pixels, 'data'> {
  return 'png' in file ? pngSize(file.png) : netpbmSize(file.netpbm);
}

function readFile(
  file: PictureFile,
  board: Size,
  settings: PictureSettings,
): { painting: Painting; fault: LayoutFault | undefined } {
  const pixels = sizeOf(file);
  const cellSize = cellSizeFor(pixels, board);
  const actual = `${pixels.width}×${pixels.height} pixels`;
  const asked = `${board.columns * settings.cellSize}×${board.rows * settings.cellSize}`;
  if (cellSize === undefined) {
    throw new LifecheckError(
      `its size is ${actual}, which does not divide into ${sizeName(board)} square cells as ${asked} does`,
    );
  }
  const isAsked = settings.anyCellSize || cellSize % settings.cellSize === 0;
  const fault = isAsked
    ? undefined
    : { key: 'picture-size', message: `The pictures are ${actual}, where ${asked} is asked for.` };
  return { painting: paintingOf('png' in file ? decodePng(file.png) : decodeNetpbm(file.netpbm), cellSize), fault };
}
