import * as z from 'zod';
import { ERROR_REASONS, FAILURE_REASONS, MEDIA, SKIP_REASONS } from './kinds.ts';

export const count = z.int().nonnegative();
const cells = z
  .string()
  .describe(
    'Cells row by row as runs. A letter is a place in the legend (a to z, then A to Z); a count may precede it.',
  );

export const place = z.object({ generation: count, row: count, column: count });

export const sourceLine = z.object({ file: z.string(), line: count });

const legendEntry = z.object({
  name: z.string().describe('Such as "alive" or "red".'),
  symbol: z.string().describe('Stands for the cell in text.'),
  colour: z.string().describe('Stands for the cell in a picture, as #rrggbb.'),
});

const frame = z.object({
  generation: count,
  outcome: z
    .enum(['equal', 'different', 'missing', 'not-asked'])
    .describe('A board that was not asked for is there to show what the next one grew from.'),
  expected: cells,
  actual: cells.optional().describe('Present when the outcome is "different".'),
});

export const comparison = z
  .object({
    medium: z.enum(MEDIA),
    rows: count,
    columns: count,
    wraps: z.boolean(),
    legend: z.array(legendEntry),
    frames: z.array(frame).describe('In order of generation.'),
  })
  .describe('The boards that were expected and shown.');

export const check = z.object({
  id: z
    .string()
    .describe(
      '<case>/text, <case>/picture, class/…, window/…, member/…, test/…; with <part>/ in front in an assignment of parts.',
    ),
  status: z.enum(['passed', 'failed', 'skipped', 'error']),
  reason: z.enum([...FAILURE_REASONS, ...ERROR_REASONS, ...SKIP_REASONS]).optional(),
  message: z.string(),
  cause: z
    .string()
    .optional()
    .describe("What ended the program: an error's name, a signal, or the limit that it passed."),
  error: z.string().optional().describe("The first line of that error, in the runtime's own words."),
  place: sourceLine.optional().describe("The line of the student's code at which that happened."),
  points: z
    .number()
    .describe('What the check earned. It is below 0 where its mistake costs more than the failed checks are worth.'),
  maxPoints: z.number().describe('What it is worth.'),
  case: z.string().optional().describe('The case that the check belongs to, with its part in front.'),
  extra: z.boolean().optional().describe('Extra credit: outside maxScore, and never a failure of the whole.'),
  hidden: z.boolean().optional(),
  notes: z.array(z.string()).optional().describe('Remarks that cost nothing.'),
  detail: z.string().optional().describe("Preformatted and bounded: a compiler's errors, a trace, or a diff."),
  firstDifference: place.optional(),
  explanation: z.string().optional().describe('What the rules do to the first wrong cell.'),
  comparison: comparison.optional(),
  screenshot: z.base64().optional().describe('A PNG.'),
});

export type Check = z.infer<typeof check>;
export type ComparedFrame = z.infer<typeof frame>;
export type Comparison = z.infer<typeof comparison>;
export type LegendEntry = z.infer<typeof legendEntry>;
export type Place = z.infer<typeof place>;
export type SourceLine = z.infer<typeof sourceLine>;
