import { boardValues, inputText } from '../formats/board/write.ts';
import { decodeText } from '../formats/encoding.ts';
import { paintingOf } from '../formats/picture/cells.ts';
import { decodeNetpbm, encodeNetpbm, isNetpbmFormat } from '../formats/picture/netpbm.ts';
import { colourDistance, painted, statesIn } from '../life/painting.ts';
import { phasesOf } from '../life/phase.ts';
import { rowsText } from '../life/text.ts';
import { LifecheckError } from '../support/errors.ts';
import { filledIn } from '../support/words.ts';
import type { PartOutline, RunRequest } from './assignment.ts';
import { paletteOf } from './settings/boards.ts';

/** The board as a submission is handed it. */
export function inputFile(
  request: RunRequest,
  { settings: { input, picture }, world }: PartOutline,
): { name: string; content: string | Uint8Array } {
  const { grid } = request.start;
  return {
    name: filledIn(input.file, boardValues(request)),
    content: isNetpbmFormat(input.format)
      ? encodeNetpbm(painted(phasesOf(grid, grid), paletteOf(picture)), input.format)
      : inputText(request, input, world.order),
  };
}

/** A fixture that is a picture, as a drawn grid. Each pixel is a cell, of the state whose colour is nearer. */
export function pictureBoard(bytes: Uint8Array, name: string, { settings }: PartOutline): Uint8Array {
  const [dead, , , alive] = paletteOf(settings.picture);
  // The plain forms are typed in editors, which may put a mark before them or save them as UTF-16.
  const text = decodeText(bytes);
  try {
    const painting = paintingOf(decodeNetpbm(/^P[1-3]/.test(text) ? Buffer.from(text) : bytes), 1);
    const grid = statesIn(painting, (colour) => colourDistance(colour, alive) < colourDistance(colour, dead));
    return Buffer.from(rowsText(grid, { alive: '@', dead: '.', separator: '' }));
  } catch (error) {
    throw error instanceof LifecheckError ? new LifecheckError(`${name}: ${error.message}.`) : error;
  }
}
