import * as z from 'zod';
import { studentSchema } from '../result/class.ts';
import { groupedBy } from '../support/groups.ts';

/** Whose a submission is. It is all that a report needs of the download. */
export const entrySchema = z.object({
  key: z.string().describe('Tells it from the others, in this download and in a later one.'),
  name: z.string(),
  students: z.array(studentSchema),
  late: z.boolean(),
  time: z.string().optional().describe('When the platform got it. It may lack an offset from UTC.'),
  commits: z
    .array(z.object({ id: z.string(), at: z.number() }))
    .optional()
    .describe('Of a Git folder: those dated after the due date, in milliseconds.'),
  items: z.array(z.string()).optional().describe('Its names in the download, under which feedback goes back.'),
  notes: z.array(z.string()),
});

export type Entry = z.infer<typeof entrySchema>;

/** The ways in which people name a student, the surest first. */
const namings: readonly ((entry: Entry) => string[])[] = [
  ({ students }) => students.map(({ id }) => id),
  ({ key }) => [key],
  ({ students }) => students.flatMap(({ email }) => email ?? []),
  ({ name, students }) => [name, ...students.map((student) => student.name)],
];

const spellings: readonly ((text: string) => string)[] = [(text) => text, asSpreadsheetLeavesIt];

/** For each spelling and naming, the places of the entries that have a name. A sheet may ask for thousands. */
const indexes = new WeakMap<
  readonly Entry[],
  { spelling(text: string): string; places: Map<string, { at: number }[]> }[]
>();

/** The submissions that a typed id or name can mean. A caller acts only on exactly one. */
export function entriesNamed<Named extends Entry>(typed: string, entries: readonly Named[]): Named[] {
  const index =
    indexes.get(entries) ??
    spellings.flatMap((spelling) =>
      namings.map((namesOf) => {
        const names = entries.flatMap((entry, at) =>
          namesOf(entry).flatMap((name) => (name === '' ? [] : { name, at })),
        );
        return { spelling, places: groupedBy(names, ({ name }) => spelling(name)) };
      }),
    );
  indexes.set(entries, index);
  const found = index.map(({ spelling, places }) => places.get(spelling(typed))).find(Boolean) ?? [];
  return [...new Set(found.flatMap(({ at }) => entries[at] ?? []))];
}

/** What to type for this submission: its id, unless that could mean another. */
export function typedName({ key, students }: Entry, entries: readonly Entry[]): string {
  const id = students[0]?.id ?? '';
  return entriesNamed(id, entries).length === 1 ? id : key;
}

/** Says why a typed name does not pick out one submission. */
export function namingProblem(typed: string, found: readonly Entry[]): string {
  if (found.length === 0) return `no submission is from "${typed}".`;
  const ids = found.map(({ key, students }) => students[0]?.id || key);
  const telling = new Set(ids).size === ids.length ? ids : found.map(({ key }) => key);
  return `"${typed}" could be any of ${telling.join(', ')}.`;
}

/** A spreadsheet drops an id's leading zeros, and keeps the apostrophe that guards a cell from being a formula. */
function asSpreadsheetLeavesIt(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/^'/, '')
    .replace(/^0*(\d+)(?:\.0+)?$/, '$1');
}
