import { highestCount, reachOfRule } from '../../model/changes.ts';
import { CENTRE, type Stepping } from '../../model/model.ts';
import { listed } from '../../support/words.ts';
import type { Wording } from './wording.ts';

type Table = Pick<Stepping, 'birth' | 'survival'>;

export function ruleWordings(stepping: Stepping, intended: Stepping): Wording[] {
  const highest = reachOfRule(stepping, intended);
  const [rule, right] = [upTo(stepping, highest), upTo(intended, highest)];
  if (notation(rule) === notation(right)) return [];
  const known = knownForms(right, highest).find(({ table }) => notation(table) === notation(rule));
  const { birth, survival } = upTo(intended, highestCount(intended));
  const asked = `A dead cell should be born with ${countsName(birth)}, and a live one ${survival.length > 0 ? `survive with ${listed(survival, 'or')}` : 'never survive'}.`;
  return [
    {
      key: notation(rule),
      label: known?.label ?? `follows the rule ${notation(rule)}`,
      message: [known?.message, ...(known?.saysAll ? [] : differences(rule, right))]
        .filter((sentence) => sentence)
        .join(' '),
      why: asked,
      lookFor:
        known?.lookFor ??
        (hintsAtSelf(stepping, rule, right)
          ? 'the comparisons on the count, or a count that includes the cell itself'
          : 'the comparisons on the count: their numbers, `<` against `<=`, "and" against "or", and a case that no branch covers'),
    },
  ];
}

interface KnownForm extends Pick<Wording, 'label' | 'message' | 'lookFor'> {
  readonly table: Table;
  /** Whether the message leaves no count to list. */
  readonly saysAll?: boolean;
}

function knownForms({ birth, survival }: Table, highest: number): KnownForm[] {
  const counts = Array.from({ length: highest + 1 }, (_, count) => count);
  const mirrored = (set: readonly number[]): number[] => counts.filter((count) => set.includes(highest - count));
  return [
    {
      table: { birth: survival, survival },
      label: 'treats dead cells as live ones',
      message: 'Dead cells follow the rule for live ones.',
      lookFor: "a test of the count that does not also look at the cell's own state",
    },
    {
      table: { birth, survival: birth },
      label: 'treats live cells as dead ones',
      message: 'A live cell survives only where a dead one would be born.',
      lookFor:
        'a cell that should stay as it is but is never copied into the new board, or a comparison that is off by one',
    },
    {
      table: { birth: survival, survival: birth },
      label: 'swaps birth and survival',
      message: 'The rules for live and dead cells are swapped.',
      lookFor: "a test of the cell's own state that is reversed",
    },
    {
      table: { birth: [], survival: [] },
      label: 'kills every cell',
      message: 'Every cell is dead after one step.',
      lookFor: 'a count that is always 0, a condition that is always true, or a new board that is never filled in',
      saysAll: true,
    },
    {
      table: { birth: counts, survival: counts },
      label: 'fills the board',
      message: 'Every cell is alive after one step.',
      lookFor: 'a condition that is always true, such as `count == 2 or 3`',
      saysAll: true,
    },
    {
      table: { birth: counts, survival: [] },
      label: 'flips every cell',
      message: 'Every cell changes state at every step, whatever its neighbours.',
      lookFor: 'a condition that is always true, or a change that is made outside the test meant to guard it',
      saysAll: true,
    },
    {
      table: { birth: [], survival: counts },
      label: 'changes no cell',
      message: 'No cell ever changes.',
      lookFor: 'a new state that is worked out but never stored, or a method that always answers "the same"',
      saysAll: true,
    },
    {
      table: { birth: [], survival },
      label: 'has no births',
      message: '',
      lookFor: 'a loop that visits only live cells, or a branch for births that is never reached or has no effect',
    },
    {
      table: { birth, survival: [] },
      label: 'has no survivors',
      message: '',
      lookFor:
        'a cell that should stay as it is but is never copied into the new board, or a test for death that is always true',
    },
    {
      table: { birth: mirrored(birth), survival: mirrored(survival) },
      label: 'counts dead neighbours',
      message: 'The rule is applied to the number of dead neighbours, not of live ones.',
      lookFor: 'the test that decides whether a neighbour is counted, and which value stands for a live cell',
      saysAll: true,
    },
    {
      table: { birth, survival: [0, ...survival] },
      label: 'never visits lone cells',
      message: '',
      lookFor: 'a loop that visits only cells with a live neighbour, or a test for too few that misses 0',
    },
    {
      table: { birth, survival: counts },
      label: 'has no deaths',
      message: '',
      lookFor: '"and" between two tests that cannot both be true, or a branch for deaths that has no effect',
    },
    {
      table: { birth, survival: counts.filter((count) => count >= Math.min(...survival)) },
      label: 'has no overcrowding',
      message: '',
      lookFor: 'a missing test for too many neighbours, or one that an earlier branch hides',
    },
    {
      table: { birth, survival: survival.map((count) => count + 1).filter((count) => count <= highest) },
      label: 'counts one too few for live cells',
      message: '',
      lookFor:
        'the comparisons for live cells, or the cell itself being subtracted from a count that never included it',
    },
  ];
}

function differences(rule: Table, right: Table): string[] {
  const only = (one: readonly number[], other: readonly number[]): number[] =>
    one.filter((count) => !other.includes(count));
  const about = (set: keyof Table, cell: string, lives: string, dies: string, never: string): string[] => {
    const [extra, missing] = [only(rule[set], right[set]), only(right[set], rule[set])];
    if (rule[set].length === 0 && missing.length > 0) return [never];
    const also = missing.length === 0 && right[set].length > 0 ? 'also ' : '';
    return [
      ...(extra.length > 0 ? [`A ${cell} ${also}${lives} with ${countsName(extra)}.`] : []),
      ...(missing.length > 0 ? [`A ${cell} ${dies} with ${countsName(missing)}.`] : []),
    ];
  };
  return [
    ...about('birth', 'dead cell', 'comes alive', 'stays dead', 'No cell is ever born.'),
    ...about('survival', 'live cell', 'survives', 'dies', 'No live cell ever survives.'),
  ];
}

/** A cell that counts itself survives on one neighbour fewer, which no board can tell from another rule. */
function hintsAtSelf({ weights }: Stepping, rule: Table, right: Table): boolean {
  const lowest = Math.min(...right.survival);
  return !weights[CENTRE] && rule.survival.includes(lowest - 1);
}

function countsName(counts: readonly number[]): string {
  if (counts.length === 0) return 'no number of neighbours';
  return `${listed(counts, 'or')} live ${String(counts) === '1' ? 'neighbour' : 'neighbours'}`;
}

function upTo({ birth, survival }: Table, highest: number): Table {
  const reachable = (count: number): boolean => count <= highest;
  return { birth: birth.filter(reachable), survival: survival.filter(reachable) };
}

function notation({ birth, survival }: Table): string {
  return `B${birth.join('')}/S${survival.join('')}`;
}
