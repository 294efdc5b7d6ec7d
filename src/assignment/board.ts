import { join } from 'node:path';
import { type BoardFile, MAX_BOARD_FILE_MEGABYTES, parseBoardFile } from '../formats/board/parse.ts';
import { encodePng } from '../formats/picture/png.ts';
import { readUserInput, writeWhole } from '../host/files.ts';
import type { Board } from '../life/board.ts';
import { MAX_SIDE } from '../life/grid.ts';
import type { World } from '../life/world.ts';
import { LifecheckError } from '../support/errors.ts';
import { grouped } from '../support/words.ts';
import type { PartOutline } from './assignment.ts';
import { pictureName } from './goldens/golden.ts';
import { referencePainting } from './reference.ts';
import { parseSize } from './settings/world.ts';

/** A board of the user's own. Unlike a fixture, it may have any size, and an RLE file may bring its own rule. */
export async function readBoard(file: string, world: World, sizeText?: string): Promise<BoardFile> {
  const size = sizeText === undefined ? undefined : parseSize(sizeText);
  if (sizeText !== undefined && !size) {
    throw new LifecheckError(
      `--size: expected a side from 1 to ${grouped(MAX_SIDE)}, or ROWSxCOLUMNS, but it is "${sizeText}".`,
    );
  }
  const { name, bytes } = await readUserInput(file, MAX_BOARD_FILE_MEGABYTES);
  return parseBoardFile(bytes, { name, world: { ...world, size: undefined }, size, anyRule: true });
}

/** Writes the board's present generation as a golden would show it. */
export async function writePicture(board: Board, part: PartOutline, folder: string): Promise<void> {
  const painting = referencePainting({ grid: board.grid(), previous: board.previousGrid() }, part);
  await writeWhole(join(folder, pictureName(board.generation)), encodePng(painting, part.settings.picture.cellSize));
}
