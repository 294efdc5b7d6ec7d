import { type Grid, pointAt } from '../../../life/grid.ts';
import { decodeRuns } from '../../../result/runs.ts';
import type { ComparedFrame, Comparison } from '../../../result/schema.ts';
import { counted } from '../../../support/words.ts';
import type { Reel } from './data.ts';

/** Where the reader is in a reel. The view is centred on the chosen cell. */
export interface Position {
  /** An index into the frames. */
  readonly frame: number;
  readonly row: number;
  readonly column: number;
  /** The most cells in view along either side. */
  readonly span: number;
}

/** One frame, decoded. */
export interface Boards {
  readonly frame: ComparedFrame;
  readonly expected: Grid;
  /** Absent where the program showed no board. */
  readonly actual: Grid | undefined;
}

export const CLOSE_SPAN = 15;
export const MIN_SPAN = 5;
const WIDEST_OPENING = 60;

export function wholeSpan({ rows, columns }: Comparison): number {
  return Math.max(rows, columns);
}

/** The first generation that is wrong or missing. A board too large to make out a cell in opens near the wrong one. */
export function openingOf({ comparison, firstDifference }: Reel): Position {
  const frame = comparison.frames.findIndex(({ outcome }) => outcome === 'different' || outcome === 'missing');
  const { row = 0, column = 0 } = firstDifference ?? {};
  const whole = wholeSpan(comparison);
  return {
    frame: Math.max(0, frame),
    row,
    column,
    span: firstDifference && whole > WIDEST_OPENING ? 2 * CLOSE_SPAN : whole,
  };
}

/** Each number stops at the ends of its range, except that the chosen cell crosses the seams of a torus. */
export function withinBounds({ frame, row, column, span }: Position, comparison: Comparison): Position {
  const below = (value: number, end: number): number => Math.max(0, Math.min(value, end - 1));
  const onBoard = (value: number, end: number): number => (comparison.wraps ? (value + end) % end : below(value, end));
  return {
    frame: below(frame, comparison.frames.length),
    row: onBoard(row, comparison.rows),
    column: onBoard(column, comparison.columns),
    span: Math.min(Math.max(span, MIN_SPAN), wholeSpan(comparison)),
  };
}

export function boardsOf(comparison: Comparison, index: number): Boards {
  const frame = comparison.frames[index];
  if (!frame) throw new RangeError(`There is no frame ${index}.`);
  const expected = decodeRuns(frame.expected, comparison);
  const same = frame.outcome === 'equal' ? expected : undefined;
  return { frame, expected, actual: frame.actual === undefined ? same : decodeRuns(frame.actual, comparison) };
}

/** The first wrong cell from this index on, going round to the top. */
export function wrongCellFrom(
  { expected, actual }: Boards,
  first: number,
): Pick<Position, 'row' | 'column'> | undefined {
  const { length } = expected.cells;
  for (let step = 0; actual && step < length; step++) {
    const index = (first + step) % length;
    if (expected.cells[index] !== actual.cells[index]) return pointAt(expected, index);
  }
  return undefined;
}

export function verdictOn({ frame, expected, actual }: Boards): string {
  if (frame.outcome === 'not-asked') return 'not checked; it is here to show where the next generation came from';
  if (!actual) return 'no board was shown';
  const count = expected.cells.reduce((sum, value, index) => sum + Number(value !== actual.cells[index]), 0);
  return count === 0 ? 'every cell is right' : counted(count, 'cell differs', 'cells differ');
}
