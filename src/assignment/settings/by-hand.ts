import * as z from 'zod';
import { comparable } from '../../support/words.ts';

/** The names are typed again in `adjustments.csv`, where some words and signs already have a meaning. */
export const byHandSettings = z
  .record(z.string(), z.number().positive())
  .superRefine((parts, context) => {
    const seen = new Set<string>();
    for (const name of Object.keys(parts)) {
      const problem = problemWith(comparable(name), seen);
      if (problem) context.addIssue({ code: 'custom', path: [name], message: problem });
      seen.add(comparable(name));
    }
  })
  .describe('Parts that a person marks, such as style, with their points. They come on top of "points".');

function problemWith(name: string, seen: ReadonlySet<string>): string | undefined {
  if (['', 'total', 'late'].includes(name) || name.includes('*')) {
    return 'choose another name, since this one has its own meaning in adjustments.csv';
  }
  return seen.has(name) ? 'another part has the same name' : undefined;
}
