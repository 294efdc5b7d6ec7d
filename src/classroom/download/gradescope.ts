import { parse } from 'yaml';
import * as z from 'zod';
import type { Student } from '../../result/class.ts';
import { describeError, LifecheckError } from '../../support/errors.ts';
import { type Group, groupedBy } from '../../support/groups.ts';
import { listed } from '../../support/words.ts';
import type { HandIn, Item, Platform } from './platform.ts';

const METADATA = 'submission_metadata.yml';

export const gradescope: Platform = {
  name: 'gradescope',
  description: 'a Gradescope export',
  ownFiles: [METADATA],
  recognises: (items) => items.some(({ name }) => name === METADATA),
  async handIns({ items, read }) {
    const submissions = Object.entries(parseMetadata(await read(METADATA)));
    const handIns = submissions.map(([folder, { ':submitters': submitters, ':created_at': time }]) => ({
      ...handInOf(folder, submitters, items),
      ...(time && { time }),
    }));
    return [...groupedBy(handIns, ({ key }) => key).values()].map(latestOf);
  },
};

const text = z.string().catch('');
const submitter = z.object({ ':name': text, ':sid': text, ':email': text });
const metadata = z.record(z.string(), z.object({ ':submitters': z.array(submitter).catch([]), ':created_at': text }));

function parseMetadata(yaml: string): z.infer<typeof metadata> {
  try {
    // Every value stays text, so that an id keeps its leading zeros.
    return metadata.parse(parse(withoutResults(yaml), { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' }));
  } catch (error) {
    const cause = error instanceof z.ZodError ? 'it lists no submissions.' : describeError(error).split('\n')[0];
    throw new LifecheckError(`${METADATA}: ${cause}`, 'Export the submissions from Gradescope again.');
  }
}

/**
 * The autograder's output for every attempt is nearly all of the file. It would take the parser hundreds of megabytes,
 * and Ruby may close a quoted text at the very start of a line, which the parser refuses.
 */
function withoutResults(yaml: string): string {
  let within: RegExp | undefined;
  const isKept = (line: string): boolean => {
    if (within?.test(line)) return false;
    const [, indent] = /^( +):(?:results|history):/.exec(line) ?? [];
    within = indent === undefined ? undefined : new RegExp(`^(?:${indent}[ -]|['"]?\\s*$)`);
    return !within;
  };
  return yaml.split('\n').filter(isKept).join('\n');
}

function handInOf(folder: string, submitters: z.infer<typeof submitter>[], items: readonly Item[]): HandIn {
  const students = submitters.map(
    ({ ':name': name, ':sid': sid, ':email': email }): Student => ({
      id: sid || email,
      name: name || email,
      ...(email && { email }),
      idFrom: 'gradescope',
    }),
  );
  const name = listed(students.map((student) => student.name)) || folder;
  const ids = students.map(({ id, email }) => email ?? id).sort();
  return {
    // Each new attempt gets a new folder, so the submitters are what lasts.
    key: ids.length > 0 && ids.every(Boolean) ? ids.join('+') : folder,
    name,
    students: students.length > 0 ? students : [{ id: '', name, idFrom: 'gradescope' }],
    late: false,
    pieces: items.filter((item) => item.name === folder).map((item) => ({ item: item.name })),
    setAside: [],
    notes: [],
  };
}

/** Gradescope numbers submissions as they arrive. */
function latestOf(attempts: Group<HandIn>): HandIn {
  const numberOf = ({ pieces }: HandIn): number => Number(/\d+/.exec(pieces[0]?.item ?? '')?.[0] ?? 0);
  const latest = attempts.reduce((one, other) => (numberOf(other) > numberOf(one) ? other : one));
  const setAside = attempts.flatMap((attempt) => (attempt === latest ? [] : attempt.pieces.map(({ item }) => item)));
  return { ...latest, setAside, notes: setAside.map((item) => `${item} was left out for a later attempt.`) };
}
