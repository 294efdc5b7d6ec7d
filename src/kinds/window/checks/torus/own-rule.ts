import type { Step } from '../steps.ts';

/** Whether a neighbour has already been given its new state when a cell is decided. */
type Order = (neighbourRow: number, neighbourColumn: number, row: number, column: number) => boolean;

/** What a program does to a cell, learnt from the inside of its board, whether or not that is the right rule. */
export interface OwnRule {
  /** Whether the inside of the board never contradicts it. */
  readonly exact: boolean;
  /** The next state, with neighbours beyond the edges wrapped round or dead. Undefined for a case never seen inside. */
  predict(row: number, column: number, wraps: boolean): number | undefined;
}

const IN_PLACE: readonly Order[] = [
  (r, c, row, column) => r < row || (r === row && c < column),
  (r, c, row, column) => c < column || (c === column && r < row),
];

/** Tries an update all at once, in place by rows and in place by columns, and keeps the one that fits best. */
export function ownRuleOf(step: Step): OwnRule {
  let best = learn(step, undefined);
  for (const order of IN_PLACE) {
    const next = best.contradictions > 0 ? learn(step, order) : best;
    if (next.contradictions < best.contradictions) best = next;
  }
  return { exact: best.contradictions === 0, predict: best.predict };
}

function learn(step: Step, order: Order | undefined): { contradictions: number; predict: OwnRule['predict'] } {
  const { rows, columns, cells } = step.after;
  const tallies = new Uint32Array(2 * 512);
  for (let row = 1; row < rows - 1; row++) {
    for (let column = 1; column < columns - 1; column++) {
      const at = 2 * surroundings(step, order, row, column, true) + (cells[row * columns + column] ?? 0);
      tallies[at] = (tallies[at] ?? 0) + 1;
    }
  }
  let contradictions = 0;
  for (let at = 0; at < tallies.length; at += 2) contradictions += Math.min(tallies[at] ?? 0, tallies[at + 1] ?? 0);
  const predict = (row: number, column: number, wraps: boolean): number | undefined => {
    const at = 2 * surroundings(step, order, row, column, wraps);
    const [died = 0, lived = 0] = tallies.subarray(at, at + 2);
    return died === lived ? undefined : Number(lived > died);
  };
  return { contradictions, predict };
}

/** The cell and its eight neighbours as nine bits. */
function surroundings(
  { before, after }: Step,
  order: Order | undefined,
  row: number,
  column: number,
  wraps: boolean,
): number {
  const { rows, columns } = before;
  let bits = 0;
  for (let down = row - 1; down <= row + 1; down++) {
    for (let across = column - 1; across <= column + 1; across++) {
      const r = (down + rows) % rows;
      const c = (across + columns) % columns;
      const { cells } = order?.(r, c, row, column) ? after : before;
      bits = 2 * bits + (wraps || (r === down && c === across) ? (cells[r * columns + c] ?? 0) : 0);
    }
  }
  return bits;
}
