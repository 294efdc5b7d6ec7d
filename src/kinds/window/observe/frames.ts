import { isDeepStrictEqual } from 'node:util';
import { sameSize } from '../../../life/grid.ts';
import type { Painting } from '../../../life/painting.ts';
import type { Time } from './driver/protocol.ts';

/** One look at the screen. It is calm if no thread of the program was at work just before or just after. */
export interface Shot {
  readonly painting: Painting;
  readonly calm: boolean;
  readonly time: Time;
}

/** A picture that stood on the screen, with the first and the last time that it was seen there. */
export interface ScreenPicture {
  readonly painting: Painting;
  readonly first: Time;
  readonly last: Time;
  readonly shots: number;
}

/** The successive pictures of a board that moves. */
export interface Run {
  readonly frames: readonly ScreenPicture[];
  /** Whether each came for a press of its own, so that none can have come between. */
  readonly isStepped?: boolean;
}

/** A program that spins, or repaints without a break, is calm in fewer shots than this. */
const RESTLESS_SHARE = 0.04;
const SHOTS_TO_TELL = 25;

/**
 * The pictures that repeated shots confirm, in order. A busy machine can hold a half-drawn picture on the screen for
 * any length of time, so only calm shots count. A program that is never calm must show a picture once more instead.
 */
export function confirmedFrames(shots: readonly Shot[], holdMillis = 0): ScreenPicture[] {
  const calm = shots.filter((shot) => shot.calm);
  const isRestless = shots.length >= SHOTS_TO_TELL && calm.length < RESTLESS_SHARE * shots.length;
  const confirmed = glimpses(isRestless ? shots : calm).filter(
    (frame) => frame.shots >= (isRestless ? 3 : 2) && frame.last.at - frame.first.at >= holdMillis,
  );
  return joined(confirmed);
}

/** Every picture that was seen at all. */
export function glimpses(shots: readonly Shot[]): ScreenPicture[] {
  return joined(shots.map(({ painting, time }) => ({ painting, first: time, last: time, shots: 1 })));
}

/** Makes one frame of neighbours that look the same. */
export function joined(frames: readonly ScreenPicture[], isSame = samePainting): ScreenPicture[] {
  const result: ScreenPicture[] = [];
  for (const frame of frames) {
    const previous = result.at(-1);
    if (previous && isSame(previous.painting, frame.painting)) {
      result[result.length - 1] = { ...previous, last: frame.last, shots: previous.shots + frame.shots };
    } else result.push(frame);
  }
  return result;
}

/** For each frame after the first, whether the look before it was so recent that no other can have come between. */
export function closelyWatched(frames: readonly ScreenPicture[]): boolean[] {
  const shortest = Math.min(...intervalsOf(frames));
  return frames
    .slice(1)
    .map(({ first }, index) => first.at - (frames[index]?.last.at ?? 0) < Math.min(0.6 * shortest, 450));
}

/** Milliseconds from each change to the next. */
export function intervalsOf(frames: readonly ScreenPicture[]): number[] {
  return frames.slice(2).map((frame, index) => frame.first.at - (frames[index + 1]?.first.at ?? 0));
}

/** Seconds from one time to another, less what a busy machine took. */
export function secondsBetween(earlier: Time, later: Time): number {
  return (later.at - later.stalled - (earlier.at - earlier.stalled)) / 1000;
}

export function samePainting(one: Painting, other: Painting): boolean {
  return one === other || (sameSize(one, other) && isDeepStrictEqual(one.colours, other.colours));
}
