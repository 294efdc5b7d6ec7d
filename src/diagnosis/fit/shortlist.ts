import type { ShownRun } from '../../judge/shown.ts';
import { axesIn, type Changes, changesOf, complexityOf, includesAll } from '../../model/changes.ts';
import type { Model } from '../../model/model.ts';
import { cancelsOut } from '../../model/self.ts';
import type { Baseline } from '../baseline.ts';
import type { Effort } from '../effort.ts';
import { completed } from '../evidence/reproduce.ts';

/** A model that has been simulated, and gave every board that was observed. */
export interface Fit {
  readonly model: Model;
  readonly baseline: Baseline;
  readonly changes: Changes;
  readonly complexity: number;
}

const KEPT = 6;

/** The simplest fits so far. However a model was found, it gets in only by reproducing all the evidence. */
export class Shortlist {
  /** Simplest first, all on equally many axes. None makes all of an earlier one's mistakes. */
  fits: Fit[] = [];
  private readonly shownRuns: readonly ShownRun[];
  private readonly effort: Effort;

  constructor(shownRuns: readonly ShownRun[], effort: Effort) {
    this.shownRuns = shownRuns;
    this.effort = effort;
  }

  get axes(): number {
    return axesIn(this.fits[0]?.complexity ?? Number.POSITIVE_INFINITY);
  }

  offer(models: readonly Model[], baseline: Baseline): void {
    const { colours } = baseline.model;
    const offers = models.map((model) => ({ model, least: fitOf({ ...model, colours }, baseline) }));
    for (const { model, least } of offers.sort((one, other) => one.least.complexity - other.least.complexity)) {
      if (cancelsOut(model, baseline.model)) continue;
      if (!this.hasRoomFor(least, this.fits) || (this.effort.isSpent && this.fits.length > 0)) continue;
      for (const remembers of this.memoriesOf(model)) {
        const whole = completed({ ...model, remembers }, this.shownRuns, baseline, this.effort);
        if (whole) this.add(fitOf(whole, baseline));
      }
    }
  }

  private memoriesOf({ timing }: Model): Model['remembers'][] {
    const matters = timing.pace !== 'steady' && this.shownRuns.some(({ pictures }) => pictures.frames.length > 0);
    return matters ? ['steps', 'boards-shown'] : ['steps'];
  }

  private add(fit: Fit): void {
    const ranked = [...this.fits, fit].sort((one, other) => one.complexity - other.complexity);
    this.fits = ranked.filter((each, at) => this.hasRoomFor(each, ranked.slice(0, at)));
  }

  private hasRoomFor({ changes, complexity }: Fit, others: readonly Fit[]): boolean {
    const isBeatenBy = (other: Fit): boolean =>
      axesIn(other.complexity) < axesIn(complexity) || includesAll(changes, other.changes);
    return !others.some(isBeatenBy) && others.filter((other) => other.complexity <= complexity).length < KEPT;
  }
}

function fitOf(model: Model, baseline: Baseline): Fit {
  const changes = changesOf(model, baseline.model);
  return { model, baseline, changes, complexity: complexityOf(changes) };
}
