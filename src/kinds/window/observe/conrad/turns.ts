import { closelyWatched, type Frame } from '../frames.ts';
import { paceOf } from '../pace.ts';
import { enterLively } from './enter.ts';
import type { ConradVisit } from './session.ts';
import { type Board, findBoard, SLOWEST_SECONDS } from './survey.ts';

export interface Turns {
  readonly board: Board;
  readonly frames: readonly Frame[];
  /** The highest speed at which each turn could be seen, and the seconds that a turn takes there. */
  readonly speed: number;
  readonly period: number;
}

/** The handout gives the numbers no meaning, so slower ones are tried until the turns can be followed. */
export const SPEEDS = [47, 40, 25, 10, 0];
const SHORTEST_SECONDS = 0.06;
const TURNS = 6;

export async function watchTurns(visit: ConradVisit): Promise<Turns> {
  const board = await visit.need(findBoard);
  for (let attempt = 0; ; attempt++) {
    const speed = SPEEDS[attempt] ?? 0;
    await visit.set('paused');
    const canSlow = (await visit.setSpeed(speed)) && speed > 0;
    const film = await enterLively(visit, board);
    await visit.set('running');
    const isTooFast = (): boolean => (paceOf(film)?.seconds ?? Infinity) < SHORTEST_SECONDS;
    await film.until(() => film.frames.length > TURNS, 1);
    if (!isTooFast()) await film.advance(TURNS + 1 - film.frames.length, 2 * SLOWEST_SECONDS);
    const { frames } = film;
    const isPatchy = frames.length > 3 && closelyWatched(frames).filter(Boolean).length < 0.7 * (frames.length - 1);
    if (canSlow && (isTooFast() || (isPatchy && attempt < 2))) continue;
    return { board, frames, speed, period: paceOf(film)?.seconds ?? SLOWEST_SECONDS };
  }
}
