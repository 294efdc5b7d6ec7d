import { colourName, type Painting, painted } from '../life/painting.ts';
import { type Palette, Phase, phasesOf } from '../life/phase.ts';
import type { Playable } from './data.ts';
import type { Moment } from './timeline.ts';

/** Black, yellow, dark orange and sky blue from Okabe and Ito's set, which differ in lightness as well as in hue. */
const COLOUR_BLIND: Palette = [0x000000, 0xf0e442, 0xd55e00, 0x56b4e9];
/** Where dead cells are white, black ones would read as alive. */
const COLOUR_BLIND_ON_WHITE: Palette = [0xffffff, 0xf0e442, 0xd55e00, 0x0072b2];

const NAMES: ReadonlyMap<number, string> = new Map([
  [0xf0e442, 'yellow'],
  [0xd55e00, 'dark orange'],
  [0x56b4e9, 'sky blue'],
  [0x0072b2, 'dark blue'],
]);

/** The name of the colour that is on show in place of this one. */
export function shownColourName(colour: number, swaps: ReadonlyMap<number, number> | undefined): string {
  const shown = swaps?.get(colour) ?? colour;
  return NAMES.get(shown) ?? colourName(shown);
}

/** The picture of a frame, as its golden has it. */
export function pictureOf({ grid, previous }: Moment, { palette, startsAs }: Playable): Painting {
  return painted(phasesOf(grid, previous ?? (startsAs === 'alive' ? grid : undefined)), palette);
}

/** Swaps each colour of a palette for a colour-blind one. Phases that shared a colour still do. */
export function colourBlindSwaps(palette: Palette): ReadonlyMap<number, number> {
  const lastWins = [Phase.DIED, Phase.BORN, Phase.ALIVE, Phase.DEAD];
  const safe = palette[Phase.DEAD] === COLOUR_BLIND_ON_WHITE[Phase.DEAD] ? COLOUR_BLIND_ON_WHITE : COLOUR_BLIND;
  return new Map(lastWins.map((phase) => [palette[phase], safe[phase]]));
}

export function recoloured(painting: Painting, swaps: ReadonlyMap<number, number> | undefined): Painting {
  return swaps ? { ...painting, colours: painting.colours.map((colour) => swaps.get(colour) ?? colour) } : painting;
}

/** What each colour of a palette means, once for each colour. */
export function legendOf([dead, born, died, alive]: Palette): { name: string; colour: number }[] {
  return [
    { name: 'dead', colour: dead },
    ...(died === dead ? [] : [{ name: 'just died', colour: died }]),
    ...(born === alive ? [] : [{ name: 'just born', colour: born }]),
    { name: 'alive', colour: alive },
  ];
}
