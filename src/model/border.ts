import type { Size } from '../life/grid.ts';
import type { Border, Side } from './model.ts';

/** No mistake at an edge reaches a cell this many lines in, or further. */
export const BORDER_DEPTH = 2;

/** What a cell finds in place of a neighbour. */
export const OFF_BOARD = -1;
const HIDDEN = -2;
export const ALWAYS_ALIVE = -3;

export type Rim = Exclude<Side['rim'], 'no-diagonals'>;

/** Whether a step applies the rule to this cell at all. */
export function rimAt(border: Border, size: Size, row: number, column: number): Rim {
  if (liesOn(border, size, row, column, 'rim', 'cleared')) return 'cleared';
  if (liesOn(border, size, row, column, 'rim', 'frozen')) return 'frozen';
  if (!isOutermost(row, size.rows) || !isOutermost(column, size.columns)) return 'updated';
  if (border.quirk === 'corners-frozen') return 'frozen';
  return border.quirk === 'corners-cleared' ? 'cleared' : 'updated';
}

/** The place in the board's flat array that a cell reads for one of its neighbours, or what it finds instead. */
export function sourceOf(border: Border, size: Size, row: number, column: number, down: number, right: number): number {
  const { top, bottom, left, right: rightSide, quirk } = border;
  const { rows, columns } = size;
  const pastRows = overshoot(row + down, rows);
  const pastColumns = overshoot(column + right, columns);
  if (down && right) {
    if (liesOn(border, size, row, column, 'rim', 'no-diagonals')) return HIDDEN;
    if (quirk === 'no-corner-wrap' && pastRows && pastColumns) return HIDDEN;
    if (quirk === 'no-diagonal-wrap' && (pastRows || pastColumns)) return HIDDEN;
  }
  const rowCarry = (pastColumns < 0 ? left : rightSide).beyond === 'spill' ? pastColumns : 0;
  const columnCarry = (pastRows < 0 ? top : bottom).beyond === 'spill' ? pastRows : 0;
  const sourceRow = lineOf(row, row + down + rowCarry, rows, top, bottom);
  const sourceColumn = lineOf(column, column + right + columnCarry, columns, left, rightSide);
  if (sourceRow >= 0 && sourceColumn >= 0) return sourceRow * columns + sourceColumn;
  if (sourceRow === OFF_BOARD || sourceColumn === OFF_BOARD) return OFF_BOARD;
  return sourceRow === HIDDEN || sourceColumn === HIDDEN ? HIDDEN : ALWAYS_ALIVE;
}

/** The row or column that is read when a cell in line `from` asks for line `wanted`. */
function lineOf(from: number, wanted: number, length: number, first: Side, last: Side): number {
  if (wanted > 0 && wanted < length - 1) return wanted;
  const side = wanted <= 0 ? first : last;
  if (!overshoot(wanted, length)) {
    if (side.sight === 'seen' || (side.sight.endsWith('inside') && from === wanted)) return wanted;
    return side.sight.startsWith('wrapped') ? length - 1 - wanted : HIDDEN;
  }
  switch (side.beyond) {
    case 'wrap':
    case 'spill':
      return modulo(wanted, length);
    case 'short-wrap':
      return modulo(wanted, Math.max(1, length - 1));
    case 'clamp':
      return wanted < 0 ? 0 : length - 1;
    case 'mirror':
      return wanted < 0 ? Math.min(1, length - 1) : Math.max(0, length - 2);
    case 'alive':
      return ALWAYS_ALIVE;
    default:
      return OFF_BOARD;
  }
}

export function liesOn<Field extends keyof Side>(
  { top, bottom, left, right }: Border,
  { rows, columns }: Size,
  row: number,
  column: number,
  field: Field,
  value: Side[Field],
): boolean {
  return (
    (row === 0 && top[field] === value) ||
    (row === rows - 1 && bottom[field] === value) ||
    (column === 0 && left[field] === value) ||
    (column === columns - 1 && right[field] === value)
  );
}

const isOutermost = (line: number, length: number): boolean => line === 0 || line === length - 1;
const overshoot = (line: number, length: number): number => (line < 0 ? -1 : Number(line >= length));
export const modulo = (value: number, length: number): number => ((value % length) + length) % length;
