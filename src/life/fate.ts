import { counted } from '../support/words.ts';
import { Board, type Laws } from './board.ts';
import { State } from './cell.ts';
import { type Grid, valueAt } from './grid.ts';
import { hasRing, liesOnRing } from './ring.ts';

/** What the next step does to one cell, and why. */
export interface Fate {
  readonly alive: boolean;
  readonly liveNeighbours: number;
  readonly outcome: 'is born' | 'dies' | 'survives' | 'stays dead';
}

function fateOf(grid: Grid, row: number, column: number, laws: Laws): Fate {
  const board = new Board(grid, laws);
  const cell = board.getCell(row, column);
  const liveNeighbours = board.countLiveNeighbors(row, column);
  const next = cell.getNewState(liveNeighbours);
  if (cell.isAlive()) return { alive: true, liveNeighbours, outcome: next === State.DEAD ? 'dies' : 'survives' };
  return { alive: false, liveNeighbours, outcome: next === State.ALIVE ? 'is born' : 'stays dead' };
}

/** "Row 0, column 2 is dead with 2 live neighbours, so it stays dead." */
export function describeFate(grid: Grid, row: number, column: number, laws: Laws): string {
  if (hasRing(laws.edges) && liesOnRing(grid, row, column)) {
    const does =
      laws.edges === 'dead-ring'
        ? 'is always dead'
        : `never changes, so it stays ${valueAt(grid, row, column) ? 'alive' : 'dead'}`;
    return `Row ${row}, column ${column} lies in the outer ring, which ${does}.`;
  }
  const { alive, liveNeighbours, outcome } = fateOf(grid, row, column, laws);
  const neighbours = counted(liveNeighbours, 'live neighbour');
  return `Row ${row}, column ${column} is ${alive ? 'alive' : 'dead'} with ${neighbours}, so it ${outcome}.`;
}
