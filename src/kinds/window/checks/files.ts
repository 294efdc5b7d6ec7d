import type { Part } from '../../../assignment/assignment.ts';
import { parseBoardFile } from '../../../formats/board/parse.ts';
import { inputText } from '../../../formats/board/write.ts';
import { decodePng } from '../../../formats/picture/png.ts';
import { type Grid, sameGrid, sameSize, sizeName } from '../../../life/grid.ts';
import { statesIn } from '../../../life/painting.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import { LifecheckError } from '../../../support/errors.ts';
import { counted } from '../../../support/words.ts';
import { type Given, isPng, type SavedGrid } from '../observe/described/files.ts';
import { orientationOf } from '../observe/described/grid.ts';
import { quoted, unless } from './ruling.ts';
import { differingCells } from './steps.ts';
import { pictureFault } from './torus/saving.ts';

const NO_FILE: Ruling = { reason: 'no-output', message: 'Saving wrote no file.' };

/** The classic handout says nothing of the axes in the window, so there either way round will do. */
export function judgeGiven({ grid, shown }: Given, part: Part): Ruling {
  const orientation = orientationOf(grid, shown, { part });
  const message = 'The window shows the board of the file.';
  if (orientation === 'upright') return { message };
  if (orientation === 'transposed') {
    const isAccepted =
      part.settings.window?.handout === 'classic' || part.readings.some(({ order }) => order !== part.world.order);
    return isAccepted
      ? { message, notes: ['The first number of a pair is drawn as the column.'] }
      : wrong('The window shows the board of the file with its rows and columns swapped.');
  }
  return wrong(
    sameSize(shown, grid)
      ? 'The live cells in the window are not those of the file.'
      : `The window shows ${sizeName(shown)} cells for a board of ${sizeName(grid)}.`,
  );
}

/** The file may be a picture of the grid, a board in a format that is known, or whatever the program itself loads. */
export function judgeSave(saved: SavedGrid, part: Part): Ruling {
  const { file, board, shown } = saved;
  if (!file) return NO_FILE;
  if (isPng(file.bytes)) return judgeSavedPicture(saved, file.bytes, part);
  const grid = statesIn(shown, board.meaning);
  const [read, again] = [boardIn(file.bytes, grid, part), judgeLoadedAgain(saved)];
  if ((read && sameGrid(read, grid)) || !again.reason) return { message: 'The saved file holds the board.' };
  return saved.loaded ? again : unsure(`Saving wrote ${quoted(file.name)}, but the board could not be read from it.`);
}

/** For a handout that leaves the format to the student. */
export function judgeLoadedAgain({ file, board, shown, between, loaded }: SavedGrid): Ruling {
  if (!file || !between || !loaded) return unsure('No board could be saved, so there was none to load.');
  const grid = statesIn(shown, board.meaning);
  if (sameGrid(grid, between)) return unsure('The board could not be changed between saving and loading.');
  if (sameGrid(loaded, between)) return wrong('Loading the saved board changed nothing.');
  const cells = differingCells(grid, loaded).length;
  return unless(
    [cells > 0 && `The board that was loaded differs from the one that was saved in ${counted(cells, 'cell')}.`],
    'A board that is saved and loaded again is the same.',
  );
}

/** A picture of another size may hold the whole window, which the handout may allow. */
function judgeSavedPicture(saved: SavedGrid, bytes: Uint8Array, part: Part): Ruling {
  try {
    const pixels = decodePng(bytes);
    const { rows, columns } = saved.shown;
    const isEven = pixels.width % columns === 0 && pixels.width / columns === pixels.height / rows;
    const fault = pictureFault(pixels, saved, isEven ? pixels.width / columns : part.settings.picture.cellSize);
    return fault && !isEven ? unsure(fault) : unless([fault], 'The saved picture shows the board.');
  } catch (error) {
    if (!(error instanceof LifecheckError)) throw error;
    return { reason: 'unreadable', message: `Saving wrote a picture, but ${error.message}.` };
  }
}

function boardIn(bytes: Uint8Array, shown: Grid, { settings, world }: Part): Grid | undefined {
  const words = (text: string): string => text.trim().replace(/\s+/g, ' ');
  const asGiven = inputText(
    { start: { grid: shown, cellType: 0 }, generations: settings.generations },
    settings.input,
    world.order,
  );
  if (words(Buffer.from(bytes).toString()) === words(asGiven)) return shown;
  try {
    return parseBoardFile(bytes, { name: 'saved', world, size: shown }).grid;
  } catch (error) {
    if (!(error instanceof LifecheckError)) throw error;
    return undefined;
  }
}
