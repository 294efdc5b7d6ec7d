import type { Check, Deduction } from '../result/schema.ts';

export type Item = Pick<Deduction, 'key' | 'kind' | 'label'>;

export function worthOf(checks: readonly Check[]): number {
  return checks.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
}

/** Takes points off failed checks, so that the checks and the items always add up to the same score. */
export class Ledger {
  readonly deductions: Deduction[] = [];
  readonly #lost = new Map<Check, number>();

  has(check: Check): boolean {
    return this.#lost.has(check);
  }

  /** Spreads the points by the checks' worth. A check goes below 0 where they come to more than that. */
  charge(item: Item, checks: readonly Check[], points: number): void {
    const worth = worthOf(checks);
    if (worth === 0) return;
    for (const check of checks)
      this.#lost.set(check, (this.#lost.get(check) ?? 0) + (points * check.maxPoints) / worth);
    const ids = checks.map(({ id }) => id);
    const at = this.deductions.findIndex(({ key }) => key === item.key);
    const earlier = this.deductions[at];
    if (earlier)
      this.deductions[at] = { ...item, points: earlier.points + points, checks: [...earlier.checks, ...ids] };
    else this.deductions.push({ ...item, points, checks: ids });
  }

  /** Each check loses what it would under `scoring: cases`. */
  chargeInFull(item: Item, checks: readonly Check[]): void {
    for (const check of checks) this.charge(item, [check], check.maxPoints - check.points);
  }

  applyTo(checks: readonly Check[]): Check[] {
    return checks.map((check) =>
      this.has(check) ? { ...check, points: check.maxPoints - (this.#lost.get(check) ?? 0) } : check,
    );
  }
}
