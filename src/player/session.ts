import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { emptyGrid, type Grid, population, type Size } from '../life/grid.ts';
import type { Point } from '../life/point.ts';
import { lawsOf, type Start, type World } from '../life/world.ts';
import { colourBlindSwaps } from './colours.ts';
import { type NamedBoard, type Playable, worldOf } from './data.ts';
import { type Drawing, type History, historyOf, recorded, redone, undone } from './history.ts';
import { unpacked } from './packed.ts';
import { usePreference } from './preference.ts';
import type { Shelf } from './shelf.ts';
import { type Timeline, timelineOf } from './timeline.ts';

/** What a program and the tools beside it share. */
export interface PlayerSession {
  readonly playable: Playable;
  readonly world: World;
  readonly timeline: Timeline;
  readonly history: History;
  readonly running: boolean;
  readonly view: View;
  /** Set while the colour-blind palette is on: the colour to draw for each of the assignment's. */
  readonly swaps: ReadonlyMap<number, number> | undefined;
  /** Goes to another generation, or goes on with the last edit. It adds no step to undo. */
  change(move: (timeline: Timeline) => Timeline): void;
  /** Changes the drawing, as one step to undo. */
  edit(draw: (timeline: Timeline) => Timeline): void;
  /** Makes this generation 0. Without the name of a file that holds it, it is unsaved. */
  load(start: Start, name?: string): void;
  /** The same, keeping the kind of cell. */
  replace(grid: Grid): void;
  markSaved(): void;
  undo(): void;
  redo(): void;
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
  /** Begins anew though a drawing was kept, which Undo then brings back. */
  readonly afresh?: boolean;
}

export function useSession(playable: Playable, beginning: Beginning, shelf: Shelf, opened?: NamedBoard): PlayerSession {
  const [world] = useState(() => worldOf(playable));
  const drawingOf = ({ grid, cellType }: Start, name = ''): Drawing => ({
    timeline: timelineOf(grid, cellType, lawsOf(world, cellType)),
    name,
    unsaved: name === '' && population(grid) > 0,
  });
  const [kept] = useState(() => shelf.take(playable));
  const [history, setHistory] = useState(() => {
    const first = opened ?? (beginning.blank ? undefined : playable.fixtures[0]);
    const drawing = drawingOf(first ? unpacked(first) : blankStart(playable, beginning), first?.name);
    if (!kept) return historyOf(drawing);
    return beginning.afresh ? recorded(kept, drawing) : kept;
  });
  useLayoutEffect(() => shelf.put(playable, history), [history]);
  const { timeline } = history.present;
  // A board that someone asked to see, or drew, must not run off before they have seen it.
  const [running, setRunning] = useState(beginning.running && !opened && !kept?.present.unsaved);
  const [view, setView] = useState<View>({ zoom: 1 });
  const [colourBlind, setColourBlind] = usePreference('colour-blind');
  const swaps = useMemo(() => (colourBlind ? colourBlindSwaps(playable.palette) : undefined), [colourBlind]);

  const changeView = (changes: Partial<View>): void => setView((current) => ({ ...current, ...changes }));
  const amend = (changes: (present: Drawing) => Partial<Drawing>): void =>
    setHistory((all) => ({ ...all, present: { ...all.present, ...changes(all.present) } }));
  const edit = (draw: (timeline: Timeline) => Timeline): void =>
    setHistory((all) => recorded(all, { ...all.present, timeline: draw(all.present.timeline), unsaved: true }));
  const load = (start: Start, name?: string): void => {
    setHistory((all) => recorded(all, drawingOf(start, name)));
    changeView({ zoom: 1, cursor: undefined });
  };
  const travel = (move: (history: History) => History) => (): void => {
    setRunning(false);
    setHistory(move);
    // The board may have another size.
    changeView({ cursor: undefined });
  };
  return {
    playable,
    world,
    timeline,
    history,
    running,
    view,
    swaps,
    change: (move) => amend((present) => ({ timeline: move(present.timeline) })),
    edit,
    load,
    replace: (grid) => load({ grid, cellType: timeline.cellType }),
    markSaved: () => amend(() => ({ unsaved: false })),
    undo: travel(undone),
    redo: travel(redone),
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
