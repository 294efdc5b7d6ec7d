import type { Grid } from '../life/grid.ts';
import { lawsOf } from '../life/world.ts';
import { decodeRuns, encodeRuns } from '../result/runs.ts';
import { type Playable, worldOf } from './data.ts';
import { type Drawing, type History, holdsUnsaved } from './history.ts';
import { withStorage } from './preference.ts';

/** Browsers give a page about five million characters, which the assignments share. */
const MOST_STORED_CHARACTERS = 1_000_000;

/**
 * Keeps each assignment's drawings while another is on show, and across a reload. The storage is this tab's own, so two
 * tabs never overwrite each other.
 */
export class Shelf {
  private readonly histories = new Map<string, History>();

  /** Only unsaved work comes back after a reload. Otherwise the page shows the course as it now is. */
  take(playable: Playable): History | undefined {
    const key = keyOf(playable);
    return this.histories.get(key) ?? withStorage(() => read(sessionStorage.getItem(key), playable));
  }

  put(playable: Playable, history: History): void {
    this.histories.set(keyOf(playable), history);
  }

  /** False if unsaved work would be lost with the page. */
  store(): boolean {
    const kept = Array.from(this.histories, ([key, history]) => {
      const stored = withStorage(() => {
        sessionStorage.removeItem(key);
        if (holdsUnsaved(history)) sessionStorage.setItem(key, written(history));
        return true;
      });
      return stored ?? !holdsUnsaved(history);
    });
    return kept.every(Boolean);
  }
}

/** A drawing may not fit an assignment whose world has changed, or a namesake in another course. */
function keyOf({ name, rules, edges, size }: Playable): string {
  return `lifecheck drawing ${JSON.stringify([name, rules, edges, size])}`;
}

/** The drawings furthest from the present are left out first. */
function written({ past, present, future }: History): string {
  const now = writtenDrawing(present);
  let room = MOST_STORED_CHARACTERS - now.length;
  const fitting = (drawings: readonly Drawing[]): string[] => {
    const texts: string[] = [];
    for (const drawing of drawings) {
      const text = writtenDrawing(drawing);
      if (text.length > room) break;
      room -= text.length;
      texts.push(text);
    }
    return texts;
  };
  return `{"past":[${fitting(past.toReversed()).reverse()}],"present":${now},"future":[${fitting(future)}]}`;
}

function writtenDrawing(drawing: Drawing): string {
  return JSON.stringify(drawing, (key, value: unknown) => {
    if (key === 'laws') return undefined;
    return isGrid(value) ? { rows: value.rows, columns: value.columns, runs: encodeRuns(value) } : value;
  });
}

function read(text: string | null, playable: Playable): History | undefined {
  const world = worldOf(playable);
  const revived: History | null = JSON.parse(text ?? 'null', (key, value) => {
    if (key === 'timeline') return { ...value, laws: lawsOf(world, value.cellType) };
    return value?.runs === undefined ? value : decodeRuns(value.runs, value);
  });
  return revived ?? undefined;
}

function isGrid(value: unknown): value is Grid {
  return typeof value === 'object' && value !== null && 'cells' in value;
}
