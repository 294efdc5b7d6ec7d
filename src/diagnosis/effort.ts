import type { RunRequest } from '../assignment/assignment.ts';
import type { Size } from '../life/grid.ts';

/** Past this many cells, each step of a model or of a student's program is worth saving. */
export const LARGE_BOARD = 10_000;

/** About two seconds of stepping, and as much again for boards of 300×300 or more. */
const USUAL_WORK = 150_000_000;
const RESERVE = 25_000_000;
const WORK_FOR_A_CELL = 1700;
/** A cell near an edge takes about ten times as long as another, and there are four for each row and column. */
const BORDER_WORK = 40;

/** What one diagnosis may still spend on searching. It is counted in work and never in time, so that results repeat. */
export class Effort {
  private allowed: number;
  private work = 0;

  /** `cells` are those of the largest board. */
  constructor(cells: number) {
    this.allowed = USUAL_WORK + Math.min(USUAL_WORK, cells * WORK_FOR_A_CELL);
  }

  get isSpent(): boolean {
    return this.work > this.allowed;
  }

  /** Makes sure that a method gets a turn, even where an earlier one has used everything up. */
  reserve(): void {
    this.allowed = Math.max(this.allowed, this.work + RESERVE);
  }

  spend(work: number): void {
    this.work += work;
  }

  spendOnSteps({ rows, columns }: Size, steps: number): void {
    this.spend(steps * (rows * columns + BORDER_WORK * (rows + columns)));
  }
}

export function cellStepsOf({ start, generations }: RunRequest): number {
  return start.grid.cells.length * generations;
}
