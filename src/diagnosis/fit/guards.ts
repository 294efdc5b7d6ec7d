import type { Slip } from '../../model/edits.ts';
import { EVERY_SIDE_SET, sideSlips } from '../../model/family.ts';
import { steppingOf } from '../../model/intended.ts';
import type { Border, Guard, Stepping } from '../../model/model.ts';
import { guardsIn, REGIONS, sidesOf } from '../../model/regions.ts';
import type { Effort } from '../effort.ts';
import { type Interior, interiorsOf } from './interior.ts';
import { ruleFrom } from './rule-table.ts';
import type { Method } from './solve.ts';
import { transitionsOf } from './transitions.ts';
import { ZONES, type Zone, Zones } from './zones.ts';

/** A change to a border, with the zones that it can reach. */
interface Move {
  readonly slip: Slip;
  readonly zones: readonly Zone[];
}

const MOST_MOVES = 8;
const INTERIORS = 2;

/** Solves the middle, and then mends the border one move at a time, each time by the move that gains most. */
export const guarded: Method = ({ framing, type, shownRuns }, effort) => {
  const intended = steppingOf(framing.baseline.model, type);
  const transitions = transitionsOf(framing, shownRuns);
  const interiors = interiorsOf(transitions, intended, effort);
  for (const interior of interiors.slice(0, INTERIORS)) {
    const zones = new Zones(transitions, interior.stepping, effort);
    const border = mended(zones, interior, effort);
    const table = interior.table.slice();
    if (border && ZONES.every((zone) => zones.agree(zone, border, table)))
      return [{ ...interior.stepping, border, ...ruleFrom(table, intended) }];
  }
  return [];
};

function mended(zones: Zones, { stepping: first, table }: Interior, effort: Effort): Border | undefined {
  const errorIn = (zone: Zone, { border }: Stepping, most?: number): number =>
    zones.wrongCells(zone, border, table.slice(), most);
  const after = (made: readonly Move[]): Stepping => made.reduce((stepping, { slip }) => slip(stepping), first);
  const isRight = (made: readonly Move[]): boolean => ZONES.every((zone) => errorIn(zone, after(made), 1) === 0);
  const moves = allMoves(first);
  let made: Move[] = [];
  while (!isRight(made)) {
    if (made.length === MOST_MOVES) return undefined;
    effort.reserve();
    const stepping = after(made);
    const errors = new Map(ZONES.map((zone) => [zone, errorIn(zone, stepping)]));
    let best: { move?: Move; gain: number } = { gain: 0 };
    for (const move of moves) {
      if (effort.isSpent) break;
      // A move that would spoil a side which is right is no mend.
      if (move.zones.some((zone) => zone !== 'corners' && !errors.get(zone))) continue;
      const moved = move.slip(stepping);
      let gain = move.zones.reduce((sum, zone) => sum + (errors.get(zone) ?? 0), 0);
      for (const zone of move.zones) if (gain > best.gain) gain -= errorIn(zone, moved, gain - best.gain);
      if (gain > best.gain) best = { move, gain };
    }
    if (!best.move) return undefined;
    made.push(best.move);
  }
  for (const move of [...made]) {
    const others = made.filter((other) => other !== move);
    if (isRight(others)) made = others;
  }
  return after(made).border;
}

/** Whole sides first, so that they win a tie. Guards also come in pairs, since a typo skips one and doubles another. */
function allMoves(from: Stepping): Move[] {
  const wholeSides = EVERY_SIDE_SET.toReversed().flatMap((sides) =>
    sideSlips([sides], from).map((slip): Move => ({ slip, zones: [...sides, 'corners'] })),
  );
  const ofGuards = (isPair: boolean): Move[] =>
    REGIONS.flatMap((region) => {
      const zones: Zone[] = sidesOf(region).length > 1 ? ['corners'] : [...sidesOf(region), 'corners'];
      const sets = guardsIn(region).flatMap((one, _, all) =>
        isPair ? all.filter(({ place }) => place > one.place).map((other) => [one, other]) : [[one]],
      );
      return sets.map((guards) => ({ slip: withGuards(guards), zones }));
    });
  return [...wholeSides, ...ofGuards(false), ...ofGuards(true)];
}

function withGuards(guards: readonly Guard[]): Slip {
  return (stepping) => ({
    ...stepping,
    border: { ...stepping.border, guards: [...(stepping.border.guards ?? []), ...guards] },
  });
}
