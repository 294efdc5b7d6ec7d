import { complexityOf, steppingChanges } from '../../model/changes.ts';
import { SWEEPS } from '../../model/family.ts';
import { TOGETHER } from '../../model/intended.ts';
import type { Stepping } from '../../model/model.ts';
import type { Effort } from '../effort.ts';
import { OUTCOME_BIT, type Pattern, patternsOf, STATE_BIT } from './patterns.ts';
import type { Schedule } from './replay.ts';
import { type RuleTable, ruleFrom } from './rule-table.ts';
import type { Transition } from './transitions.ts';
import { weighingsOf } from './weights.ts';

/** A stepping that gives every cell away from the edges. Its border is still the intended one. */
export interface Interior {
  readonly stepping: Stepping;
  readonly table: RuleTable;
  readonly complexity: number;
}

const SCHEDULES: readonly Schedule[] = [
  ...[TOGETHER, ...SWEEPS].map((update) => ({ update, swaps: 'nothing' as const })),
  ...[TOGETHER, ...SWEEPS.slice(0, 2)].map((update) => ({ update, swaps: 'neighbours' as const })),
  { update: TOGETHER, swaps: 'result' },
];

const KEPT = 8;
/** With this many different patterns right, no mistake in the order of updates could have stayed hidden. */
const CONCLUSIVE_PATTERNS = 150;

/** The simplest orders, weights and rules that give the cells which no edge can reach, simplest first. */
export function interiorsOf(transitions: Iterable<Transition>, intended: Stepping, effort: Effort): Interior[] {
  const found: Interior[] = [];
  for (const schedule of SCHEDULES) {
    const patterns = patternsOf(transitions, schedule, effort);
    if (!patterns) continue;
    // Where neighbours never matter, every order and all weights fit, and none of them is the mistake.
    const isBlind = ignoresNeighbours(patterns);
    for (const { weights, table } of weighingsOf(patterns, intended, isBlind ? 0 : intended.weights.length, effort)) {
      const stepping = { ...intended, ...schedule, weights, ...ruleFrom(table, intended) };
      found.push({ stepping, table, complexity: complexityOf(steppingChanges(stepping, intended)) });
    }
    if (effort.isSpent || isBlind || (patterns.length >= CONCLUSIVE_PATTERNS && found[0]?.complexity === 0)) break;
  }
  return found.sort((one, other) => one.complexity - other.complexity).slice(0, KEPT);
}

export function ignoresNeighbours(patterns: readonly Pattern[]): boolean {
  const fates = new Set(patterns.map((pattern) => pattern >> STATE_BIT));
  const isMixed = (state: number): boolean => fates.has(state) && fates.has(state | (1 << (OUTCOME_BIT - STATE_BIT)));
  return !isMixed(0) && !isMixed(1);
}
