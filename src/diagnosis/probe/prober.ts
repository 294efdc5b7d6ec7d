import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { cellStepsOf, type Effort } from '../effort.ts';
import { hitLimit } from '../evidence/failures.ts';

export type Ask = (request: RunRequest) => Promise<ShownRun>;

const MAX_RUNS = 48;
/** Cells times generations: twenty-four generations of a 300×300 board. */
const MAX_CELL_STEPS = 2_160_000;

/** Runs the student's program on boards of our choosing, within a budget, and never again once it has hit a limit. */
export class Prober {
  runs = 0;
  private ask: Ask | undefined;
  private cellSteps = 0;
  private readonly effort: Effort;

  constructor(ask: Ask | undefined, shownRuns: readonly ShownRun[], effort: Effort) {
    this.ask = shownRuns.some(hitLimit) ? undefined : ask;
    this.effort = effort;
  }

  get isOpen(): boolean {
    return this.ask !== undefined && this.runs < MAX_RUNS && this.cellSteps < MAX_CELL_STEPS && !this.effort.isOverdue;
  }

  /** What the program shows, or undefined if it may not be asked. */
  async run(request: RunRequest): Promise<ShownRun | undefined> {
    if (!this.ask || !this.isOpen) return undefined;
    this.runs++;
    this.cellSteps += cellStepsOf(request);
    const shownRun = await this.ask(request);
    if (hitLimit(shownRun)) this.ask = undefined;
    return shownRun;
  }
}
