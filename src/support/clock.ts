import { remembered } from './remembered.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A date and a time as they were written, to the minute. */
export interface Reading {
  /** What the clock showed, in milliseconds, counted as if it were in UTC. */
  readonly clock: number;
  /** How far that clock is ahead of UTC, where the text says so. */
  readonly offset: number | undefined;
}

const written = /^(\d{4}-\d\d-\d\d)[ T]+(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)? *(Z|UTC|([+-])(\d\d):?(\d\d))?$/;

/** Reads `2026-11-08 23:59`, with or without seconds and an offset. Undefined for a day that no calendar has. */
export function readTime(text: string): Reading | undefined {
  const [, day, hour = '', minute, zone, sign, hours = 0, minutes = 0] = written.exec(text.trim()) ?? [];
  const iso = `${day}T${hour.padStart(2, '0')}:${minute}`;
  const clock = Date.parse(`${iso}Z`);
  if (Number.isNaN(clock) || !new Date(clock).toISOString().startsWith(iso)) return undefined;
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  return { clock, offset: zone === undefined ? undefined : offset };
}

/** When a zone's clocks showed this. The two differ only in the hour that daylight saving repeats or skips. */
export function instantsOf({ clock, offset }: Reading, zone: string): { earliest: number; latest: number } {
  if (offset !== undefined) return { earliest: clock - offset, latest: clock - offset };
  const candidates = [clock - DAY, clock + DAY].map((near) => clock - (clockAt(near, zone) - near));
  const real = candidates.filter((instant) => clockAt(instant, zone) === clock);
  const instants = real.length > 0 ? real : candidates;
  return { earliest: Math.min(...instants), latest: Math.max(...instants) };
}

/** What a zone's clocks show at an instant. It throws a RangeError for an unknown zone. */
export function clockAt(instant: number, zone: string): number {
  const parts = formatFor(zone).formatToParts(instant);
  const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
  return Date.UTC(part('year'), part('month') - 1, part('day'), part('hour'), part('minute'));
}

export function clockName(clock: number): string {
  return new Date(clock).toISOString().slice(0, 16).replace('T', ' ');
}

const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(timeZone: string): Intl.DateTimeFormat {
  const fields = { year: 'numeric', month: 'numeric', day: 'numeric', hour: 'numeric', minute: 'numeric' } as const;
  return remembered(
    formats,
    timeZone,
    () => new Intl.DateTimeFormat('en-US', { timeZone, hourCycle: 'h23', ...fields }),
  );
}
