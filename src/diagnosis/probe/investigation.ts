import type { RunRequest } from '../../assignment/assignment.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { brokeOff } from '../evidence/failures.ts';
import { leadingMedium, mixedCells, showsAnything } from '../evidence/frames.ts';
import { reproduces } from '../evidence/reproduce.ts';
import { guardedFits, simplestFits } from '../fit/fit.ts';
import type { Fit } from '../fit/shortlist.ts';
import type { Inquiry } from '../inquiry.ts';
import { freshRequest, type IsSafe, splittingRequest } from './choose.ts';
import { doubtingRequest } from './doubts.ts';

const MAX_ROUNDS = 6;
const FURTHER_BOARDS = 8;
const TESTS_WHEN_WIDENED = 4;
/** With fewer live and dead cells side by side than this in first steps, a fit would be mostly guesswork. */
const ENOUGH_MIXED_CELLS = 40;

/** Fits models to the evidence, and tests the simplest on boards that it was not fitted to. */
export class Investigation {
  /** The cases, then the probes. */
  readonly evidence: ShownRun[];
  /** Each gives all the evidence. Simplest first. */
  private fits: Fit[] = [];
  /** The cell types on which the simplest fit has foretold a fresh board. */
  private readonly confirmed = new Set<number>();
  /** Whether single neighbours may be wrong in single regions. So free a model is tried last, and tested more. */
  isWidened = false;
  private readonly inquiry: Inquiry;
  private readonly isSafe: IsSafe;

  constructor(inquiry: Inquiry, isSafe: IsSafe) {
    this.inquiry = inquiry;
    this.isSafe = isSafe;
    this.evidence = inquiry.shownRuns.map(inquiry.align);
  }

  get best(): Fit | undefined {
    return this.fits[0];
  }

  get isConfirmed(): boolean {
    return this.confirmed.size > 0;
  }

  /** The other fits that some board could still tell from the simplest. */
  rivals(): Fit[] {
    const [best, ...others] = this.fits;
    return best ? others.filter((rival) => splittingRequest(this.inquiry, best, rival, () => true)) : [];
  }

  async begin(): Promise<void> {
    const { habits } = this.inquiry;
    for (const type of habits.types.filter((each) => this.isThin(each))) {
      for (const length of habits.showsAll ? [undefined] : [habits.lengths[0], habits.lengths[0]]) {
        const shownRun = await this.probe(freshRequest(this.inquiry, type, this.isSafe, length));
        if (shownRun) this.evidence.push(shownRun);
      }
    }
    this.refit();
    await this.settle();
    if (this.best || !(await this.gather())) return;
    this.isWidened = true;
    this.refit();
    await this.settle();
  }

  /** A single neighbour of a single corner shows in few cells, so it takes many boards to pin down. */
  private async gather(): Promise<boolean> {
    const { habits } = this.inquiry;
    const known = this.evidence.length;
    for (const type of habits.types) {
      for (let board = 0; board < FURTHER_BOARDS; board++) {
        const shownRun = await this.probe(freshRequest(this.inquiry, type, this.isSafe));
        if (!shownRun) break;
        this.evidence.push(shownRun);
      }
    }
    return this.evidence.length > known;
  }

  private refit(): void {
    const { baselines, effort } = this.inquiry;
    this.fits = (this.isWidened ? guardedFits : simplestFits)(this.evidence, baselines, effort);
  }

  /** Probes until the simplest fit has foretold a fresh board of each type, and no rival can be told from it. */
  async settle(): Promise<void> {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      if (!this.best?.complexity || !this.inquiry.prober.isOpen) return;
      if ((await this.confirm()) && !(await this.split()) && (await this.dispelDoubts())) return;
    }
    // Every round had a surprise, so the fits are chasing something that the model cannot hold.
    if (!this.isConfirmed) this.fits = [];
  }

  /** Adds to the evidence. False if the simplest fit did not foresee it, and had to give way. */
  consider(shownRun: ShownRun): boolean {
    const { best } = this;
    this.evidence.push(shownRun);
    this.fits = this.fits.filter(({ model, baseline }) => reproduces(model, shownRun, baseline));
    if (this.best === best) return true;
    this.confirmed.clear();
    this.refit();
    return false;
  }

  private async confirm(): Promise<boolean> {
    for (const type of this.inquiry.habits.types.filter((each) => !this.confirmed.has(each))) {
      let tests = this.isWidened ? TESTS_WHEN_WIDENED : 1;
      for (; tests > 0; tests--) {
        const shownRun = await this.probe(freshRequest(this.inquiry, type, this.isSafe));
        if (!shownRun) break;
        if (!this.consider(shownRun)) return false;
      }
      if (tests === 0) this.confirmed.add(type);
    }
    return true;
  }

  /** Asks about what the simplest fit only takes for granted. False if it had to give way. */
  private async dispelDoubts(): Promise<boolean> {
    for (const type of this.inquiry.habits.types) {
      const { best, inquiry, evidence, isSafe } = this;
      const shownRun = best && (await this.probe(doubtingRequest(inquiry, best, type, evidence, isSafe)));
      if (shownRun && !this.consider(shownRun)) return false;
    }
    return true;
  }

  /** Asks about one rival, if any can be told apart. */
  private async split(): Promise<boolean> {
    const [best, ...rivals] = this.fits;
    for (const rival of rivals) {
      const shownRun = best && (await this.probe(splittingRequest(this.inquiry, best, rival, this.isSafe)));
      if (!shownRun) continue;
      this.consider(shownRun);
      return true;
    }
    return false;
  }

  /** Undefined unless the program showed a board past the start: nothing less can test a step. */
  private async probe(request: RunRequest | undefined): Promise<ShownRun | undefined> {
    const { prober, align, habits } = this.inquiry;
    const shownRun = request && (await prober.run(request));
    if (!shownRun || !showsAnything(shownRun)) return undefined;
    if (brokeOff(shownRun) && shownRun[leadingMedium(shownRun)].frames.length < 2) return undefined;
    return align(habits.showsAll ? shownRun : { ...shownRun, request: { ...shownRun.request, keep: [] } });
  }

  private isThin(type: number): boolean {
    const mixed = this.evidence.map((shownRun) => {
      const { grid, cellType } = shownRun.request.start;
      const showsFirstStep = shownRun[leadingMedium(shownRun)].frames.some(({ generation }) => generation === 1);
      return cellType === type && showsFirstStep && grid.rows > 6 && grid.columns > 6 ? mixedCells(grid) : 0;
    });
    return mixed.reduce((sum, count) => sum + count, 0) < ENOUGH_MIXED_CELLS;
  }
}
