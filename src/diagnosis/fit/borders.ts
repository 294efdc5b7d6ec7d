import { borderChanges, complexityOf } from '../../model/changes.ts';
import { BEYONDS, type Border, QUIRKS, RIMS, SIDES, SIGHTS, type Side, type Stepping } from '../../model/model.ts';
import type { Effort } from '../effort.ts';
import type { Interior } from './interior.ts';
import { type RuleTable, ruleFrom } from './rule-table.ts';
import type { Transition } from './transitions.ts';
import { Zones } from './zones.ts';

// What lives beyond an open side is never shown, so a transition alone cannot check it.
const ALL_SIDES: readonly Side[] = RIMS.flatMap((rim) =>
  SIGHTS.flatMap((sight) => BEYONDS.filter((beyond) => beyond !== 'open').map((beyond) => ({ beyond, sight, rim }))),
);

const KEPT_FOR_A_SIDE = 3;
const KEPT = 4;

/** Completes an interior with the simplest borders that give the remaining cells. Each side is fitted on its own. */
export function borderedFrom(
  interior: Interior,
  transitions: Iterable<Transition>,
  intended: Stepping,
  effort: Effort,
): Stepping[] {
  const zones = new Zones(transitions, interior.stepping, effort);
  const found: { stepping: Stepping; complexity: number }[] = [];
  const least = (): number => Math.min(...found.map(({ complexity }) => complexity));
  const tryBorder = (border: Border): void => {
    const table = interior.table.slice();
    const complexity = complexityAgainst(border, intended.border);
    if (found.length >= KEPT && complexity >= least()) return;
    if (!(['corners', ...SIDES] as const).every((zone) => zones.agree(zone, border, table))) return;
    found.push({ stepping: { ...interior.stepping, border, ...ruleFrom(table, intended) }, complexity });
  };
  tryBorder(intended.border);
  // A border that was passed by bending the rule where the interior never went may yet have a simpler rival.
  const isSettled = found.some(({ stepping }) => hasSameRule(stepping, interior.stepping));
  let plain: Border[] = [];
  for (const quirk of isSettled ? [] : QUIRKS) {
    if (effort.isSpent) break;
    // Only the corners can tell such a quirk, so the sides need not be fitted again.
    const borders = quirk.includes('corner')
      ? plain.map((border) => ({ ...border, quirk }))
      : bordersOf(zones, { ...intended.border, quirk }, interior.table);
    if (quirk === 'none') plain = borders;
    borders.forEach(tryBorder);
  }
  return found.sort((one, other) => one.complexity - other.complexity).map(({ stepping }) => stepping);
}

/** Every way to put together sides that each give their own zone, simplest first. */
function bordersOf(zones: Zones, intended: Border, table: RuleTable): Border[] {
  let borders = [intended];
  for (const name of SIDES) {
    const agrees = (side: Side): boolean => zones.agree(name, { ...intended, [name]: side }, table.slice());
    const sides = simplestSides(intended[name], agrees);
    borders = borders.flatMap((border) => sides.map((side) => ({ ...border, [name]: side })));
    if (borders.length === 0) break;
  }
  return borders
    .map((border) => ({ border, complexity: complexityAgainst(border, intended) }))
    .sort((one, other) => one.complexity - other.complexity)
    .map(({ border }) => border);
}

function simplestSides(intended: Side, agrees: (side: Side) => boolean): Side[] {
  const kept: Side[] = [];
  for (const side of nearestFirst(intended)) {
    const [simplest] = kept;
    if (kept.length === KEPT_FOR_A_SIDE) break;
    if (simplest && distance(side, intended) > Math.max(1, distance(simplest, intended))) break;
    if (agrees(side)) kept.push(side);
  }
  return kept;
}

const sorted = new WeakMap<Side, Side[]>();

function nearestFirst(intended: Side): Side[] {
  const sides =
    sorted.get(intended) ??
    ALL_SIDES.toSorted(
      (one, other) => distance(one, intended) - distance(other, intended) || rarity(one) - rarity(other),
    );
  sorted.set(intended, sides);
  return sides;
}

/** Life beyond an edge can overcrowd a whole line, which then looks just like one that is never written. */
function rarity({ beyond }: Side): number {
  return Number(beyond === 'alive');
}

function distance(one: Side, other: Side): number {
  return Number(one.beyond !== other.beyond) + Number(one.sight !== other.sight) + Number(one.rim !== other.rim);
}

function complexityAgainst(border: Border, intended: Border): number {
  return complexityOf(borderChanges(border, intended));
}

function hasSameRule(one: Stepping, other: Stepping): boolean {
  return `${one.birth}/${one.survival}` === `${other.birth}/${other.survival}`;
}
