import * as z from 'zod';
import { comparison, count, place, sourceLine } from './check-schema.ts';
import { MISTAKE_KINDS } from './kinds.ts';

const mistake = z.object({
  kind: z.enum(MISTAKE_KINDS),
  key: z.string().describe('Equal for students who made the same mistake.'),
  label: z.string().describe('A few words for a gradebook, such as "updates in place".'),
  message: z.string().describe('What the program does.'),
  why: z.string().optional(),
  lookFor: z.string().optional(),
  checks: z
    .array(z.string())
    .optional()
    .describe('The failed checks that it accounts for. Hidden ones are never listed.'),
  reach: z
    .enum(['middle', 'edges', 'later-steps'])
    .optional()
    .describe('Only for a partial finding: the cells or steps of which it speaks.'),
  sides: z
    .array(z.enum(['top', 'bottom', 'left', 'right', 'corners']))
    .optional()
    .describe('Where cells go wrong, for a partial finding about the edges.'),
  part: z.string().optional(),
});

const counterexample = z.object({
  board: z.string().describe('A board file.'),
  order: z
    .enum(['row-first', 'column-first'])
    .optional()
    .describe('Which number of a pair comes first. By default the row.'),
  drawing: z.string().optional().describe('The board as rows of text, where there is no wrong cell to show.'),
  generations: count,
  confirmed: z.boolean().describe("Whether the student's own program was run on it."),
  isOwn: z.literal(true).optional().describe('The board is one that the program showed, and was not given.'),
  firstDifference: place.optional(),
  explanation: z.string().optional(),
  comparison: comparison.optional(),
  part: z.string().optional(),
});

const lineChange = z.object({
  before: z.string().describe('Whole lines of the file, from this line on, without the last line end.'),
  after: z.string().describe('What takes their place.'),
});

export const faultyLine = sourceLine.extend({
  kind: z.enum(MISTAKE_KINDS).optional().describe('That of the mistake which the line causes.'),
  context: z
    .object({ firstLine: count, lines: z.array(z.string()) })
    .optional()
    .describe('The line, and those around it.'),
  edit: lineChange
    .extend({
      others: z
        .array(lineChange.extend({ line: count }))
        .optional()
        .describe('Other lines of the file that change with it.'),
    })
    .optional()
    .describe('The edit that proved it. Students see it only under `feedback: edits`.'),
});

export const diagnosis = z.object({
  verdict: z.enum(['explained', 'unexplained']),
  mistakes: z.array(mistake),
  message: z.string().describe('The evidence for the verdict.'),
  otherReadings: z
    .array(z.string())
    .optional()
    .describe('Mistakes that give the same boards and could not be ruled out.'),
  counterexample: counterexample.optional(),
  places: z
    .array(faultyLine)
    .optional()
    .describe('Lines where an edit removes a mistake, or where the program crashed.'),
  model: z.json().optional().describe('The simulation: the wrong program that was fitted.'),
  intended: z.json().optional().describe('The assignment in the same form as the simulation.'),
  cutShort: z
    .enum(['clock', 'probe-timeout', 'grader-fault'])
    .optional()
    .describe('Why the diagnosis ended early, so that another run might find more. No score may rest on it.'),
  probes: count.optional().describe('How many more times the program was run.'),
});

export type Counterexample = z.infer<typeof counterexample>;
export type Diagnosis = z.infer<typeof diagnosis>;
export type FaultyLine = z.infer<typeof faultyLine>;
export type Mistake = z.infer<typeof mistake>;
