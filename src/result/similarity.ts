import * as z from 'zod';

const side = z.object({ name: z.string(), folder: z.string() });

const shownPair = z.object({
  first: side,
  second: side,
  similarity: z.number(),
  mistakes: z.array(z.string()).describe('The labels of the rare mistakes that both make.'),
  page: z.string().describe('Its name in the folder `similarity`.'),
});

export const similaritySchema = z.object({
  pairs: z.array(shownPair),
  untouched: z.array(side).describe('Taken for starter code that was handed in as it was given.'),
  problems: z.array(z.string()).describe('Which submissions could not be compared, and why.'),
  fault: z.string().optional().describe('Why none could be.'),
});

export type ShownPair = z.infer<typeof shownPair>;

/** What the class's page says about similar submissions. It is for staff alone. */
export type Similarity = z.infer<typeof similaritySchema>;

/** One of a pair's files, with the lines that the other submission has too. */
export interface MarkedFile {
  readonly path: string;
  readonly stretches: readonly Stretch[];
}

export interface Stretch {
  readonly firstLine: number;
  readonly lines: readonly string[];
  /** Set for a shared passage: its number on its own side, and that of the passage most like it on the other. */
  readonly shared?: { readonly number: number; readonly twin: number | undefined } | undefined;
}
