import type { Size } from '../../life/grid.ts';
import { BORDER_DEPTH } from '../../model/border.ts';
import { type Border, SIDES, type SideName, type Stepping } from '../../model/model.ts';
import { Sightlines } from '../../model/sightlines.ts';
import { remembered } from '../../support/remembered.ts';
import type { Effort } from '../effort.ts';
import { Replay } from './replay.ts';
import { learn, type RuleTable } from './rule-table.ts';
import type { Transition } from './transitions.ts';

/** The cells that one side alone can reach, or those that several can. */
export type Zone = SideName | 'corners';

export const ZONES: readonly Zone[] = [...SIDES, 'corners'];

const WORK_FOR_A_CELL = 10;

/** The cells near the edges of some transitions, under a stepping whose border is still to be found. */
export class Zones {
  private readonly stepping: Stepping;
  private readonly effort: Effort;
  private readonly boards: readonly { size: Size; replay: Replay; places: Record<Zone, number[]> }[];

  constructor(transitions: Iterable<Transition>, stepping: Stepping, effort: Effort) {
    const bySize = new Map<string, Record<Zone, number[]>>();
    this.stepping = stepping;
    this.effort = effort;
    this.boards = [...transitions].map((transition) => {
      const { rows, columns } = transition.before;
      const places = remembered(bySize, `${rows} ${columns}`, () => placesByZone(transition.before));
      return { size: transition.before, replay: new Replay(transition, stepping), places };
    });
  }

  /** Whether the border gives every cell of the zone. Counts that had not been seen are added to the table. */
  agree(zone: Zone, border: Border, table: RuleTable): boolean {
    return this.wrongCells(zone, border, table, 1) === 0;
  }

  /** How many cells of the zone the border does not give. It stops counting at `most`. */
  wrongCells(zone: Zone, border: Border, table: RuleTable, most = Number.POSITIVE_INFINITY): number {
    let wrong = 0;
    const sight = { weights: this.stepping.weights, border };
    const bySize = new Map<object, Sightlines>();
    for (const { size, replay, places } of this.boards) {
      const sightlines = remembered(bySize, places, () => new Sightlines(sight, size));
      for (const place of places[zone]) {
        const row = Math.floor(place / size.columns);
        const column = place % size.columns;
        replay.focus(row, column);
        this.effort.spend(WORK_FOR_A_CELL);
        const { rim } = sightlines.at(replay.row, replay.column);
        const agrees =
          rim === 'updated'
            ? learn(table, replay.state, replay.count(sightlines.at(row, column), place), replay.outcome)
            : replay.outcome === (rim === 'frozen' ? replay.state : 0);
        if (!agrees && ++wrong >= most) return wrong;
      }
    }
    return wrong;
  }
}

function placesByZone({ rows, columns }: Size): Record<Zone, number[]> {
  const places: Record<Zone, number[]> = { top: [], bottom: [], left: [], right: [], corners: [] };
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const near: SideName[] = [];
      if (row < BORDER_DEPTH) near.push('top');
      if (row >= rows - BORDER_DEPTH) near.push('bottom');
      if (column < BORDER_DEPTH) near.push('left');
      if (column >= columns - BORDER_DEPTH) near.push('right');
      if (near[0]) places[near[1] ? 'corners' : near[0]].push(row * columns + column);
      else column = columns - BORDER_DEPTH - 1;
    }
  }
  return places;
}
