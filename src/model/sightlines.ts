import type { Size } from '../life/grid.ts';
import { ALWAYS_ALIVE, BORDER_DEPTH, liesOn, modulo, OFF_BOARD, type Rim, rimAt, sourceOf } from './border.ts';
import { CENTRE, type Stepping } from './model.ts';
import { liesIn } from './regions.ts';

/** What one cell counts. Its count is `constant`, plus the state of the cell at each offset in the flat array. */
export interface Sightline {
  readonly rim: Rim;
  readonly constant: number;
  /** An offset that counts twice is here twice. */
  readonly offsets: readonly number[];
  /** Whether the cell's own state is taken off. */
  readonly subtracts: boolean;
}

const BY_ROWS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BY_COLUMNS = [0, 3, 6, 1, 4, 7, 2, 5, 8];
/** A count that spills looks one line further than any other. */
const OWN_LINES = BORDER_DEPTH + 1;
const BANDS = 2 * OWN_LINES + 1;

type Sight = Pick<Stepping, 'weights' | 'border'>;

/** The sightline of every cell of a board. Cells that lie alike towards the edges share one, which is made when needed. */
export class Sightlines {
  private readonly size: Size;
  private readonly known = new Array<Sightline | undefined>(BANDS * BANDS);

  constructor(
    private readonly stepping: Sight,
    { rows, columns }: Size,
  ) {
    this.size = { rows, columns };
  }

  at(row: number, column: number): Sightline {
    const place = bandOf(row, this.size.rows) * BANDS + bandOf(column, this.size.columns);
    this.known[place] ??= this.make(row, column);
    return this.known[place];
  }

  private make(row: number, column: number): Sightline {
    const { size } = this;
    const { weights, border } = this.stepping;
    const stops = border.quirk === 'stops-by-rows' || border.quirk === 'stops-by-columns';
    const guards = border.guards?.filter(({ region }) => liesIn(region, size, row, column));
    const offsets: number[] = [];
    let constant = 0;
    for (const place of border.quirk === 'stops-by-columns' ? BY_COLUMNS : BY_ROWS) {
      const does = guards?.find((guard) => guard.place === place)?.does;
      const weight = (weights[place] ?? 0) + Number(does === 'doubles');
      if (!weight || does === 'skips') continue;
      const [down, right] = [Math.floor(place / 3) - 1, (place % 3) - 1];
      const source =
        does === 'wraps'
          ? modulo(row + down, size.rows) * size.columns + modulo(column + right, size.columns)
          : sourceOf(border, size, row, column, down, right);
      if (source === OFF_BOARD && stops) break;
      if (source === ALWAYS_ALIVE) constant += weight;
      for (let time = 0; source >= 0 && time < weight; time++) offsets.push(source - row * size.columns - column);
    }
    const subtracts = !weights[CENTRE] && liesOn(border, size, row, column, 'sight', 'subtracted');
    return { rim: rimAt(border, size, row, column), constant, offsets, subtracts };
  }
}

function bandOf(line: number, length: number): number {
  if (line < OWN_LINES) return line;
  return Math.max(OWN_LINES, BANDS - (length - line));
}
