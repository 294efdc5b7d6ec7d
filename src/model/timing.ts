import { type Grid, sameGrid } from '../life/grid.ts';
import { STOPS, type Timing } from './model.ts';

const STEPS: Readonly<Record<Timing['pace'], (turn: number) => number>> = {
  steady: (turn) => turn,
  ahead: (turn) => turn + 1,
  behind: (turn) => Math.max(0, turn - 1),
  frozen: () => 0,
  restarts: (turn) => Math.min(1, turn),
  double: (turn) => 2 * turn,
  'skips-one': (turn) => (turn === 0 ? 0 : turn + 1),
  'two-ahead': (turn) => turn + 2,
  triple: (turn) => 3 * turn,
  accumulates: (turn) => (turn * (turn + 1)) / 2,
};

const LABELS: Readonly<Record<Timing['header'], (turn: number) => number>> = {
  right: STEPS.steady,
  lags: STEPS.behind,
  ahead: STEPS.ahead,
  'from-minus-one': (turn) => turn - 1,
  'stuck-at-0': () => 0,
  'stuck-at-1': () => 1,
  double: STEPS.double,
  'skips-one': STEPS['skips-one'],
  'two-ahead': STEPS['two-ahead'],
};

const OMITTED: Readonly<Record<Timing['omits'], (turn: number, generations: number) => boolean>> = {
  nothing: () => false,
  first: (turn) => turn === 0,
  last: (turn, generations) => turn >= generations,
  'past-0': (turn) => turn > 0,
  'past-1': (turn) => turn > 1,
};

/** How many steps lie behind the board of this turn. */
export function stepsAt({ pace }: Pick<Timing, 'pace'>, turn: number): number {
  return STEPS[pace](turn);
}

/** The number printed above the board of this turn. */
export function labelAt({ header }: Pick<Timing, 'header'>, turn: number): number {
  return LABELS[header](turn);
}

export type Ending = Pick<Timing, 'omits' | 'stops'>;

/** Follows the boards of a run, as far as it is asked about, to see where a loop that stops early would end. */
export class Loop {
  private readonly turnsByDigest = new Map<number, number[]>();
  /** The first turn that ends each kind of loop. */
  private readonly ends = new Map<Timing['stops'], number>();
  private followed = 0;

  constructor(private readonly boardAt: (turn: number) => Grid) {}

  /** Whether a program that was asked for so many generations shows the board of this turn. */
  shows({ omits, stops }: Ending, turn: number, generations: number): boolean {
    if (OMITTED[omits](turn, generations)) return false;
    if (stops === 'never') return true;
    const lastChecked = stops.startsWith('before') ? turn : turn - 1;
    while (!this.ends.has(stops) && this.followed <= lastChecked) this.follow(this.followed++);
    return (this.ends.get(stops) ?? Number.POSITIVE_INFINITY) > lastChecked;
  }

  private follow(turn: number): void {
    const board = this.boardAt(turn);
    const digest = digestOf(board);
    const alike = this.turnsByDigest.get(digest) ?? [];
    const same = alike.findLast((earlier) => sameGrid(this.boardAt(earlier), board));
    this.turnsByDigest.set(digest, [...alike.filter((earlier) => earlier !== same), turn]);
    const isEmpty = !board.cells.includes(1);
    const ended: Partial<Record<Timing['stops'], boolean>> = {
      'at-empty': isEmpty,
      // Generation 0 is shown before a loop can look at it.
      'before-empty': isEmpty && turn > 0,
      'at-stable': same === turn - 1,
      'before-stable': same === turn - 1,
      'at-repeat': same !== undefined,
      'before-repeat': same !== undefined,
    };
    for (const stops of STOPS) if (ended[stops] && !this.ends.has(stops)) this.ends.set(stops, turn);
  }
}

function digestOf({ cells }: Grid): number {
  let digest = 0;
  for (let index = 0; index < cells.length; index++) digest = (Math.imul(digest, 31) + (cells[index] ?? 0)) | 0;
  return digest;
}
