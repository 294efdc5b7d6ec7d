import * as z from 'zod';
import { SANDBOX_LEVELS, SCORINGS } from '../result/kinds.ts';
import { shellQuoted } from '../support/words.ts';

/** All that decides a score, besides the submission. */
export const termsSchema = z.object({
  assignment: z.string(),
  assignmentHash: z.string(),
  version: z.string(),
  sandbox: z.enum(SANDBOX_LEVELS),
  scoring: z.enum(SCORINGS).default('cases'),
  command: z.string().optional(),
  cases: z.array(z.string()),
  checks: z.array(z.string()),
  seed: z.string().optional(),
});

export type Terms = z.infer<typeof termsSchema>;

const NAMES: Readonly<Record<keyof Terms, string>> = {
  assignment: 'assignment',
  assignmentHash: 'fixtures or settings',
  version: "lifecheck's version",
  sandbox: 'sandbox level',
  scoring: 'scoring',
  command: '--command',
  cases: '--case',
  checks: '--check',
  seed: '--seed',
};

/** In what two sets of terms differ. */
export function differences(one: Terms, other: Terms): string[] {
  return termsSchema
    .keyof()
    .options.filter((term) => JSON.stringify(one[term]) !== JSON.stringify(other[term]))
    .map((term) => NAMES[term]);
}

/** The options that leave out part of the assignment, as arguments. */
export function narrowing({ cases, checks }: Pick<Terms, 'cases' | 'checks'>): string[] {
  return [...cases.flatMap((glob) => ['--case', glob]), ...checks.flatMap((glob) => ['--check', glob])];
}

/** The warning that goes wherever a narrowed score does. */
export function partialNotice(terms: Pick<Terms, 'cases' | 'checks'>): string | undefined {
  const words = narrowing(terms).map(shellQuoted).join(' ');
  return words ? `Not a full grade: only ${words} was graded.` : undefined;
}
