import type { PartSettings } from '../assignment/settings/schema.ts';
import { USUAL_DEDUCTIONS } from '../assignment/settings/scoring.ts';
import type { Model } from '../model/model.ts';
import type { MistakeKind } from '../result/kinds.ts';
import type { Mistake } from '../result/schema.ts';
import type { Foresight } from './foreseen.ts';

/** No wrong program gets full marks, whatever the settings say. */
const LEAST = 0.01;
const ENTRIES_OF_A_SLIP = 2;
/** One wrong operator, as in `>= 3`, changes several counts, so an entry weighs far less than a choice. */
const ENTRIES_FOR_A_FURTHER_SLIP = 6;

const ruleEntry = /^(\d+)\.(birth|survival)\.(\d+)$/;

/**
 * The share of what is left that a mistake takes. `reach` is the share of the checks that it breaks: what it costs
 * beyond one slip never comes out of work that it leaves right, such as another kind of cell.
 */
export function costOf(
  mistake: Mistake,
  reach: number,
  { changes, intended }: Pick<Foresight, 'changes' | 'intended'>,
  { deductions }: PartSettings,
): number {
  const kind = chargedAs(mistake);
  const once = Math.max(new Map(Object.entries(deductions)).get(kind) ?? USUAL_DEDUCTIONS[kind], LEAST);
  const entries = [...changes]
    .filter(([entry, axis]) => axis === mistake.kind && (axis === 'rule' || !ruleEntry.test(entry)))
    .map(([entry]) => entry);
  return Math.max(once, Math.min(reach, 1 - (1 - once) ** slipsIn(entries, mistake.kind, intended)));
}

/** A crash costs what its cause would if it only gave wrong cells. */
function chargedAs({ kind, key }: Mistake): MistakeKind {
  return kind === 'crash' && /edge|square|bad-index/.test(key) ? 'edges' : kind;
}

/** One or two entries of the model are one slip. More count as more, so a wholly wrong rule is no slip. */
function slipsIn(entries: readonly string[], kind: MistakeKind, intended: Model | undefined): number {
  const choices = new Set(
    entries.map((entry) => (kind === 'rule' ? startOfRun(entry, entries, intended) : choiceBehind(entry, kind))),
  ).size;
  const size = kind === 'edges' ? choices : entries.length;
  return (
    1 + Math.max(0, size - ENTRIES_OF_A_SLIP) / ENTRIES_FOR_A_FURTHER_SLIP + Math.max(0, choices - ENTRIES_OF_A_SLIP)
  );
}

/** Counts that follow one another and change the same way are one choice. */
function startOfRun(entry: string, entries: readonly string[], intended: Model | undefined): string {
  const [, type, set, count] = ruleEntry.exec(entry) ?? [];
  const counts = intended?.cells[Number(type)]?.[set === 'birth' ? 'birth' : 'survival'] ?? [];
  const lower = `${type}.${set}.${Number(count) - 1}`;
  const isJoined = entries.includes(lower) && counts.includes(Number(count)) === counts.includes(Number(count) - 1);
  return isJoined ? startOfRun(lower, entries, intended) : `${set}.${count}`;
}

/** One change made to several sides, or to several neighbours, is one choice. So is all that is wrong on another axis. */
function choiceBehind(entry: string, kind: MistakeKind): string {
  if (kind === 'edges') return entry.slice(entry.indexOf('.'));
  return kind === 'neighbours' ? entry.slice(entry.indexOf('=')) : kind;
}
