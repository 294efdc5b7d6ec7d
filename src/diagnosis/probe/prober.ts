import type { RunRequest } from '../../assignment/assignment.ts';
import { type Proportion, proportionOf } from '../../assignment/promised.ts';
import type { ShownRun } from '../../judge/shown.ts';
import type { Size } from '../../life/grid.ts';
import type { Diagnosis } from '../../result/schema.ts';
import { cellStepsOf } from '../effort.ts';
import { failuresOf, hitLimit } from '../evidence/failures.ts';

export type Ask = (request: RunRequest) => Promise<ShownRun>;

const MAX_RUNS = 64;
/** Cells times generations: twenty-four generations of a 300×300 board. */
const MAX_CELL_STEPS = 2_160_000;
/** Only for a program or a machine that crawls. */
const BACKSTOP_SECONDS = 60;

/** Runs the student's program on boards of our choosing, within a budget, and never again once it has hit a limit. */
export class Prober {
  runs = 0;
  /** Set once something that depends on the machine has kept a run from being made or finished. */
  cutShort: Diagnosis['cutShort'];
  private ask: Ask | undefined;
  private cellSteps = 0;
  private seconds = 0;
  /** A wide or a tall board is fair only if a case is one. Every handout allows a square. */
  private readonly proportions: ReadonlySet<Proportion>;

  constructor(ask: Ask | undefined, shownRuns: readonly ShownRun[]) {
    this.ask = shownRuns.some(hitLimit) ? undefined : ask;
    this.proportions = new Set(['square', ...shownRuns.map(({ request }) => proportionOf(request.start.grid))]);
  }

  get isOpen(): boolean {
    return this.ask !== undefined && this.runs < MAX_RUNS && this.cellSteps < MAX_CELL_STEPS;
  }

  allows(size: Size): boolean {
    return this.proportions.has(proportionOf(size));
  }

  /** What the program shows, or undefined if it may not be asked. */
  async run(request: RunRequest): Promise<ShownRun | undefined> {
    if (!this.ask || !this.isOpen || !this.allows(request.start.grid)) return undefined;
    if (this.seconds > BACKSTOP_SECONDS) return this.stop('clock');
    this.runs++;
    this.cellSteps += cellStepsOf(request);
    const began = performance.now();
    const shownRun = await this.ask(request);
    this.seconds += (performance.now() - began) / 1000;
    const failures = failuresOf(shownRun);
    if (failures.some(({ cause }) => cause === 'wallSeconds')) return this.stop('probe-timeout');
    if (failures.some(({ reason }) => reason === 'grader-fault' || reason === 'setup'))
      return this.stop('grader-fault');
    if (hitLimit(shownRun)) this.ask = undefined;
    return shownRun;
  }

  private stop(reason: Diagnosis['cutShort']): undefined {
    this.cutShort = reason;
    this.ask = undefined;
  }
}
