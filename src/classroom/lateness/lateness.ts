import type { DueSettings } from '../../assignment/settings/due.ts';
import type { Concern } from '../../result/class.ts';
import { rounded } from '../../result/score.ts';
import { clockAt, clockName, DAY, HOUR, instantsOf, MINUTE, readTime } from '../../support/clock.ts';
import { counted } from '../../support/words.ts';
import { type Entry, entriesNamed, namingProblem } from '../entry.ts';

/** Either the platform's own time proves a penalty, or staff are told what is known. On time, there is neither. */
export interface Lateness {
  readonly isLate: boolean;
  readonly penalty?: { readonly points: number; readonly reason: string };
  readonly doubt?: string;
}

/** No zone's clocks are further behind UTC. */
const FURTHEST_WEST = 12 * HOUR;
const NOT_CHARGED = 'No penalty was charged. Settle it with a row for "late" in adjustments.csv.';

/** `classmates` is the whole class, in which a student with an extension is looked up. */
export function latenessOf(entry: Entry, classmates: readonly Entry[], due: DueSettings, maximum: number): Lateness {
  const deadline = deadlineOf(entry, classmates, due);
  const isPast = (instant: number): boolean => instant > deadline + due.graceMinutes * MINUTE;
  const named = (instant: number): string => clockName(clockAt(instant, due.zone));
  const doubt = (known: string): Lateness => ({ isLate: entry.late, doubt: `${known} ${NOT_CHARGED}` });
  const reading = readTime(entry.time ?? '');
  if (!reading) {
    const commits = (entry.commits ?? []).filter(({ at }) => isPast(at));
    const list = commits.slice(0, 5).map(({ id, at }) => `${id} at ${named(at)}`);
    const count = `It has ${counted(commits.length, 'commit')} dated after it was due`;
    if (commits.length > 0) return doubt(`${count}, by the student's own clock: ${list.join(', ')}.`);
    return entry.late ? doubt('The platform marks it late, and does not say by how much.') : { isLate: false };
  }
  const zone = reading.offset === undefined ? due.downloadZone : due.zone;
  if (zone === undefined) {
    const known = `It may be late: it was handed in at ${clockName(reading.clock)}, and no due.downloadZone says where.`;
    return isPast(reading.clock + FURTHEST_WEST) ? doubt(known) : { isLate: false };
  }
  const handedIn = instantsOf(reading, zone).earliest;
  if (!isPast(handedIn)) return { isLate: false };
  // Days are counted on the clock, so the day on which daylight saving ends is one day, though it has 25 hours.
  const days = Math.max(1, Math.ceil((clockAt(handedIn, due.zone) - clockAt(deadline, due.zone)) / DAY));
  const { penaltyPerDay: rate } = due;
  const points = rounded(
    Math.min(maximum, days * (typeof rate === 'number' ? rate : (Number.parseFloat(rate) * maximum) / 100)),
  );
  const reason = `${counted(days, 'day')} late. It was due at ${named(deadline)} and handed in at ${named(handedIn)}, ${due.zone} time`;
  return { isLate: true, ...(points > 0 && { penalty: { points, reason } }) };
}

/** What the due date could not be applied to. It is said once for the class. */
export function dueConcerns(entries: readonly Entry[], due: DueSettings, marksLate: boolean): Concern[] {
  const untimed = marksLate ? [] : entries.filter(({ time, commits }) => !readTime(time ?? '') && !commits);
  const unknown = `The download gives no time for ${counted(untimed.length, 'submission')}, so none of those has a late penalty. Look on the platform, and add rows for "late" to adjustments.csv.`;
  return [
    ...(untimed.length > 0 ? [{ subject: 'due', message: unknown }] : []),
    ...Object.keys(due.extensions).flatMap((typed) => {
      const found = entriesNamed(typed, entries);
      const message = `An extension was not used, because ${namingProblem(typed, found)}`;
      return found.length === 1 ? [] : [{ subject: 'due.extensions', message }];
    }),
  ];
}

export function instantDue(date: string, { zone }: DueSettings): number {
  const reading = readTime(date);
  if (!reading) throw new RangeError('The due date was not checked.');
  return instantsOf(reading, zone).latest;
}

/** A group has the longest extension of its members. */
function deadlineOf(entry: Entry, classmates: readonly Entry[], due: DueSettings): number {
  const own = Object.entries(due.extensions).filter(([typed]) => {
    const found = entriesNamed(typed, [entry]).length > 0 ? entriesNamed(typed, classmates) : [];
    return found.length === 1 && found[0]?.key === entry.key;
  });
  return Math.max(...[due.date, ...own.map(([, date]) => date)].map((date) => instantDue(date, due)));
}
