import * as z from 'zod';
import { clockAt, readTime } from '../../support/clock.ts';

const time = z
  .string()
  .refine((text) => readTime(text) !== undefined, 'expected a date and a time, such as 2026-11-08 23:59');

const zone = z.string().refine(isZone, 'expected UTC or the time zone of a place, such as America/New_York');

const percentage = z.string().regex(/^\d+(?:\.\d+)? ?%$/, 'expected points or a percentage, such as 5 or 10%');

export const dueSettings = z
  .strictObject({
    date: time.describe('The last minute that is on time, such as 2026-11-08 23:59.'),
    zone: zone.describe('The time zone of the dates here, such as America/New_York.'),
    penaltyPerDay: z
      .union([z.number().nonnegative(), percentage])
      .default(0)
      .describe('For each day that has begun: points, or a percentage of the maximum.'),
    graceMinutes: z.number().nonnegative().default(0).describe('Work that is no later than this costs nothing.'),
    extensions: z.record(z.string(), time).default({}).describe('Other due dates, by student.'),
    downloadZone: zone.optional().describe("The time zone of the download's times, where it names none."),
  })
  .describe('When the work is due. Only `grade` uses it, and no export holds it.');

export type DueSettings = z.infer<typeof dueSettings>;

/** A short name such as EST or BST has no daylight saving, or means another country than its writer did. */
function isZone(name: string): boolean {
  try {
    return /\/|^UTC$/.test(name) && Number.isFinite(clockAt(0, name));
  } catch {
    return false;
  }
}
