import type { SeenPicture } from '../../judge/shown.ts';
import type { Grid } from '../../life/grid.ts';
import { MIXED } from '../../life/painting.ts';
import { BIOGRAPHIES, phaseOf, placeOf } from '../../model/colours.ts';
import type { Baseline } from '../baseline.ts';

const ALIVE_AT_START = placeOf({ alive: true, age: 0, past: 'unchanged' });
const PHASES = BIOGRAPHIES.map(phaseOf);

/** Learns which colour a program gives to each biography, and notices when there is no one answer. */
export class ColourTable {
  private readonly baseline: Baseline;
  private readonly known: (number | undefined)[];

  /** With `colours`, nothing is left to learn and pictures are only checked. */
  constructor(baseline: Baseline, colours?: readonly number[]) {
    this.baseline = baseline;
    this.known = BIOGRAPHIES.map((_, place) => colours?.[place]);
  }

  accepts(biographies: Grid, { generation, painting }: SeenPicture, inMidRun: boolean): boolean {
    const { rows, columns, colours } = painting;
    if (rows !== biographies.rows || columns !== biographies.columns) return false;
    const checked: (number | undefined)[] = BIOGRAPHIES.map(() => undefined);
    for (let index = 0; index < colours.length; index++) {
      const place = biographies.cells[index] ?? 0;
      const colour = colours[index] ?? MIXED;
      if (checked[place] === colour) continue;
      if (!this.learn(inMidRun ? this.likeliestPlace(place, colour) : place, colour, generation)) return false;
      checked[place] = colour;
    }
    return true;
  }

  /** A biography that was never seen takes the colour of the others in its phase, or else of those due the same colour. */
  colours(): number[] {
    const { colours } = this.baseline.model;
    const agreed = (groups: readonly number[], place: number): number | undefined => {
      const alike = new Set(this.known.filter((colour, at) => colour !== undefined && groups[at] === groups[place]));
      return alike.size === 1 ? [...alike][0] : undefined;
    };
    return colours.map((due, place) => this.known[place] ?? agreed(PHASES, place) ?? agreed(colours, place) ?? due);
  }

  private learn(place: number, shown: number, generation: number): boolean {
    const isAccepted = generation === 0 && place === ALIVE_AT_START && this.baseline.startColours.includes(shown);
    const colour = isAccepted && this.known[place] !== shown ? this.baseline.model.colours[place] : shown;
    this.known[place] ??= colour;
    return colour !== MIXED && this.known[place] === colour;
  }

  /**
   * One step into a watch that began in mid-run, a cell that has not changed may have changed just before it. Only a
   * colour of change that lasts too long is put down to that: with any other, one colour could hide a wrong state.
   */
  private likeliestPlace(place: number, colour: number): number {
    const { alive = false, age = 0, past = 'unchanged' } = BIOGRAPHIES[place] ?? {};
    if (past !== 'unchanged') return placeOf({ alive, age, past: 'flipped' });
    const { colours } = this.baseline.model;
    const old = placeOf({ alive, age: 2, past: 'unchanged' });
    const isOld = colour === this.known[old] || colour === colours[old];
    const lingers = age === 1 && colour === colours[placeOf({ alive, age: 0, past: 'flipped' })];
    return lingers && !isOld ? placeOf({ alive, age: 1, past: 'flipped' }) : old;
  }
}
