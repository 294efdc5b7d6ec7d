import { closelyWatched, type Turns } from '../frames.ts';
import { paceOf } from '../pace.ts';
import { type FoundBoard, findBoard, SLOWEST_SECONDS } from './board.ts';
import { enterLively } from './enter.ts';
import type { ConradSession } from './session.ts';

interface TimedTurns extends Turns {
  readonly board: FoundBoard;
  /** The highest speed at which each turn could be seen, and the seconds that a turn takes there. */
  readonly speed: number;
  readonly period: number;
}

/** The handout gives the numbers no meaning, so slower ones are tried until the turns can be followed. */
export const SPEEDS = [47, 40, 25, 10, 0];
const SHORTEST_SECONDS = 0.06;
const TURNS = 6;

export async function watchTurns(session: ConradSession): Promise<TimedTurns> {
  const board = await session.need(findBoard);
  for (let attempt = 0; ; attempt++) {
    const speed = SPEEDS[attempt] ?? 0;
    await session.set('paused');
    const canSlow = (await session.setSpeed(speed)) && speed > 0;
    const samples = await enterLively(session, board);
    await session.set('running');
    const isTooFast = (): boolean => (paceOf(samples)?.seconds ?? Infinity) < SHORTEST_SECONDS;
    await samples.until(() => samples.frames.length > TURNS, 1);
    if (!isTooFast()) await samples.advance(TURNS + 1 - samples.frames.length, 2 * SLOWEST_SECONDS);
    const { frames } = samples;
    const isPatchy = frames.length > 3 && closelyWatched(frames).filter(Boolean).length < 0.7 * (frames.length - 1);
    if (canSlow && (isTooFast() || (isPatchy && attempt < 2))) continue;
    return { board, frames, meaning: board.meaning, speed, period: paceOf(samples)?.seconds ?? SLOWEST_SECONDS };
  }
}
