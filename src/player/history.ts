import type { Timeline } from './timeline.ts';

/** What is on the player's table. */
export interface Drawing {
  readonly timeline: Timeline;
  /** The fixture or file that the board came from; empty for one made here. */
  readonly name: string;
  /** It was made or changed here, and is in no file. */
  readonly unsaved: boolean;
}

/** Stepping changes `present` alone. Whatever could lose a drawing goes through `recorded`, and can be undone. */
export interface History {
  /** The oldest first. */
  readonly past: readonly Drawing[];
  readonly present: Drawing;
  /** The next first. */
  readonly future: readonly Drawing[];
}

const MOST_UNDOS = 200;
/** A large board gets fewer undos, so that the page stays within about 100 MB. */
const MOST_CELLS_KEPT = 40_000_000;

export function historyOf(present: Drawing): History {
  return { past: [], present, future: [] };
}

export function recorded({ past, present }: History, next: Drawing): History {
  const room = Math.floor(MOST_CELLS_KEPT / present.timeline.now.grid.cells.length);
  return { past: [...past, present].slice(-Math.min(MOST_UNDOS, Math.max(2, room))), present: next, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), present: last, future: [present, ...future] } : history;
}

export function redone(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}

export function holdsUnsaved({ past, present, future }: History): boolean {
  return [...past, present, ...future].some(({ unsaved }) => unsaved);
}
