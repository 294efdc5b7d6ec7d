import { centred } from '../diagnosis/probe/boards.ts';
import { drawnGrid, type Grid, gridOf, type Size } from '../life/grid.ts';
import { soup } from './laws.ts';

export const WIDE: Size = { rows: 6, columns: 9 };
export const TALL: Size = { rows: 9, columns: 6 };
/** The largest that a generated case has. */
export const LARGE: Size = { rows: 12, columns: 12 };

interface Shapes {
  /** Where the solution has only one. */
  readonly size: Size | undefined;
  readonly isOblong: boolean;
  readonly isLarge: boolean;
}

interface Fixture {
  readonly name: string;
  readonly grid: Grid;
  readonly cellType: number;
}

/** A few boards that a student can follow by hand, and dense ones that catch most mistakes. */
export function fixturesFor({ size, isOblong, isLarge }: Shapes, cellTypes: readonly number[]): Fixture[] {
  const square = (side: number): Size => size ?? { rows: side, columns: side };
  const simple = {
    blinker: centred(square(5), drawnGrid('@', '@', '@')),
    block: centred(square(6), drawnGrid('@@', '@@')),
    glider: centred(square(7), drawnGrid('.@.', '..@', '@@@')),
    empty: gridOf(square(5), () => false),
    full: gridOf(square(5), () => true),
  };
  const dense = {
    dense: soup(square(7), 0.45, 'dense'),
    crowded: soup(square(isLarge ? 11 : 7), 0.7, 'crowded'),
    hidden_dense: soup(square(isLarge ? LARGE.rows : 7), 0.38, 'hidden'),
    ...(isOblong && { wide: soup(WIDE, 0.45, 'wide'), tall: soup(TALL, 0.45, 'tall') }),
  };
  return cellTypes.flatMap((cellType) =>
    Object.entries({ ...(cellType === 0 && simple), ...dense }).map(([name, grid]) => ({
      name: cellType === 0 ? name : `${name}_type_${cellType}`,
      grid,
      cellType,
    })),
  );
}
