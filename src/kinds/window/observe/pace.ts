import type { Time } from './driver/protocol.ts';
import { closelyWatched, glimpses, type ScreenPicture, samePainting } from './frames.ts';
import type { ScreenSamples } from './screen-samples.ts';

/** Seconds from one generation to the next, with the bounds that gaps between shots and a busy machine leave. */
export interface Pace {
  readonly seconds: number;
  /** The same, less the time that the program spent waiting for a processor. */
  readonly own: number;
  /** How long a picture stood before the program set to work on the next. */
  readonly idle: number;
  readonly least: number;
  readonly most: number;
}

export type Setting = 'low' | 'high';

/** The paces at two settings of a control. One is missing if the board did not move there. */
export interface Paces extends Readonly<Record<Setting, Pace | undefined>> {
  readonly faster: Setting | 'neither' | 'unknown';
}

/** One pace is clearly faster than another if the other takes this many times as long. */
const CLEARLY = 1.25;
const FAR = 2;
const GENERATIONS = 4;

type Shots = Pick<ScreenSamples, 'shots' | 'frames'>;

/** The first picture was there before sampling began, so its time says nothing. Undefined with under two changes. */
export function paceOf(samples: Shots): Pace | undefined {
  const frames = changesIn(samples);
  const intervals = frames.slice(2).flatMap((frame, index) => {
    const [earlier, previous] = [frames[index], frames[index + 1]];
    return earlier && previous ? [intervalOf(earlier, previous, frame)] : [];
  });
  if (intervals.length === 0) return undefined;
  // A frame that is late lengthens one interval and shortens the next. One that is hidden doubles an interval.
  const outliers = (intervals.length + 1) >> 2;
  const middle = (key: keyof Pace): number => {
    const sorted = intervals.map((interval) => interval[key]).sort((one, other) => one - other);
    const kept = sorted.slice(outliers, sorted.length - outliers);
    return kept.reduce((sum, value) => sum + value, 0) / kept.length;
  };
  return {
    seconds: middle('seconds'),
    own: middle('own'),
    idle: middle('idle'),
    least: middle('least'),
    most: middle('most'),
  };
}

/** Samples the screen until so many intervals are known. A board that moves more slowly than `patience` has that as its least. */
export async function measurePace(
  samples: ScreenSamples,
  intervals: number,
  patience: number,
): Promise<Pace | undefined> {
  let seen = 0;
  while (seen < intervals + 2 && (await samples.untilChanged(() => changesIn(samples).length > seen, patience))) {
    seen = changesIn(samples).length;
  }
  const slow = { seconds: patience, own: patience, idle: patience, least: patience, most: Infinity };
  return paceOf(samples) ?? (seen === 2 ? slow : undefined);
}

/** Watches for longer while the pace is near the one that is asked for without being it, or frames are lacking. */
export async function measureDelay(samples: ScreenSamples, delay: number, patience: number): Promise<Pace | undefined> {
  let pace = await measurePace(samples, GENERATIONS - 1, patience);
  for (let round = 0; round < 3 && pace && pace.most < Infinity; round++) {
    const isNear = pace.seconds > 0.6 * delay && pace.least < 1.2 * delay;
    const isStrained = round === 0 && pace.own < 0.7 * pace.seconds;
    const isPatchy = round < 2 && closelyWatched(samples.frames).filter(Boolean).length < GENERATIONS - 1;
    if (!isPatchy && !(isNear && (isStrained || !fitsDelay(pace, delay)))) break;
    await samples.advance(GENERATIONS, Math.min(patience, 0.5 + 3 * pace.seconds));
    pace = paceOf(samples) ?? pace;
  }
  return pace;
}

/** A timer that is restarted after each generation adds the time of the work to its delay, so more is allowed above. */
export function fitsDelay({ seconds, own, idle }: Pace, delay: number): boolean {
  const fits = (time: number): boolean => time >= 0.88 * delay && time <= 1.4 * delay;
  // A busy machine lengthens that work, but not the wait.
  return fits(seconds) || (fits(own) && Math.abs(idle - delay) < 0.2 * delay);
}

/** Confirmed frames, unless the board moves too fast for them: then whatever differs from all that came just before. */
function changesIn({ shots, frames }: Shots): readonly ScreenPicture[] {
  const calm = shots.filter((shot) => shot.calm);
  const all = glimpses(calm.length > shots.length / 4 ? calm : shots);
  const novel = all.filter(({ painting }, index) =>
    all.slice(Math.max(0, index - 3), index).every((earlier) => !samePainting(earlier.painting, painting)),
  );
  return novel.length >= 8 && novel.length > 3 * frames.length ? novel : frames;
}

function intervalOf(earlier: ScreenPicture, previous: ScreenPicture, frame: ScreenPicture): Pace {
  const stalledBefore = (previous.first.stalled - earlier.first.stalled) / 1000;
  const own = (from: Time, to: Time): number => Math.max(0, to.at - to.delayed - (from.at - from.delayed)) / 1000;
  return {
    seconds: (frame.first.at - previous.first.at) / 1000,
    own: own(previous.first, frame.first),
    idle: (previous.last.at - previous.first.at) / 1000,
    least: own(previous.first, previous.last),
    most: (frame.first.at - earlier.last.at) / 1000 + stalledBefore,
  };
}

/** Measures at both settings, and again for longer while they are neither far apart nor surely alike. */
export async function comparePaces(
  measure: (setting: Setting, intervals: number) => Promise<Pace | undefined>,
): Promise<Paces> {
  const ratios: number[] = [];
  for (let intervals = 1; ; intervals += 2) {
    const high = await measure('high', intervals + 2);
    const low = await measure('low', intervals);
    const factor = intervals === 1 ? FAR : CLEARLY;
    if (isFaster(high, low, factor)) return { low, high, faster: 'high' };
    if (isFaster(low, high, factor)) return { low, high, faster: 'low' };
    if (intervals > 1 && areAlike(low, high)) return { low, high, faster: 'neither' };
    ratios.push(low && high ? low.seconds / high.seconds : 1);
    if (ratios.length < 3) continue;
    // A busy machine does not slow the same setting three times running.
    if (Math.min(...ratios) > FAR) return { low, high, faster: 'high' };
    return { low, high, faster: Math.max(...ratios) < 1 / FAR ? 'low' : 'unknown' };
  }
}

/** A board that stands still is slower than one that moves. A busy machine makes the gap that is asked for wider. */
function isFaster(one: Pace | undefined, other: Pace | undefined, factor: number): boolean {
  if (!one || !other) return one !== undefined;
  if (other.least > (factor + strainOf(other)) * one.seconds) return true;
  // Work that is slowed fills a part of the wait, so the wait alone may be too short to tell.
  const isLonger = (key: keyof Pace): boolean => other[key] > 1.5 * factor * one[key];
  return isLonger('seconds') && isLonger('own') && isLonger('idle') && other.idle > 0.25 * other.seconds;
}

/** Two paces can also look alike because a busy machine allowed no faster one. Then the program was seldom idle. */
function areAlike(low: Pace | undefined, high: Pace | undefined): boolean {
  if (!low || !high) return low === high;
  const isSure = (pace: Pace): boolean => pace.idle > 0.4 * pace.seconds || strainOf(pace) < 0.35;
  const [shorter, longer] = [Math.min(low.seconds, high.seconds), Math.max(low.seconds, high.seconds)];
  return longer < 1.5 * shorter && isSure(low) && isSure(high);
}

function strainOf({ seconds, own }: Pace): number {
  return 1 - own / seconds;
}
