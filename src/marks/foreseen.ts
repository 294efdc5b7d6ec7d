import { predicted } from '../diagnosis/evidence/predict.ts';
import { reproduces } from '../diagnosis/evidence/reproduce.ts';
import { type DiagnosisInput, openInquiry } from '../diagnosis/inquiry.ts';
import type { ShownRun } from '../judge/shown.ts';
import { type Changes, changesOf } from '../model/changes.ts';
import type { Model } from '../model/model.ts';
import type { Check, Diagnosis, Mistake } from '../result/schema.ts';

/** A diagnosis, held against every case: the hidden ones too, which it was never shown. */
export class Foresight {
  readonly model: Model | undefined;
  readonly intended: Model | undefined;
  /** With their symbols read as the diagnosis read them. */
  readonly runs: readonly ShownRun[];
  readonly #isReproduced: (run: ShownRun) => boolean;

  constructor(diagnosis: Diagnosis | undefined, input: DiagnosisInput) {
    const inquiry = openInquiry(input);
    // The result holds them as JSON, and they were made as models a moment ago.
    [this.model, this.intended] = [diagnosis?.model, diagnosis?.intended] as unknown as (Model | undefined)[];
    this.runs = inquiry.shownRuns;
    this.#isReproduced = (run) =>
      !run.failure && inquiry.baselines.some((each) => reproduces(this.model ?? each.model, inquiry.align(run), each));
  }

  get changes(): Changes {
    return this.model && this.intended ? changesOf(this.model, this.intended) : new Map();
  }

  runOf(check: Check): ShownRun | undefined {
    return this.runs.find(({ request }) => request.name === check.case);
  }

  /** What the model would show with its layout put right, so that a stub is known in any layout. */
  plainly(runs: readonly ShownRun[]): ShownRun[] | undefined {
    const { model, intended } = this;
    if (!model || !intended) return undefined;
    const plain: Model = { ...model, view: intended.view, timing: { ...model.timing, header: 'right' } };
    return runs.map(({ request }) => predicted(plain, request, ['text']));
  }

  /**
   * Whether a mistake that accounts for these checks foretells a hidden one too. Where the model gives its boards, it
   * does. No model gives a crash, so that must be the same error at the same line, on a board of the same shape.
   */
  foretells({ kind }: Mistake, seen: readonly Check[], hidden: Check): boolean {
    const signature = (check: Check): string => {
      const run = this.runOf(check);
      if (run && this.#isReproduced(run)) return `${check.reason} as simulated`;
      const { rows, columns } = run?.request.start.grid ?? {};
      return JSON.stringify([check.reason, check.cause, check.place, kind === 'crash' || rows === columns]);
    };
    const own = signature(hidden);
    return seen.some((check) => signature(check) === own);
  }
}
