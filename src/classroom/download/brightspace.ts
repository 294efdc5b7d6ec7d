import { clockName, readTime } from '../../support/clock.ts';
import { type Group, groupedBy } from '../../support/groups.ts';
import type { HandIn, Item, Platform } from './platform.ts';

export const brightspace: Platform = {
  name: 'brightspace',
  description: 'a Brightspace download',
  ownFiles: ['index.html'],
  recognises: (items) => items.flatMap(uploadOf).length > 0,
  handIns: async ({ items }) => [...groupedBy(items.flatMap(uploadOf), ({ id }) => id).values()].map(handInOf),
};

interface Upload {
  readonly item: string;
  /** Of the user or the group. No gradebook has it. */
  readonly id: string;
  readonly name: string;
  readonly attempt: string;
  /** Only older versions, which have no folders, put it in the name. */
  readonly file: string | undefined;
}

const pattern =
  /^(?<id>\d+)-\d+ - (?<name>.+?) - (?<attempt>(?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*\d\d(?:(?! - ).)*)(?: - (?<file>.+))?$/s;

function uploadOf({ name: item }: Item): Upload[] {
  const { id, name, attempt, file } = pattern.exec(item)?.groups ?? {};
  return id && name && attempt ? [{ item, id, name, attempt, file }] : [];
}

/** The part of an item's name that says whose attempt it is. Empty if Brightspace did not name it. */
export function attemptOf(item: string): string {
  const [upload] = uploadOf({ name: item, isFolder: false });
  return upload?.file ? item.slice(0, -` - ${upload.file}`.length) : (upload?.item ?? '');
}

function handInOf(uploads: Group<Upload>): HandIn {
  const [{ id, name }] = uploads;
  const attempts = new Set(uploads.map(({ attempt }) => attempt)).size;
  const times = uploads.map(({ attempt }) => timeOf(attempt));
  const time = times.includes(undefined) ? undefined : times.toSorted().at(-1);
  const taken = uploads.filter((_, at) => time === undefined || times[at] === time);
  // Attempts that cannot be put in order are kept side by side, as versions.
  const isUnordered = attempts > 1 && time === undefined;
  const note = isUnordered
    ? `The dates of its ${attempts} attempts cannot be read, so all were taken.`
    : `The latest of ${attempts} attempts was taken: ${time}.`;
  return {
    key: id,
    name,
    students: [{ id, name, idFrom: 'brightspace' }],
    late: false,
    time,
    pieces: taken.map(({ item, file, attempt }) => ({ item, sentAs: file ?? (isUnordered ? attempt : undefined) })),
    setAside: uploads.filter((upload) => !taken.includes(upload)).map(({ item }) => item),
    notes: attempts > 1 ? [note] : [],
  };
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const written =
  /^(?:(?<month>[a-z]+)\.? (?<day>\d\d?)|(?<dayFirst>\d\d?) (?<monthSecond>[a-z]+)\.?),? (?<year>\d{4}),? (?<hour>\d\d?)\D?(?<minute>\d\d)(?: ?(?<half>[ap])\.?m\.?)?$/;

/** From `Nov 8, 2026 610 PM` or `8 November 2026 18_10`. A date in numbers alone could be read two ways. */
function timeOf(attempt: string): string | undefined {
  const found = written.exec(attempt.toLowerCase().replace(/\s+/g, ' '))?.groups;
  if (!found) return undefined;
  const { monthSecond = '', month = monthSecond, dayFirst, day = dayFirst, year, hour, minute, half } = found;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : hour;
  const date = [MONTHS.indexOf(month.slice(0, 3)) + 1, day].map((number) => String(number).padStart(2, '0'));
  const reading = readTime(`${year}-${date.join('-')} ${hours}:${minute}`);
  return reading && clockName(reading.clock);
}
