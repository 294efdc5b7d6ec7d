import * as z from 'zod';
import { studentSchema } from '../result/class.ts';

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

/** The submissions that a typed id or name can mean. A caller acts only on exactly one. */
export function entriesNamed<Named extends Entry>(typed: string, entries: readonly Named[]): Named[] {
  for (const spelling of [(text: string) => text, asSpreadsheetLeavesIt]) {
    const wanted = spelling(typed);
    for (const namesOf of namings) {
      const found = entries.filter((entry) => namesOf(entry).some((name) => name !== '' && spelling(name) === wanted));
      if (found.length > 0) return found;
    }
  }
  return [];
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
