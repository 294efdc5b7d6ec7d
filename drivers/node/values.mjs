// Grids on their way in, and values of any type on their way out.
import { types } from 'node:util';

const MAX_TEXT = 40;
const MAX_REPORTED_DEPTH = 4;
export const MAX_REPORTED_TEXT = 100_000;

/** The character of a dead cell and then that of a live one, if the assignment names them. */
export const MARKS = [...(process.env.LIFECHECK_MARKS ?? '')];

/**
 * A copy that JSON can hold. What is neither a number nor a list is described.
 * @param {unknown} value
 * @returns {unknown}
 */
export function encoded(value, depth = 0) {
  if (value === null || value === undefined) return { other: String(value) };
  if (typeof value === 'string') return MARKS.includes(value) ? MARKS.indexOf(value) : value.slice(0, MAX_TEXT);
  if (['boolean', 'bigint', 'number'].includes(typeof value)) {
    return Number.isFinite(Number(value)) ? Number(value) : { other: String(value) };
  }
  if (depth < 2 && (Array.isArray(value) || ArrayBuffer.isView(value))) {
    return Array.from(Object(value), (item) => encoded(item, depth + 1));
  }
  return { other: `a value of type ${Object(value).constructor?.name || 'Object'}` };
}

/**
 * As `encoded`, for an answer that is compared whole. A plain object counts as a map.
 * @param {unknown} value
 * @returns {unknown}
 */
export function whole(value, depth = 0) {
  if (value === null || value === undefined) return null;
  if (typeof value === 'string') return value.slice(0, MAX_REPORTED_TEXT);
  const isPlain = typeof value === 'object' && (value.constructor?.name ?? 'Object') === 'Object';
  const source = isPlain ? Object.entries(value) : Object(value);
  if (depth >= MAX_REPORTED_DEPTH || !(Symbol.iterator in source)) return encoded(value, MAX_REPORTED_DEPTH);
  const items = Array.from(source, (item) => whole(item, depth + 1));
  return isPlain || types.isSet(value) || types.isMap(value) ? { set: items } : items;
}

/**
 * For an encoded value.
 * @param {unknown} value
 * @returns {value is number[][]}
 */
export function isGrid(value) {
  if (!Array.isArray(value) || !value[0]?.length) return false;
  return value.every(
    (row) => Array.isArray(row) && row.length === value[0].length && row.every((cell) => cell === 0 || cell === 1),
  );
}

/**
 * Whether a grid is made of plain arrays whose cells all have this type.
 * @param {unknown} grid
 * @param {string} type
 */
export function isMadeOf(grid, type) {
  return Array.isArray(grid) && grid.every((row) => Array.isArray(row) && row.every((cell) => typeof cell === type));
}

/**
 * Rows that look right, but that cannot be changed alone.
 * @param {unknown} value
 * @param {unknown} held
 */
export function sharing(value, held) {
  if (!Array.isArray(value) || !Array.isArray(value[0])) return undefined;
  if (value.length > 1 && value.every((row) => row === value[0])) return 'one-row';
  return Array.isArray(held) && held[0] === value[0] ? 'given-rows' : undefined;
}
