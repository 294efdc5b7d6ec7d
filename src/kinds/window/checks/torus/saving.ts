import type { Part } from '../../../../assignment/assignment.ts';
import { paintingOf } from '../../../../formats/picture/cells.ts';
import { decodePng, type Pixels } from '../../../../formats/picture/png.ts';
import { pointAt, type Size } from '../../../../life/grid.ts';
import { changedCells, colourName, type Painting, statesIn } from '../../../../life/painting.ts';
import { type Ruling, unsure, wrong } from '../../../../result/verdict.ts';
import { LifecheckError } from '../../../../support/errors.ts';
import { counted } from '../../../../support/words.ts';
import { samePainting } from '../../observe/frames.ts';
import type { SavedBoard, SavedImage } from '../../observe/torus/saving.ts';
import { quoted, unless } from '../ruling.ts';
import { differingCells } from '../steps.ts';
import { meaningOnCanvas } from './canvas.ts';

export function judgeSavedImage(saved: SavedImage, part: Part): Ruling {
  if (!saved.file) return { reason: 'no-output', message: 'Save image wrote no file.' };
  const name = quoted(saved.file.name);
  try {
    const fault = pictureFault(decodePng(saved.file.bytes), saved, part.settings.picture.cellSize);
    if (fault && saved.asked && saved.moved) return unsure(`${fault} But the canvas changed while it was saved.`);
    return unless(
      [!saved.asked && `Save image did not ask for a file, and wrote ${name}.`, fault],
      'Save image asks for a file, and writes a PNG that equals the canvas.',
    );
  } catch (error) {
    if (!(error instanceof LifecheckError)) throw error;
    return { reason: 'unreadable', message: `Save image wrote ${name}, but ${error.message}.` };
  }
}

export function judgeSavedBoard({ file, canvas, shown, between, loaded }: SavedBoard, part: Part): Ruling {
  if (!file || !between || !loaded) return { reason: 'no-output', message: 'Saving the configuration wrote no file.' };
  if (file.bytes.includes(0)) return wrong('The saved configuration is not text.');
  if (samePainting(shown, between)) return unsure('The board could not be changed between saving and loading.');
  if (samePainting(loaded, between)) return wrong('Loading the saved configuration changed nothing.');
  const isAlive = meaningOnCanvas(canvas, part);
  const cells = differingCells(statesIn(shown, isAlive), statesIn(loaded, isAlive)).length;
  return unless(
    [cells > 0 && `The board that was loaded differs from the one that was saved in ${counted(cells, 'cell')}.`],
    'A configuration that is saved and loaded again gives the same board.',
  );
}

/** A canvas that is stretched over its panel may be saved at that size, or at the handout's. */
export function pictureFault(
  pixels: Pixels,
  { shown, box }: Pick<SavedImage, 'shown' | 'box'>,
  cellSize: number,
): string | undefined {
  const { width, height } = pixels;
  const sizes = [box, { width: shown.columns * cellSize, height: shown.rows * cellSize }];
  if (!sizes.some((size) => Math.abs(size.width - width) <= 2 && Math.abs(size.height - height) <= 2)) {
    return `The saved picture is ${width}×${height} pixels, and the canvas is ${box.width}×${box.height}.`;
  }
  const saved = middles(paintingOf(pixels, 1), shown);
  const [cell, ...others] = changedCells(shown, saved);
  if (cell === undefined) return undefined;
  const { row, column } = pointAt(shown, cell);
  const [inFile, onCanvas] = [saved, shown].map(({ colours }) => colourName(colours[cell] ?? 0));
  return `The saved picture differs from the canvas in ${counted(others.length + 1, 'cell')}. Row ${row}, column ${column} is ${inFile} in the file and ${onCanvas} on the canvas.`;
}

function middles(picture: Painting, { rows, columns }: Size): Painting {
  const middle = (index: number, cells: number, pixels: number): number =>
    Math.round(((index + 0.5) * pixels) / cells - 0.99);
  const colours = Int32Array.from({ length: rows * columns }, (_, cell) => {
    const y = middle(Math.floor(cell / columns), rows, picture.rows);
    return picture.colours[y * picture.columns + middle(cell % columns, columns, picture.columns)] ?? 0;
  });
  return { rows, columns, colours };
}
