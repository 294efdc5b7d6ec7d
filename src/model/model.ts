/** A Life program, right or wrong, as plain data. Each group of fields can go wrong on its own. */
export interface Model {
  /** How each kind of cell steps, by its type number. */
  readonly cells: Readonly<Record<number, Stepping>>;
  /** The kind of cell that is built for each type number of a board file. */
  readonly builds: Readonly<Record<number, number>>;
  readonly placement: Placement;
  readonly timing: Timing;
  readonly view: View;
  /** A colour as 0xRRGGBB for each of `BIOGRAPHIES`. */
  readonly colours: readonly number[];
  /** What a cell's biography runs over. The two differ only at a wrong pace, and neither is a mistake of its own. */
  readonly remembers: 'steps' | 'boards-shown';
}

export interface Stepping {
  /** The counts at which a dead cell is born and a live one survives, from 0 to `MAX_COUNT`. */
  readonly birth: readonly number[];
  readonly survival: readonly number[];
  /** How often each cell of the 3×3 block is counted, in reading order: 0, 1 or 2. */
  readonly weights: readonly number[];
  readonly border: Border;
  readonly update: Update;
  /** Where a step mixes up rows and columns: in looking up the neighbours, or in storing the result. */
  readonly swaps: 'nothing' | 'neighbours' | 'result';
}

export const MAX_COUNT = 18;
/** The place of the cell itself among the weights. */
export const CENTRE = 4;

export interface Update {
  /** The order in which new states become visible during a step. `none` keeps them all back until its end. */
  readonly sweep: 'none' | 'rows' | 'columns' | 'backwards' | 'whole-rows';
  /** The changes that a sweep makes visible early. */
  readonly leaks: 'all' | 'births' | 'deaths';
  /** With `once`, the second pass spares the cells that the first has changed. */
  readonly passes: 'one' | `${'births' | 'deaths'}-first${'' | '-once'}`;
  /** Whether the first step is right all the same, as when two buffers become one at its end. */
  readonly delayed: boolean;
  /** The cells that a step leaves as it finds them in a second array that is used again and again. */
  readonly unwritten: (typeof UNWRITTEN)[number];
  /** How that array is used again. It starts empty, but for `swapped-copy`, where it starts as a copy of the board. */
  readonly reuse: (typeof REUSES)[number];
}

/** `undecided` cells have a count at which a live and a dead cell both stay as they are. */
export const UNWRITTEN = ['nothing', 'dead', 'unchanged', 'undecided', 'still-dead', 'survivors'] as const;
export const REUSES = ['swapped', 'swapped-copy', 'copied'] as const;

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type SideName = (typeof SIDES)[number];

export interface Border extends Readonly<Record<SideName, Side>> {
  readonly quirk: Quirk;
  readonly guards?: readonly Guard[];
}

/** One neighbour that is miscounted in one region only, as when each has its own `if`, or each side its own branch. */
export interface Guard {
  readonly region: Region;
  /** The neighbour's place in the 3×3 block. */
  readonly place: number;
  /** With `wraps`, a neighbour that lies off the board is read from the opposite side. */
  readonly does: 'skips' | 'doubles' | 'wraps';
}

/** A whole outer line, that line between its corners, the next line in, or a corner. */
export type Region = SideName | `${SideName}-between` | `${SideName}-next` | `${'top' | 'bottom'}-${'left' | 'right'}`;

export interface Side {
  readonly beyond: (typeof BEYONDS)[number];
  readonly sight: (typeof SIGHTS)[number];
  readonly rim: (typeof RIMS)[number];
}

/**
 * What is read one step past a side. `spill` is the next line of a flat array, `short-wrap` lands one line short of
 * the opposite side, and `open` is a plane whose cells live on out of sight.
 */
export const BEYONDS = ['dead', 'wrap', 'clamp', 'mirror', 'alive', 'spill', 'short-wrap', 'open'] as const;

/**
 * How the outermost line counts as a neighbour. `unseen-inside` hides it from the next line only, `subtracted` also
 * takes its live cells off their own counts, and `wrapped` reads the opposite side in its place, which
 * `wrapped-inside` does from the next line only.
 */
export const SIGHTS = ['seen', 'unseen', 'unseen-inside', 'subtracted', 'wrapped', 'wrapped-inside'] as const;

/** What a step does to the outermost line. With `no-diagonals` it is updated from its straight neighbours alone. */
export const RIMS = ['updated', 'frozen', 'cleared', 'no-diagonals'] as const;

/** What border cells do that no one side accounts for. A count that `stops` ends at the first cell off the board. */
export const QUIRKS = [
  'none',
  'no-corner-wrap',
  'no-diagonal-wrap',
  'stops-by-rows',
  'stops-by-columns',
  'corners-frozen',
  'corners-cleared',
] as const;
export type Quirk = (typeof QUIRKS)[number];

/** Where the cells of a board file land: swapped first, then flipped, then shifted. */
export interface Placement {
  readonly swapped: boolean;
  readonly flipped: 'no' | 'rows' | 'columns';
  readonly down: number;
  readonly right: number;
  /** Whether a cell shifted off the board comes back on the other side. */
  readonly wraps: boolean;
}

/** The program's main loop. At each turn, counted from 0, it shows one board. */
export interface Timing {
  /** How many steps lie behind the board of each turn: see `stepsAt`. */
  readonly pace: (typeof PACES)[number];
  /** The number printed above it: see `labelAt`. */
  readonly header: (typeof HEADERS)[number];
  readonly omits: (typeof OMISSIONS)[number];
  readonly stops: (typeof STOPS)[number];
}

export const PACES = [
  'steady',
  'ahead',
  'behind',
  'frozen',
  'restarts',
  'double',
  'skips-one',
  'two-ahead',
  'triple',
  'accumulates',
] as const;
export const HEADERS = [
  'right',
  'lags',
  'ahead',
  'from-minus-one',
  'stuck-at-0',
  'stuck-at-1',
  'double',
  'skips-one',
  'two-ahead',
] as const;
export const OMISSIONS = ['nothing', 'first', 'last', 'past-0', 'past-1'] as const;
/** `at-…` shows the board that ends the loop, and `before-…` does not. */
export const STOPS = [
  'never',
  'before-stable',
  'at-stable',
  'at-empty',
  'before-empty',
  'before-repeat',
  'at-repeat',
] as const;

/** How a board is put on show. */
export interface View {
  readonly swapsText: boolean;
  readonly swapsPictures: boolean;
  /** Lines added before the first and after the last row and column. A negative number leaves lines out. */
  readonly margins: Readonly<Record<SideName, number>>;
}
