import { type Cell, type CellClass, State } from './cell.ts';
import { ConwayCell } from './conway-cell.ts';
import { type Grid, MAX_SIDE, sizeName, valueAt } from './grid.ts';
import type { Edges } from './neighbourhood.ts';
import { PackedBoard } from './packed-board.ts';
import { phasesOf } from './phase.ts';
import { startUnder } from './ring.ts';
import { ruleOf } from './rule.ts';
import { generationText } from './text.ts';

/** The laws that a board lives under. */
export interface Laws {
  readonly cell: CellClass;
  readonly edges: Edges;
}

/** The reference. It holds no rule of its own: it asks the kind of cell, and then steps packed bits. */
export class Board {
  readonly rows: number;
  readonly columns: number;
  readonly laws: Laws;
  private readonly packed: PackedBoard;
  private steps = 0;
  private unpacked: Grid | undefined;

  constructor(start: Grid, { cell = ConwayCell, edges = 'dead' }: Partial<Laws> = {}) {
    if (![start.rows, start.columns].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
      throw new RangeError(`A board's sides run from 1 to ${MAX_SIDE}, but this one is ${sizeName(start)}.`);
    }
    this.rows = start.rows;
    this.columns = start.columns;
    this.laws = { cell, edges };
    this.packed = new PackedBoard(startUnder(start, [this.laws]), ruleOf(cell), edges);
  }

  /** The initial board is generation 0. */
  get generation(): number {
    return this.steps;
  }

  step(generations = 1): void {
    for (let done = 0; done < generations; done++) {
      this.packed.step();
      this.steps++;
    }
    this.unpacked = undefined;
  }

  /** This generation's states. Later steps leave the grid as it is. */
  grid(): Grid {
    this.unpacked ??= this.packed.current();
    return this.unpacked;
  }

  /** The states one generation ago. Generation 0 has none. */
  previousGrid(): Grid | undefined {
    return this.steps > 0 ? this.packed.previous() : undefined;
  }

  /** This generation as `Phase` values, which a palette turns into a picture. */
  phases(): Grid {
    return phasesOf(this.grid(), this.previousGrid());
  }

  /** A copy of the cell at this place: changing it leaves the board as it is. */
  getCell(row: number, column: number): Cell {
    return new this.laws.cell(valueAt(this.grid(), row, column) ? State.ALIVE : State.DEAD);
  }

  countLiveNeighbors(row: number, column: number): number {
    const neighbours = this.getCell(row, column).getNeighbors(row, column, this, this.laws.edges);
    return neighbours.filter((point) => valueAt(this.grid(), point.row, point.column)).length;
  }

  toString(): string {
    return generationText(this.grid(), this.steps);
  }
}

/** Generations 0 to `generations`, both included. */
export function history(start: Grid, generations: number, laws: Laws): Grid[] {
  const board = new Board(start, laws);
  const grids = [board.grid()];
  while (board.generation < generations) {
    board.step();
    grids.push(board.grid());
  }
  return grids;
}
