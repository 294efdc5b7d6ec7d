import { emptyGrid, type Grid } from '../life/grid.ts';
import { colourName, hexColour, type Painting } from '../life/painting.ts';
import type { Palette } from '../life/phase.ts';
import { MAX_LEGEND } from '../result/runs.ts';
import type { LegendEntry } from '../result/schema.ts';

const GREY = '#999999';

/** Numbers the values that boards hold, as they are met. Those past the last place share it. */
export class Legend<Value> {
  readonly entries: LegendEntry[] = [];
  private readonly places = new Map<Value, number>();

  constructor(private readonly describe: (value: Value) => LegendEntry) {}

  placeOf(value: Value): number {
    const known = this.places.get(value);
    if (known !== undefined) return known;
    if (this.places.size === MAX_LEGEND - 1) {
      this.entries[this.places.size] = { name: 'something else', symbol: '?', colour: GREY };
      return this.places.size;
    }
    this.places.set(value, this.places.size);
    return this.entries.push(this.describe(value)) - 1;
  }
}

export class ColourLegend extends Legend<number> {
  constructor(palette: Palette) {
    const [dead, born, died, alive] = palette;
    // Later entries win, so that a palette of two colours gets the usual two symbols.
    const symbols = new Map([
      [died, 'x'],
      [born, '+'],
      [dead, '.'],
      [alive, '@'],
    ]);
    super((colour) => ({
      name: colourName(colour),
      symbol: symbols.get(colour) ?? '?',
      colour: colour < 0 ? GREY : hexColour(colour),
    }));
    for (const colour of palette) this.placeOf(colour);
  }

  gridOf(painting: Painting): Grid {
    const grid = emptyGrid(painting);
    for (let index = 0; index < grid.cells.length; index++)
      grid.cells[index] = this.placeOf(painting.colours[index] ?? 0);
    return grid;
  }
}
