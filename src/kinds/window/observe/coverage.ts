import type { Laws } from '../../../life/board.ts';
import { type Grid, gridOf, type Size } from '../../../life/grid.ts';
import { ruleOf } from '../../../life/rule.ts';
import { type Random, randomInteger, seededRandom } from '../../../support/random.ts';

/**
 * What a step can put to the test. `sides` and `corners` ask that each neighbour of each has decided a cell's fate,
 * and has differed then from each other cell that a slip could read in its place. `counts` asks for each number of
 * neighbours, round a live cell and round a dead one.
 */
export type Topic = 'sides' | 'corners' | 'counts';

const ZONES = [
  'top left corner',
  'top side',
  'top right corner',
  'left side',
  'inside',
  'right side',
  'bottom left corner',
  'bottom side',
  'bottom right corner',
] as const;
const INSIDE = 4;
/** The places of the 3×3 block, and one more for a neighbour that is left out. */
const PLACES = 10;
const [CENTRE, NOTHING] = [4, 9];
/** A designed board differs from the one that is there only this near to the corners. */
const REACH = 4;
const TRIES = 300;

/** Keeps count of what the boards that a program has stepped from have not yet put to the test. */
export class Coverage {
  readonly #missing = new Set<number>();
  readonly #places: readonly number[];
  readonly #counts: readonly (readonly number[])[];
  readonly #wraps: boolean;
  readonly #random: Random = seededRandom('coverage');

  constructor(
    private readonly size: Size,
    { cell, edges }: Laws,
    topics: readonly Topic[],
  ) {
    const { offsets, birth, survival } = ruleOf(cell);
    this.#places = offsets.map(([down, across]) => 3 * down + across + CENTRE);
    this.#counts = [birth, survival];
    this.#wraps = edges === 'torus';
    // What no surroundings can show is not asked for.
    for (const zone of ZONES.keys()) {
      if (!topics.includes(zone === INSIDE ? 'counts' : zone % 2 === 0 ? 'corners' : 'sides')) continue;
      // An outer ring that is dead or frozen has no neighbours that matter.
      if (zone !== INSIDE && edges !== 'dead' && !this.#wraps) continue;
      for (let bits = 0; bits < 512; bits++) this.#tested(zone, bits, (test) => this.#missing.add(test));
    }
  }

  get isComplete(): boolean {
    return this.#missing.size === 0;
  }

  /** The corners and sides of which something is still untested. */
  get zones(): string[] {
    const zones = new Set([...this.#missing].map((test) => Math.floor(test / PLACES ** 2)));
    return ZONES.filter((_, zone) => zones.has(zone));
  }

  add(board: Grid): this {
    for (const test of this.#newIn(board)) this.#missing.delete(test);
    return this;
  }

  /** A board that tests much of what is missing, and is made from this one by few clicks. */
  design(from: Grid): Grid {
    const board = gridOf(this.size, (row, column) => from.cells[row * from.columns + column] ?? 0);
    const zones = new Set([...this.#missing].map((test) => Math.floor(test / PLACES ** 2)));
    const worth = (): number => {
      const clicks = [...touched].filter((cell) => board.cells[cell] !== from.cells[cell]).length;
      return this.#newIn(board, zones).size - clicks / 100;
    };
    const touched = new Set<number>();
    let best = worth();
    for (let count = 0; count < TRIES * zones.size; count++) {
      const cells = this.#someCellsIn([...zones][count % zones.size] ?? INSIDE);
      const flip = (): void => {
        for (const cell of cells) board.cells[cell] = 1 - (board.cells[cell] ?? 0);
      };
      flip();
      for (const cell of cells) touched.add(cell);
      const now = worth();
      if (now > best) best = now;
      else flip();
    }
    return board;
  }

  /** Some of the block round one cell of a zone. */
  #someCellsIn(zone: number): number[] {
    const { rows, columns } = this.size;
    const along = (third: number, length: number): number =>
      [0, randomInteger(this.#random, 1, Math.max(1, Math.min(length - 2, 2 * REACH))), length - 1][third] ?? 0;
    const [row, column] = [along(Math.floor(zone / 3), rows), along(zone % 3, columns)];
    const share = this.#random();
    const block = Array.from({ length: 9 }, (_, place) => this.#cellAt(row, column, place));
    return [...new Set(block.filter(() => this.#random() < share))];
  }

  #cellAt(row: number, column: number, place: number): number {
    const { rows, columns } = this.size;
    return (
      ((row + Math.floor(place / 3) - 1 + rows) % rows) * columns + ((column + (place % 3) - 1 + columns) % columns)
    );
  }

  /** With `zones`, only the cells that a design can reach are looked at, which is much quicker on a large board. */
  #newIn(board: Grid, zones?: ReadonlySet<number>): Set<number> {
    const { rows, columns } = this.size;
    const found = new Set<number>();
    const lines = (length: number): number[] =>
      Array.from({ length }, (_, line) => line).filter((line) => !zones || line <= 2 * REACH || line === length - 1);
    const third = (line: number, length: number): number => (line === 0 ? 0 : line === length - 1 ? 2 : 1);
    const wanted = zones ?? new Set([...this.#missing].map((test) => Math.floor(test / PLACES ** 2)));
    const across = lines(columns);
    for (const row of lines(rows)) {
      for (const column of across) {
        const zone = 3 * third(row, rows) + third(column, columns);
        if (!wanted.has(zone)) continue;
        let bits = 0;
        for (let place = 0; place < 9; place++) bits |= (board.cells[this.#cellAt(row, column, place)] ?? 0) << place;
        this.#tested(zone, bits, (test) => this.#missing.has(test) && found.add(test));
      }
    }
    return found;
  }

  /** `bits` is the block round a cell, as it would be if the edges wrapped. */
  #tested(zone: number, bits: number, note: (test: number) => unknown): void {
    const stateAt = (place: number): number => (bits >> place) & 1;
    const isBeyond = (place: number): boolean =>
      (Math.floor(zone / 3) !== 1 && Math.floor(zone / 3) === Math.floor(place / 3)) ||
      (zone % 3 !== 1 && zone % 3 === place % 3);
    const counted = (place: number): number => (this.#wraps || !isBeyond(place) ? stateAt(place) : 0);
    const count = this.#places.reduce((sum, place) => sum + counted(place), 0);
    const lives = (neighbours: number): boolean => this.#counts[stateAt(CENTRE)]?.includes(neighbours) ?? false;
    if (zone === INSIDE) {
      note((zone * PLACES + count) * PLACES + stateAt(CENTRE));
      return;
    }
    for (const place of this.#places) {
      if (lives(count) === lives(count + 1 - 2 * counted(place))) continue;
      // Where the edges are dead, a slip leaves a neighbour out, or reads the opposite side where it should not.
      const slips = this.#wraps ? [...this.#places, NOTHING] : [isBeyond(place) ? place : NOTHING];
      for (const other of slips) {
        if (stateAt(other) !== counted(place)) note((zone * PLACES + place) * PLACES + other);
      }
    }
  }
}
