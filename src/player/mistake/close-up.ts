import type { Size } from '../../life/grid.ts';
import type { Painting } from '../../life/painting.ts';
import { Point } from '../../life/point.ts';

/** The cell where a mistake first shows, and whether the board goes on past its edges. */
export interface Focus {
  readonly row: number;
  readonly column: number;
  readonly wraps: boolean;
}

const SIDE = 15;
/** Up to here, the cells of a whole board are large enough to follow. */
const LARGEST_WHOLE_SIDE = 40;

export function needsCloseUp({ rows, columns }: Size): boolean {
  return Math.max(rows, columns) > LARGEST_WHOLE_SIDE;
}

/** The cells of a board that lie round one of them. On a torus they run through the seams. */
export class CloseUp {
  readonly rows: readonly number[];
  readonly columns: readonly number[];

  constructor(
    private readonly board: Size,
    { row, column, wraps }: Focus,
  ) {
    this.rows = around(row, board.rows, wraps);
    this.columns = around(column, board.columns, wraps);
  }

  of({ colours }: Painting): Painting {
    const shown = Int32Array.from(this.indexes(), (index) => colours[index] ?? 0);
    return { rows: this.rows.length, columns: this.columns.length, colours: shown };
  }

  /** Where these cells of the board lie in the close-up. Those outside it are left out. */
  placesOf(cells: readonly number[]): number[] {
    const wanted = new Set(cells);
    return this.indexes().flatMap((index, place) => (wanted.has(index) ? place : []));
  }

  onBoard({ row, column }: Point): Point {
    return new Point(this.rows[row] ?? 0, this.columns[column] ?? 0);
  }

  private indexes(): number[] {
    return this.rows.flatMap((row) => this.columns.map((column) => row * this.board.columns + column));
  }
}

function around(centre: number, side: number, wraps: boolean): number[] {
  const length = Math.min(SIDE, side);
  const wanted = centre - (length >> 1);
  const first = wraps ? wanted + side : Math.max(0, Math.min(wanted, side - length));
  return Array.from({ length }, (_, at) => (first + at) % side);
}
