import * as z from 'zod';

const MAX_TEXT = 10_000;

const text = z.string().max(MAX_TEXT);
const words = text.trim().normalize();

/** The cells of a row of `adjustments.csv`. Points are such as `4`, `-2.5` or `50%`. */
const mark = z.object({ points: words, reason: words });

/**
 * A change says what its writer saw, so it is refused if somebody else has changed the same thing since. To undo it,
 * swap `before` and `after`. `null` stands for no row.
 */
export const changeSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('adjustment'),
    folder: text,
    item: words,
    before: mark.nullable(),
    after: mark.nullable(),
  }),
  z.object({
    kind: z.literal('comment'),
    folder: text,
    file: text.optional(),
    line: z.int().positive().optional(),
    before: words.nullable(),
    after: words.nullable(),
  }),
  z.object({ kind: z.literal('look'), folder: text, cause: text, before: z.boolean(), after: z.boolean() }),
]);

export const saveSchema = z.object({ label: text, changes: z.array(changeSchema).min(1) });

export const proposalSchema = z.object({
  group: text,
  treatment: z.enum(['deduct', 'accept', 'add', 'total', 'stand']),
  ...mark.shape,
});

/** Without `choose`, it accepts the edits that the diagnosis confirmed. */
export const regradeSchema = z.object({ folder: text, gradedAt: text, choose: text.optional() });

export const actionIdSchema = z.object({ id: text });

export type Mark = z.infer<typeof mark>;
export type Change = z.infer<typeof changeSchema>;
export type ChangeOf<Kind extends Change['kind']> = Extract<Change, { kind: Kind }>;
export type Save = z.infer<typeof saveSchema>;
export type Proposal = z.infer<typeof proposalSchema>;
export type Treatment = Proposal['treatment'];
export type Regrade = z.infer<typeof regradeSchema>;

export function reversed<Each extends Change>(change: Each): Each {
  return { ...change, before: change.after, after: change.before };
}
