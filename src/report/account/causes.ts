import type { Check } from '../../result/schema.ts';
import { remembered } from '../../support/remembered.ts';
import { counted, grouped, listed } from '../../support/words.ts';
import { STANDINGS, type Standing, standingOf } from './standing.ts';

/** Checks that did not pass for one and the same reason, which a report says once. */
export interface Cause {
  readonly standing: Standing;
  /** The check whose message and evidence stand for all. */
  readonly first: Check;
  readonly checks: readonly Check[];
}

/** In order of standing. A hidden check never stands for one that may be shown. */
export function causesOf(checks: readonly Check[]): Cause[] {
  const causes = new Map<string, Cause & { checks: Check[] }>();
  const shownFirst = checks.toSorted((one, other) => Number(one.hidden ?? false) - Number(other.hidden ?? false));
  for (const check of shownFirst.filter(({ status }) => status !== 'passed')) {
    const standing = standingOf(check);
    const key = `${standing} ${likeness(check)}`;
    remembered(causes, key, () => ({ standing, first: check, checks: [] })).checks.push(check);
  }
  return [...causes.values()].sort((one, other) => STANDINGS.indexOf(one.standing) - STANDINGS.indexOf(other.standing));
}

/** The first check's message, under its id unless it holds for all the others too. */
export function messageOf({ first, checks }: Cause): string {
  const holdsForAll = checks.every(({ message, firstDifference }) => message === first.message && !firstDifference);
  return holdsForAll || checks.length === 1 ? first.message : `${first.id}: ${first.message}`;
}

/** "9 checks: glider/text, glider/picture and 7 more", or the one id. */
export function checksNamed(checks: readonly Check[], most: number): string {
  const ids = checks.map(({ id }) => id);
  if (ids.length <= most) return listed(ids);
  return `${counted(ids.length, 'check')}: ${ids.slice(0, most - 1).join(', ')} and ${grouped(ids.length - most + 1)} more`;
}

/** One fault gives other sizes and indices on each board, so a message decides only where nothing else tells faults apart. */
function likeness(check: Check): string {
  const { id, status, reason, message, detail, cause, place, comparison, firstDifference, case: caseName } = check;
  if (caseName === undefined || reason === 'build-failed') return [reason, message, detail].join('\n');
  if (reason === 'mismatch' && firstDifference) return 'wrong cells';
  if (status === 'failed' && (cause || place)) return [reason, cause, place?.file, place?.line].join('\n');
  const isOfShape = reason === 'layout' || reason === 'unreadable' || (reason === 'mismatch' && comparison);
  return [reason, isOfShape ? id.slice(caseName.length) : message].join('\n');
}
