import type { Entry } from '../entry.ts';
import { entriesNamed, namingProblem } from '../entry.ts';
import { unguarded } from './formulas.ts';
import { columnTitled, type Row, rowError, type Sheet, textAt } from './sheet.ts';

// What `adjustments.csv` and `comments.csv` are read with.

/** Tells a header that has one title from each of these lists. */
export function hasColumns(...columns: (readonly string[])[]): (titles: readonly string[]) => boolean {
  return (titles) => columns.every((wanted) => titles.some((title) => wanted.includes(title)));
}

export function fieldOf(sheet: Sheet, row: Row, titles: readonly string[]): string {
  return unguarded(textAt(row, columnTitled(sheet, titles)));
}

/** The one submission that a row names. */
export function entryOf(sheet: Sheet, row: Row, id: string, entries: readonly Entry[]): Entry {
  const found = entriesNamed(id, entries);
  const [entry, another] = found;
  if (!entry || another) throw rowError(sheet, row, namingProblem(id, found), 'Use an id from gradebook.csv.');
  return entry;
}
