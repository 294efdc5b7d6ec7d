import { type Grid, gridOf } from '../../../life/grid.ts';
import type { Failure } from '../../../result/verdict.ts';
import { clipped, counted } from '../../../support/words.ts';

/** Reads what a driver reported as a grid of 0 and 1, of any size. `giver` is such as "evolve()". */
export function gridFrom(value: unknown, giver: string): Grid | Failure {
  const fault = (what: string): Failure => ({
    reason: 'unreadable',
    message: `${giver} gave ${what}. It must give a grid: rows of equal length, in which every cell is 0 or 1.`,
  });
  if (!Array.isArray(value)) return fault(valueText(value));
  const rows: unknown[][] = value.filter(Array.isArray);
  if (rows.length < value.length) {
    const index = value.findIndex((row) => !Array.isArray(row));
    return fault(`a list that has ${valueText(value[index])} in place of row ${index}`);
  }
  const columns = rows[0]?.length ?? 0;
  const uneven = rows.findIndex((row) => row.length !== columns);
  if (uneven >= 0) return fault(`${counted(columns, 'cell')} in row 0, but ${rows[uneven]?.length} in row ${uneven}`);
  if (columns === 0) return fault('a list with no cells in it');
  for (const [row, cells] of rows.entries()) {
    const column = cells.findIndex((cell) => cell !== 0 && cell !== 1);
    if (column >= 0) return fault(`${valueText(cells[column])} at row ${row}, column ${column}`);
  }
  return gridOf({ rows: rows.length, columns }, (row, column) => rows[row]?.[column] === 1);
}

export function valueText(value: unknown): string {
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return `the text ${JSON.stringify(clipped(value, 40))}`;
  if (Array.isArray(value)) return 'a list';
  return value === null || value === undefined ? 'None' : clipped(String(Object(value).other), 60);
}

export function isFailure(outcome: object): outcome is Failure {
  return 'reason' in outcome;
}
