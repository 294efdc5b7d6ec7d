import { pointAt } from '../../../life/grid.ts';
import { colourName, type Meaning } from '../../../life/painting.ts';
import { counted, listed } from '../../../support/words.ts';
import type { Click } from '../observe/click.ts';
import type { Lattice } from '../observe/grid/lattice.ts';

/** What is wrong with a click that should have toggled its own cell and no other. */
export function clickFault(
  { cell, before, after, changed }: Click,
  lattice: Lattice,
  isAlive: Meaning,
): string | undefined {
  const at = pointAt(before, cell);
  const click = `A click on row ${at.row}, column ${at.column}`;
  const [was = 0, is = 0] = [before.colours[cell], after.colours[cell]];
  if (changed[0] === undefined) return `${click}, which was ${isAlive(was) ? 'alive' : 'dead'}, changed nothing.`;
  if (changed.length > 1) return `${click} changed ${counted(changed.length, 'cell')}.`;
  if (changed[0] === cell) {
    return isAlive(was) === isAlive(is)
      ? `${click} turned it from ${colourName(was)} to ${colourName(is)}.`
      : undefined;
  }
  const { row, column } = pointAt(before, changed[0]);
  const pixels = (places: readonly number[], from: number, to: number, [less, more]: string[]): string[] =>
    from === to ? [] : [`${Math.abs((places[to] ?? 0) - (places[from] ?? 0))} px ${to < from ? less : more}`];
  const offset = [
    ...pixels(lattice.ys, at.row, row, ['up', 'down']),
    ...pixels(lattice.xs, at.column, column, ['left', 'right']),
  ];
  const hint = row === at.column && column === at.row ? 'rows and columns are swapped' : listed(offset);
  const cause =
    column === at.column ? ' A listener on the frame counts the title bar and the menu too, whose heights vary.' : '';
  return `${click} toggled row ${row}, column ${column} instead: ${hint}.${cause}`;
}
