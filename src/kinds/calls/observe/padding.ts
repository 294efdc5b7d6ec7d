import type { Part } from '../../../assignment/assignment.ts';
import type { CallingSettings } from '../../../assignment/settings/library.ts';
import { type Grid, gridOf, livePoints, type Size, sameSize, sizeName, valueAt } from '../../../life/grid.ts';
import { Point } from '../../../life/point.ts';
import { liesOnRing } from '../../../life/ring.ts';
import type { Start } from '../../../life/world.ts';
import type { Clue } from '../../../result/clue.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { NumberedBoard } from '../../../submission/submission.ts';
import { gridFrom, isFailure } from './values.ts';

/** Between the assignment's board and the one that the student's code holds, which may have a ring around it. */
export interface Padding {
  /** The board as the code gets it. */
  around(start: Start): Start;
  /** Where the code has this cell of the board. */
  moved(point: Point): Point;
  /** Reads what the code gave for a board of this size. */
  inside(value: unknown, giver: string, size: Size): Grid | Misshapen;
}

/** `within` is the board, where only its ring is wrong. */
type Misshapen = Failure & { readonly within?: Grid };

/** Ends a run. The cells inside a wrong ring are still shown, so that a slip in the step cannot hide behind it. */
export function endedBy(
  { within, ...failure }: Misshapen,
  generation: number,
  boards: readonly NumberedBoard[],
): { boards: NumberedBoard[]; failure: Failure } {
  return { boards: [...boards, ...(within ? [{ generation, grid: within }] : [])], failure };
}

/** No board can show this mistake, since boards are judged without their ring. */
const LIVE_RING: Clue = {
  mistake: {
    kind: 'edges',
    key: 'edges/live-ring',
    label: 'brings the ring around the board to life',
    message: 'Cells come to life in the ring around the board, which must stay dead.',
    lookFor: 'loops that start at 0 or run to the last index, where they should start at 1 and end one early.',
  },
  yieldsTo: ['edges'],
};

const NONE: Padding = { around: (start) => start, moved: (point) => point, inside: gridFrom };

export function paddingOf({ padded }: CallingSettings, { readings }: Part): Padding {
  if (!padded) return NONE;
  // Code that wraps may keep copies of the opposite sides in its ring.
  const staysDead = readings.every(({ edges }) => edges !== 'torus');
  return {
    around: ({ grid, cellType }) => ({
      grid: gridOf(grown(grid, 2), (row, column) =>
        liesOnRing(grown(grid, 2), row, column) ? 0 : valueAt(grid, row - 1, column - 1),
      ),
      cellType,
    }),
    moved: ({ row, column }) => new Point(row + 1, column + 1),
    inside(value, giver, size) {
      const grid = gridFrom(value, giver);
      if (isFailure(grid)) return grid;
      const whole = grown(size, 2);
      if (!sameSize(grid, whole)) {
        const message = `${giver} gave a ${sizeName(grid)} grid. With its ring, a ${sizeName(size)} board is ${sizeName(whole)}.`;
        return { reason: 'mismatch', message };
      }
      const stray = staysDead && livePoints(grid).find(({ row, column }) => liesOnRing(grid, row, column));
      const within = gridOf(size, (row, column) => valueAt(grid, row + 1, column + 1));
      if (!stray) return within;
      const message = `${giver} gave a live cell at row ${stray.row}, column ${stray.column}, in the ring around the board. That ring must stay dead.`;
      return { reason: 'mismatch', cause: 'live ring', message, clue: LIVE_RING, within };
    },
  };
}

function grown({ rows, columns }: Size, by: number): Size {
  return { rows: rows + by, columns: columns + by };
}
