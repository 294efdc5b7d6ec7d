import { type Ruling, wrong } from '../../../result/verdict.ts';
import { clipped, printable } from '../../../support/words.ts';
import type { Pace } from '../observe/pace.ts';

/** Fails with every fault that is there, or passes. */
export function unless(faults: readonly (string | false | undefined)[], passed: string): Ruling {
  const found = faults.filter(Boolean);
  return found.length > 0 ? wrong(found.join(' ')) : { message: passed };
}

/** A program's own text, fit for a message. */
export function quoted(text: string): string {
  return `"${printable(clipped(text.replace(/\s/g, ' '), 80))}"`;
}

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

export function paceName(pace: Pace | undefined): string {
  if (!pace) return 'stands still';
  return `takes ${pace.most === Infinity ? 'over' : 'about'} ${Number(pace.seconds.toPrecision(2))} s a generation`;
}
