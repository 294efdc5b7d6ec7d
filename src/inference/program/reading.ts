import { paletteOf } from '../../assignment/settings/boards.ts';
import { decodeText } from '../../formats/encoding.ts';
import { paintingOf } from '../../formats/picture/cells.ts';
import { decodeNetpbm, netpbmPictures } from '../../formats/picture/netpbm.ts';
import { readGenerations } from '../../formats/text/read.ts';
import { type Grid, gridOf, sameSize, valueAt } from '../../life/grid.ts';
import { colourDistance, statesIn } from '../../life/painting.ts';
import type { TextStyle } from '../../life/text.ts';
import { LifecheckError } from '../../support/errors.ts';
import { type Draft, partFor } from '../draft.ts';

/** How boards were read from one place of a program's output. Pictures have no style. */
export interface Reading {
  readonly from: string;
  readonly style?: TextStyle | undefined;
  readonly boards: readonly Grid[];
}

export const SEPARATORS: readonly string[] = [' ', '', ',', ', ', '  ', '\t', '|', ' | '];

const MOST_PICTURES = 200;

/** Each way to find boards of the start's size. Where no start is shown, either symbol may be the live one. */
export function readingsOf(places: ReadonlyMap<string, Buffer>, start: Grid, draft: Draft): Reading[] {
  return [...places]
    .flatMap(([from, bytes]): Reading[] => {
      if (/^P[1-6]\s/.test(bytes.toString('latin1', 0, 3)))
        return [{ from, boards: boardsIn(bytes, undefined, start, draft) }];
      if (bytes.length < start.cells.length) return [];
      const styles = ['.', ' '].flatMap((dead) =>
        [' ', ''].map((separator) => ({ alive: '@', dead, separator, header: '' })),
      );
      return styles.flatMap((tried) => {
        const { alive, dead } = readGenerations(decodeText(bytes), tried, start).symbols ?? {};
        const symbols =
          alive === undefined || dead === undefined
            ? [{}]
            : [
                { alive, dead },
                { alive: dead, dead: alive },
              ];
        return symbols
          .map((each) => ({ ...tried, ...each }))
          .map((style) => ({ from, style, boards: boardsIn(bytes, style, start, draft) }));
      });
    })
    .filter(({ boards }) => boards.length > 0);
}

export function boardsIn(bytes: Buffer, style: TextStyle | undefined, start: Grid, draft: Draft): Grid[] {
  if (!style) return picturesIn(bytes, draft).filter((grid) => sameSize(grid, start));
  const { boards } = readGenerations(decodeText(bytes), style, start, { ...style, proven: true });
  // Output that was cut short ends in half a board, and the reader then leaves the rows unparted.
  return boards.flatMap(({ grid }) =>
    Array.from({ length: grid.columns === start.columns ? Math.floor(grid.rows / start.rows) : 0 }, (_, board) =>
      gridOf(start, (row, column) => valueAt(grid, board * start.rows + row, column)),
    ),
  );
}

function picturesIn(bytes: Buffer, draft: Draft): Grid[] {
  const [dead, , , alive] = paletteOf(partFor(draft).settings.picture);
  try {
    return netpbmPictures(bytes, MOST_PICTURES).map((picture) =>
      statesIn(
        paintingOf(decodeNetpbm(picture), 1),
        (colour) => colourDistance(colour, alive) < colourDistance(colour, dead),
      ),
    );
  } catch (error) {
    if (error instanceof LifecheckError) return [];
    throw error;
  }
}
