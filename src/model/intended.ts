import { type CellClass, State } from '../life/cell.ts';
import type { Edges } from '../life/neighbourhood.ts';
import { BLACK_ON_WHITE, type Palette } from '../life/phase.ts';
import type { World } from '../life/world.ts';
import { coloursOf } from './colours.ts';
import { type Border, MAX_COUNT, type Model, type Side, type Stepping, type Update } from './model.ts';

export const TOGETHER: Update = {
  sweep: 'none',
  leaks: 'all',
  passes: 'one',
  delayed: false,
  unwritten: 'nothing',
  reuse: 'swapped',
};

const INTENDED_SIDES: Readonly<Record<Edges, Side>> = {
  dead: { beyond: 'dead', sight: 'seen', rim: 'updated' },
  torus: { beyond: 'wrap', sight: 'seen', rim: 'updated' },
  'dead-ring': { beyond: 'dead', sight: 'seen', rim: 'cleared' },
  'frozen-ring': { beyond: 'dead', sight: 'seen', rim: 'frozen' },
};

/** The program that an assignment asks for. */
export function intendedModel(world: World, palette: Palette = BLACK_ON_WHITE): Model {
  const kinds = [...world.cells];
  return {
    cells: Object.fromEntries(kinds.map(([type, Kind]) => [type, intendedStepping(Kind, world.edges)])),
    builds: Object.fromEntries(kinds.map(([type]) => [type, type])),
    placement: { swapped: false, flipped: 'no', down: 0, right: 0, wraps: false },
    timing: { pace: 'steady', header: 'right', omits: 'nothing', stops: 'never' },
    view: { swapsText: false, swapsPictures: false, margins: { top: 0, bottom: 0, left: 0, right: 0 } },
    colours: coloursOf(palette),
    remembers: 'steps',
  };
}

export function typesOf(model: Model): number[] {
  return Object.keys(model.cells).map(Number);
}

export function steppingOf(model: Model, type: number): Stepping {
  const stepping = model.cells[type];
  if (!stepping) throw new RangeError(`The simulated program has no cell type ${type}.`);
  return stepping;
}

function borderOf(side: Side): Border {
  return { top: side, bottom: side, left: side, right: side, quirk: 'none' };
}

/** The cell is also asked about counts that it cannot have, so that Fredkin's rule stays parity on any neighbours. */
function intendedStepping(Kind: CellClass, edges: Edges): Stepping {
  const dead = new Kind(State.DEAD);
  const alive = new Kind(State.ALIVE);
  const counts = Array.from({ length: MAX_COUNT + 1 }, (_, count) => count);
  const places = dead.offsets.map(([down, right]) => (down + 1) * 3 + right + 1);
  return {
    birth: counts.filter((count) => dead.getNewState(count) === State.ALIVE),
    survival: counts.filter((count) => alive.getNewState(count) !== State.DEAD),
    weights: Array.from({ length: 9 }, (_, place) => Number(places.includes(place))),
    border: borderOf(INTENDED_SIDES[edges]),
    update: TOGETHER,
    swaps: 'nothing',
  };
}
