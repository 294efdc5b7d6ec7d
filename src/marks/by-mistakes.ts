import { inPart, type Part } from '../assignment/assignment.ts';
import type { ShownRun } from '../judge/shown.ts';
import type { World } from '../life/world.ts';
import { GENERATED_NAME, type Medium, STUB_KEY } from '../result/kinds.ts';
import type { Check, Deduction, Diagnosis, Mistake } from '../result/schema.ts';
import { groupedBy } from '../support/groups.ts';
import { Foresight } from './foreseen.ts';
import { type Item, Ledger, worthOf } from './ledger.ts';
import { costOf } from './slips.ts';
import { measure } from './steps.ts';

export interface Evidence {
  readonly part: Part;
  readonly world: World;
  /** Of every case, hidden or not. */
  readonly shownRuns: readonly ShownRun[];
  readonly diagnosis: Diagnosis | undefined;
  /** The ids of the kind's own checks that take no knowledge of Life. */
  readonly passedByStubs?: RegExp | undefined;
}

// Shares of the points for boards.
const MOST_FOR_A_STUB = 0.08;
const LEAST_FOR_SLIPS = 0.12;
/** What the lightest slip leaves, so that nobody gains by being hard to explain. */
const MOST_UNEXPLAINED = 0.85;
/** Less skill than this is no better than a stub's. */
const LEAST_SKILL = 0.1;

const STUB: Item = { key: STUB_KEY, label: 'the boards are not worked out from the rules' };
const STORED: Item = { key: STUB_KEY, label: 'the program is right only on the published boards, not on new ones' };
const LEFT_OUT: Item = { key: 'left-out', label: 'some of the work is left out' };
const UNEXPLAINED: Item = { key: 'unexplained', label: 'wrong cells (the score depends on how many cells are right)' };
const UNSEEN: Item = { key: 'unexplained', label: 'boards that are missing or incomplete' };
const OTHER: Item = { key: 'other', label: 'failed checks for which no mistake was named' };

/** Charges each slip once, however many cases it breaks. Only the points of failed checks change. */
export function byMistakes(checks: readonly Check[], evidence: Evidence): { checks: Check[]; deductions: Deduction[] } {
  const counting = checks.filter(({ status, extra }) => status !== 'skipped' && !extra);
  const marker = new Marker(counting, evidence);
  marker.mark();
  return { checks: marker.ledger.applyTo(checks), deductions: marker.ledger.deductions };
}

const isFailed = ({ status }: Check): boolean => status === 'failed';
const mediumOf = ({ id }: Check): Medium => (id.endsWith('/text') ? 'text' : 'picture');

class Marker {
  readonly ledger = new Ledger();
  readonly #foresight: Foresight;
  readonly #isExplained: boolean;

  constructor(
    private readonly checks: readonly Check[],
    private readonly evidence: Evidence,
  ) {
    this.#foresight = new Foresight(evidence.diagnosis, { ...evidence, seed: '' });
    this.#isExplained = evidence.diagnosis?.verdict === 'explained';
  }

  mark(): void {
    const boards = this.checks.filter((check) => this.#foresight.runOf(check));
    // One kind of cell, or one medium, may be left out while the rest is done.
    const pieces = [
      ...groupedBy(
        boards,
        (check) => `${this.#runsOf([check])[0]?.request.start.cellType} ${mediumOf(check)}`,
      ).values(),
    ];
    const attempted = pieces.filter((piece) => this.#isAttempted(piece));
    if (attempted.length === 0 || this.#isStored(boards))
      this.#chargeStub(attempted.length === 0 ? STUB : STORED, boards);
    else {
      this.ledger.chargeInFull(
        LEFT_OUT,
        boards.filter((check) => isFailed(check) && !attempted.flat().includes(check)),
      );
      if (this.#isExplained) this.#chargeSlips(attempted.flat());
      else if (this.evidence.diagnosis) for (const piece of attempted) this.#chargeUnexplained(piece);
    }
    for (const check of this.checks.filter((each) => isFailed(each) && !this.ledger.has(each))) {
      const mistake = this.evidence.diagnosis?.mistakes.find((each) => this.#accountsFor(each, check));
      this.ledger.chargeInFull(mistake ? itemOf(mistake) : OTHER, [check]);
    }
  }

  #isAttempted(piece: readonly [Check, ...Check[]]): boolean {
    if (!piece.some(isFailed)) return true;
    const runs = this.#runsOf(piece);
    const { isIdle, skill } = measure(runs, mediumOf(piece[0]), this.evidence.world);
    if (isIdle || !this.#isExplained) return skill > LEAST_SKILL || (!isIdle && !this.evidence.diagnosis);
    const { model } = this.#foresight;
    const type = runs[0]?.request.start.cellType ?? 0;
    const isNeverBuilt = model !== undefined && !Object.values(model.builds).includes(type);
    const plain = this.#foresight.plainly(runs);
    return !isNeverBuilt && !(plain && measure(plain, 'text', this.evidence.world).isIdle);
  }

  /** Right on most boards that were published, and no better than a stub on any that was not. */
  #isStored(boards: readonly Check[]): boolean {
    const generated = boards.filter((check) => GENERATED_NAME.test(check.case ?? ''));
    const published = boards.filter((check) => !generated.includes(check) && !check.hidden);
    if (this.#isExplained || generated.length === 0 || !generated.every(isFailed)) return false;
    if (2 * published.filter(isFailed).length >= published.length) return false;
    return generated.every(
      (check) => measure(this.#runsOf([check]), mediumOf(check), this.evidence.world).skill <= LEAST_SKILL,
    );
  }

  /** A still life passes under many a stub, and so does an empty constructor. Neither is work. */
  #chargeStub(item: Item, boards: readonly Check[]): void {
    const failed = boards.filter(isFailed);
    // One that shows no wrong board is no stub. It is broken, and each check says how.
    if (item === STUB && failed.every(({ reason }) => reason !== 'mismatch')) return;
    const easy = [
      ...boards,
      ...this.checks.filter(({ id }) => id.startsWith('memory/') || this.evidence.passedByStubs?.test(id)),
    ];
    const excess = worthOf(easy.filter((check) => !isFailed(check))) - MOST_FOR_A_STUB * worthOf(boards);
    this.ledger.charge(item, failed, worthOf(failed) + Math.max(0, excess));
  }

  /** Each takes its share of what the dearer ones have left. */
  #chargeSlips(boards: readonly Check[]): void {
    const { diagnosis, part } = this.evidence;
    const failed = this.checks.filter((check) => isFailed(check) && !this.ledger.has(check));
    const slips = (diagnosis?.mistakes ?? []).flatMap((mistake) => {
      const seen = failed.filter((check) => this.#accountsFor(mistake, check));
      const hidden = failed.filter((check) => check.hidden && this.#foresight.foretells(mistake, seen, check));
      const onBoards = [...seen, ...hidden].filter((check) => boards.includes(check));
      const others = seen.filter((check) => check.case === undefined);
      const reach = worthOf(onBoards) / worthOf(boards);
      return { mistake, onBoards, others, share: costOf(mistake, reach, this.#foresight, part.settings) };
    });
    const foreseen = boards.filter(
      (check) => !isFailed(check) || slips.some(({ onBoards }) => onBoards.includes(check)),
    );
    const floor = Math.min(LEAST_FOR_SLIPS, ...Object.values(part.settings.deductions).map((share) => 1 - share));
    let left = 1;
    for (const { mistake, onBoards, others, share } of slips.toSorted((one, other) => other.share - one.share)) {
      // One that shows only together with another is spread over the checks of that one.
      const spread = mistake.checks?.length ? onBoards : foreseen.filter(isFailed);
      if (spread.length === 0) continue;
      const { layoutCredit } = part.settings.text;
      const written = mistake.kind === 'layout' && layoutCredit !== undefined;
      const taken = written ? left * (1 - layoutCredit) : Math.min(left * share, Math.max(0, left - floor));
      this.ledger.charge(itemOf(mistake), spread, taken * worthOf(written ? spread : foreseen));
      this.ledger.charge(itemOf(mistake), others, taken * worthOf(others));
      left -= taken;
    }
  }

  /** What it measurably gets right, and never less than its passed checks. The first right cells count for most. */
  #chargeUnexplained(piece: readonly [Check, ...Check[]]): void {
    const { skill } = measure(this.#runsOf(piece), mediumOf(piece[0]), this.evidence.world);
    const earned = MOST_UNEXPLAINED * Math.sqrt(Math.max(0, skill - LEAST_SKILL) / (1 - LEAST_SKILL));
    const failed = piece.filter(isFailed);
    const byCases = failed.reduce((sum, { points, maxPoints }) => sum + maxPoints - points, 0);
    const item = this.checks.some(({ firstDifference }) => firstDifference) ? UNEXPLAINED : UNSEEN;
    this.ledger.charge(item, failed, Math.min(byCases, (1 - earned) * worthOf(piece)));
  }

  #accountsFor({ checks = [] }: Mistake, { id }: Check): boolean {
    return checks.includes(inPart(this.evidence.part, id));
  }

  #runsOf(checks: readonly Check[]): ShownRun[] {
    return checks.flatMap((check) => this.#foresight.runOf(check) ?? []);
  }
}

function itemOf({ key, kind, label }: Mistake): Item {
  return { key, kind, label };
}
