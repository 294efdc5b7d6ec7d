import type { Size } from './grid.ts';
import { type Edges, neighboursOf, type Offset } from './neighbourhood.ts';
import { Point } from './point.ts';

export const State = { DEAD: 'DEAD', ALIVE: 'ALIVE', SAME: 'SAME' } as const;
export type State = (typeof State)[keyof typeof State];

/** SAME is an answer of `getNewState`, never a state that a cell is in. */
export type CellState = typeof State.DEAD | typeof State.ALIVE;

export type CellClass = new (state?: CellState) => Cell;

/** A kind of cell says who its neighbours are and what their count does to it. `Board` derives the rest. */
export abstract class Cell {
  abstract readonly offsets: readonly Offset[];

  constructor(public state: CellState = State.DEAD) {}

  get fill(): 'black' | 'white' {
    return this.isAlive() ? 'black' : 'white';
  }

  isAlive(): boolean {
    return this.state === State.ALIVE;
  }

  born(): void {
    this.state = State.ALIVE;
  }

  dies(): void {
    this.state = State.DEAD;
  }

  /** The available neighbours of row `x`, column `y`. */
  getNeighbors(x: number, y: number, size: number | Size, edges: Edges = 'dead'): Point[] {
    const board = typeof size === 'number' ? { rows: size, columns: size } : size;
    return neighboursOf(new Point(x, y), this.offsets, board, edges);
  }

  abstract getNewState(liveNeighbors: number): State;
}
