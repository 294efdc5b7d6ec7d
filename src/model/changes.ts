import { steppingOf } from './intended.ts';
import { type Border, type Model, SIDES, type Stepping } from './model.ts';

export type Axis =
  'update-order' | 'rule' | 'neighbours' | 'edges' | 'orientation' | 'generations' | 'cell-type' | 'colours' | 'layout';

/** The axis of each entry in which a model differs from the intended one. An entry shared by two cells is one. */
export type Changes = ReadonlyMap<string, Axis>;

type Change = readonly [entry: string, axis: Axis];

export function changesOf(model: Model, intended: Model): Changes {
  const types = [...new Set(Object.values(model.builds))];
  const { margins, ...swaps } = model.view;
  return new Map([
    ...types.flatMap((type) => [...steppingChanges(steppingOf(model, type), steppingOf(intended, type), type)]),
    ...fieldChanges('cell-type', 'builds', model.builds, intended.builds),
    ...fieldChanges('orientation', 'placement', model.placement, intended.placement),
    ...fieldChanges('orientation', 'view', swaps, intended.view),
    ...fieldChanges('layout', 'margin', margins, intended.view.margins),
    ...fieldChanges('generations', 'timing', model.timing, intended.timing),
    ...colourChanges(model.colours, intended.colours),
  ]);
}

export function steppingChanges(stepping: Stepping, intended: Stepping, type = 0): Changes {
  const reach = reachOfRule(stepping, intended);
  const ruleChanges = (set: 'birth' | 'survival'): Change[] =>
    [...stepping[set], ...intended[set]]
      .filter((count) => stepping[set].includes(count) !== intended[set].includes(count))
      .map((count) => [`${type}.${set}.${count}`, count > reach ? 'neighbours' : 'rule']);
  return new Map([
    ...ruleChanges('birth'),
    ...ruleChanges('survival'),
    ...fieldChanges('neighbours', 'weight', stepping.weights, intended.weights),
    ...fieldChanges('update-order', 'update', stepping.update, intended.update),
    ...fieldChanges('orientation', 'step', { swaps: stepping.swaps }, intended),
    ...borderChanges(stepping.border, intended.border),
  ]);
}

export function borderChanges(border: Border, intended: Border): Changes {
  return new Map([
    ...fieldChanges('edges', 'border', { quirk: border.quirk }, intended),
    ...SIDES.flatMap((side) => fieldChanges('edges', side, border[side], intended[side])),
    ...(border.guards ?? []).map(({ region, place, does }): Change => [`guard.${region}.${place}=${does}`, 'edges']),
  ]);
}

/**
 * The highest count at which a wrong outcome is a mistake in the rule. One that only extra neighbours can reach is part
 * of the mistake that reaches it. Double weights are not excused so, as they could spell any rule in such counts.
 */
export function reachOfRule(stepping: Stepping, intended: Stepping): number {
  return Math.max(highestCount(intended), stepping.weights.includes(2) ? highestCount(stepping) : 0);
}

export function highestCount({ weights }: Pick<Stepping, 'weights'>): number {
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** More than all the choices that a model can make, and a choice is more than all the entries. */
const AXIS_WEIGHT = 1_000_000;
const CHOICE_WEIGHT = 1000;

/** Lower is simpler: fewest axes, then fewest choices, then fewest entries. */
export function complexityOf(changes: Changes): number {
  return new Set(changes.values()).size * AXIS_WEIGHT + choicesIn(changes) * CHOICE_WEIGHT + changes.size;
}

/** Each entry is a choice, but one change made to several sides is one. */
export function choicesIn(changes: Changes): number {
  const choices = new Set<string>();
  for (const [entry, axis] of changes) choices.add(axis === 'edges' ? entry.slice(entry.indexOf('.')) : entry);
  return choices.size;
}

export function axesIn(complexity: number): number {
  return Math.floor(complexity / AXIS_WEIGHT);
}

/** Whether `changes` makes every one of `others`. */
export function includesAll(changes: Changes, others: Changes): boolean {
  return [...others.keys()].every((entry) => changes.has(entry));
}

/** One colour that stands in for another throughout is one entry, however many biographies have it. */
function colourChanges(colours: readonly number[], intended: readonly number[]): Change[] {
  return colours.flatMap((colour, place): Change[] => {
    const due = intended[place];
    if (colour === due) return [];
    const isThroughout = intended.every((other, at) => other !== due || colours[at] === colour);
    return [[`colour.${isThroughout ? `for-${due}` : place}=${colour}`, 'colours']];
  });
}

function fieldChanges<Fields extends object>(
  axis: Axis,
  name: string,
  actual: Fields,
  intended: NoInfer<Fields>,
): Change[] {
  return (Object.keys(actual) as (keyof Fields & string)[])
    .filter((field) => actual[field] !== intended[field])
    .map((field) => [`${name}.${field}=${actual[field]}`, axis]);
}
