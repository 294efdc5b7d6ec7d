import type { Grid, Size } from './grid.ts';
import type { Edges } from './neighbourhood.ts';
import { hasRing } from './ring.ts';
import type { Rule } from './rule.ts';

/**
 * Steps 32 cells at a time under any rule table. The board lies inside a one-cell border that holds what is beyond
 * each edge, so the inner loop has no edge cases. Row r, column c is bit c + 1 of bordered row r + 1.
 */
export class PackedBoard {
  private readonly size: Size;
  private readonly edges: Edges;
  private readonly wordsInRow: number;
  private readonly masks: RuleMasks;
  private words: Int32Array;
  private spare: Int32Array;

  constructor(grid: Grid, rule: Rule, edges: Edges) {
    this.size = { rows: grid.rows, columns: grid.columns };
    this.edges = edges;
    this.wordsInRow = (grid.columns + 2 + 31) >>> 5;
    this.masks = masksOf(rule);
    // One spare word at each end lets the loop read the word before and after any other.
    this.words = new Int32Array(this.wordsInRow * (grid.rows + 2) + 2);
    this.spare = new Int32Array(this.words.length);
    for (let row = 0, index = 0; row < grid.rows; row++) {
      const first = this.rowStart(row + 1);
      for (let bit = 1; bit <= grid.columns; bit++) if (grid.cells[index++]) setBit(this.words, first, bit, 1);
    }
  }

  step(): void {
    this.fillBorder();
    const end = this.rowStart(this.size.rows + 1);
    stepWords(this.words, this.spare, this.rowStart(1), end, this.wordsInRow, this.masks);
    if (hasRing(this.edges)) this.keepRing();
    [this.words, this.spare] = [this.spare, this.words];
  }

  current(): Grid {
    return this.unpack(this.words);
  }

  /** Meaningful once the board has stepped. */
  previous(): Grid {
    return this.unpack(this.spare);
  }

  private unpack(words: Int32Array): Grid {
    const { rows, columns } = this.size;
    // Whole words are spread out, so each row runs over into the next, which then overwrites the excess.
    const cells = new Uint8Array(rows * columns + 32);
    const view = new DataView(cells.buffer);
    for (let row = 0; row < rows; row++) {
      for (let at = row * columns, word = this.rowStart(row + 1); at < (row + 1) * columns; word++) {
        const bits = eastOf(words, word);
        for (let shift = 0; shift < 32; shift += 4, at += 4) view.setInt32(at, bytesOfFourBits(bits >>> shift), true);
      }
    }
    return { rows, columns, cells: cells.subarray(0, rows * columns) };
  }

  private rowStart(borderedRow: number): number {
    return 1 + borderedRow * this.wordsInRow;
  }

  /** Takes back what the step did to the outer cells. */
  private keepRing(): void {
    const { words, spare, size } = this;
    for (const row of [1, size.rows])
      spare.set(words.subarray(this.rowStart(row), this.rowStart(row + 1)), this.rowStart(row));
    for (let row = 2; row < size.rows; row++) {
      const first = this.rowStart(row);
      for (const bit of [1, size.columns]) setBit(spare, first, bit, getBit(words, first, bit));
    }
  }

  private fillBorder(): void {
    const { words, size } = this;
    const wraps = this.edges === 'torus' ? 1 : 0;
    for (let row = 1; row <= size.rows; row++) {
      const first = this.rowStart(row);
      setBit(words, first, 0, wraps & getBit(words, first, size.columns));
      setBit(words, first, size.columns + 1, wraps & getBit(words, first, 1));
    }
    if (!wraps) return;
    words.copyWithin(this.rowStart(0), this.rowStart(size.rows), this.rowStart(size.rows + 1));
    words.copyWithin(this.rowStart(size.rows + 1), this.rowStart(1), this.rowStart(2));
  }
}

/** Each entry is all ones or all zeros. `seen` has the nine offsets in reading order; the others have counts 0 to 8. */
interface RuleMasks {
  readonly seen: readonly number[];
  readonly birth: readonly number[];
  readonly survival: readonly number[];
}

function masksOf({ offsets, birth, survival }: Rule): RuleMasks {
  const places = offsets.map(([row, column]) => (row + 1) * 3 + column + 1);
  if (places.includes(4) || new Set(places).size < places.length || offsets.flat().some((step) => Math.abs(step) > 1)) {
    throw new RangeError('The neighbours of a cell must be different cells among the eight that touch it.');
  }
  const masks = (set: readonly number[]): number[] => Array.from({ length: 9 }, (_, at) => (set.includes(at) ? -1 : 0));
  return { seen: masks(places), birth: masks(birth), survival: masks(survival) };
}

function stepWords(
  from: Int32Array,
  to: Int32Array,
  first: number,
  end: number,
  stride: number,
  masks: RuleMasks,
): void {
  const [seesNW = 0, seesN = 0, seesNE = 0, seesW = 0, , seesE = 0, seesSW = 0, seesS = 0, seesSE = 0] = masks.seen;
  const [b0 = 0, b1 = 0, b2 = 0, b3 = 0, b4 = 0, b5 = 0, b6 = 0, b7 = 0, b8 = 0] = masks.birth;
  const [s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0, s8 = 0] = masks.survival;
  for (let at = first; at < end; at++) {
    const self = from[at] ?? 0;
    const nw = westOf(from, at - stride) & seesNW;
    const n = (from[at - stride] ?? 0) & seesN;
    const ne = eastOf(from, at - stride) & seesNE;
    const w = westOf(from, at) & seesW;
    const e = eastOf(from, at) & seesE;
    const sw = westOf(from, at + stride) & seesSW;
    const s = (from[at + stride] ?? 0) & seesS;
    const se = eastOf(from, at + stride) & seesSE;

    // A tree of adders gives the four binary digits of 32 counts at once.
    const above = nw ^ n ^ ne;
    const below = sw ^ s ^ se;
    const carryAbove = pick(nw ^ n, nw, ne);
    const carryBelow = pick(sw ^ s, sw, se);
    const carryBeside = w & e;
    const carryOnes = pick(above ^ below, above, w ^ e);
    const carries = carryAbove ^ carryBelow ^ carryBeside;
    const carryCarries = pick(carryAbove ^ carryBelow, carryAbove, carryBeside);
    const ones = above ^ below ^ w ^ e;
    const twos = carries ^ carryOnes;
    const fours = carryCarries ^ (carries & carryOnes);
    const eights = carryCarries & carries & carryOnes;

    const zeroOrOne = pick(ones, pick(self, b0, s0), pick(self, b1, s1));
    const twoOrThree = pick(ones, pick(self, b2, s2), pick(self, b3, s3));
    const fourOrFive = pick(ones, pick(self, b4, s4), pick(self, b5, s5));
    const sixOrSeven = pick(ones, pick(self, b6, s6), pick(self, b7, s7));
    const belowEight = pick(fours, pick(twos, zeroOrOne, twoOrThree), pick(twos, fourOrFive, sixOrSeven));
    to[at] = pick(eights, belowEight, pick(self, b8, s8));
  }
}

// These stay tiny because V8 inlines only functions this small without limit, and the loop above needs them all.
const pick = (choice: number, ifClear: number, ifSet: number): number => ifClear ^ (choice & (ifClear ^ ifSet));
const westOf = (words: Int32Array, at: number): number => ((words[at] ?? 0) << 1) | ((words[at - 1] ?? 0) >>> 31);
const eastOf = (words: Int32Array, at: number): number => ((words[at] ?? 0) >>> 1) | ((words[at + 1] ?? 0) << 31);
const bytesOfFourBits = (bits: number): number => ((bits & 15) * 0x204081) & 0x01010101;

function getBit(words: Int32Array, rowStart: number, bit: number): number {
  return ((words[rowStart + (bit >>> 5)] ?? 0) >>> (bit & 31)) & 1;
}

function setBit(words: Int32Array, rowStart: number, bit: number, value: number): void {
  const at = rowStart + (bit >>> 5);
  words[at] = ((words[at] ?? 0) & ~(1 << (bit & 31))) | (value << (bit & 31));
}
