import type { Pace } from './pace.ts';

export type Setting = 'low' | 'high';

/** The paces at two settings of a control. One is missing if the board did not move there. */
export interface Paces extends Readonly<Record<Setting, Pace | undefined>> {
  readonly faster: Setting | 'neither' | 'unknown';
}

/** One pace is clearly faster than another if the other takes this many times as long. */
const CLEARLY = 1.25;
const FAR = 2;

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
