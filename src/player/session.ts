import { useMemo, useState } from 'preact/hooks';
import { emptyGrid, type Grid, type Size } from '../life/grid.ts';
import type { Point } from '../life/point.ts';
import { lawsOf, type Start, type World } from '../life/world.ts';
import { colourBlindSwaps } from './colours.ts';
import { type NamedBoard, type Playable, worldOf } from './data.ts';
import { unpacked } from './packed.ts';
import { usePreference } from './preference.ts';
import { type Timeline, timelineOf } from './timeline.ts';

/** What a program and the tools beside it share. */
export interface PlayerSession {
  readonly playable: Playable;
  readonly world: World;
  readonly timeline: Timeline;
  /** The fixture or file that the board came from; empty for one made here. */
  readonly boardName: string;
  readonly running: boolean;
  readonly view: View;
  /** Set while the colour-blind palette is on: the colour to draw for each of the assignment's. */
  readonly swaps: ReadonlyMap<number, number> | undefined;
  change(edit: (timeline: Timeline) => Timeline): void;
  /** Makes this generation 0. */
  load(start: Start, name?: string): void;
  /** The same, keeping the kind of cell. */
  replace(grid: Grid): void;
  setRunning(running: boolean): void;
  changeView(changes: Partial<View>): void;
  setColourBlind(on: boolean): void;
}

export interface View {
  readonly zoom: number;
  /** The cell under the pointer or the keyboard's cursor. */
  readonly cursor?: Point | undefined;
}

/** How a handout's program starts. */
export interface Beginning {
  readonly running: boolean;
  /** The size of its empty board, unless the assignment fixes one. Without this it opens a fixture. */
  readonly blank?: Size;
}

export function useSession(playable: Playable, beginning: Beginning, opened?: NamedBoard): PlayerSession {
  const [world] = useState(() => worldOf(playable));
  const begin = ({ grid, cellType }: Start): Timeline => timelineOf(grid, cellType, lawsOf(world, cellType));
  const first = useMemo(() => opened ?? (beginning.blank ? undefined : playable.fixtures[0]), []);
  const [timeline, change] = useState(() => begin(first ? unpacked(first) : blankStart(playable, beginning)));
  const [boardName, setBoardName] = useState(first?.name ?? '');
  // A board that someone asked to see must not run off before they have seen it.
  const [running, setRunning] = useState(beginning.running && !opened);
  const [view, setView] = useState<View>({ zoom: 1 });
  const [colourBlind, setColourBlind] = usePreference('colour-blind');
  const swaps = useMemo(() => (colourBlind ? colourBlindSwaps(playable.palette) : undefined), [colourBlind]);

  const changeView = (changes: Partial<View>): void => setView((current) => ({ ...current, ...changes }));
  const load = (start: Start, name = ''): void => {
    change(begin(start));
    setBoardName(name);
    changeView({ zoom: 1, cursor: undefined });
  };
  const replace = (grid: Grid): void => load({ grid, cellType: timeline.cellType });
  return {
    playable,
    world,
    timeline,
    boardName,
    running,
    view,
    swaps,
    change,
    load,
    replace,
    setRunning,
    changeView,
    setColourBlind,
  };
}

/** Generation 0 of whatever is made from the board as it stands. */
export function shownStart({ timeline }: PlayerSession): Start {
  return { grid: timeline.now.grid, cellType: timeline.cellType };
}

/** Stops the clock first, so that the frame asked for stays on show. */
export function stepByHand(session: PlayerSession, move: (timeline: Timeline) => Timeline): void {
  session.setRunning(false);
  session.change(move);
}

function blankStart({ size, rules }: Playable, { blank = { rows: 10, columns: 10 } }: Beginning): Start {
  return { grid: emptyGrid(size ?? blank), cellType: rules[0]?.[0] ?? 0 };
}
