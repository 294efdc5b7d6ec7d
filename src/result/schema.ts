import * as z from 'zod';
import {
  ERROR_REASONS,
  FAILURE_REASONS,
  MEDIA,
  MISTAKE_KINDS,
  SANDBOX_LEVELS,
  SKIP_REASONS,
  SUBMISSION_KINDS,
} from './kinds.ts';

const count = z.int().nonnegative();
const status = z.enum(['passed', 'failed', 'error']);
const cells = z
  .string()
  .describe(
    'Cells row by row as runs. A letter is a place in the legend (a to z, then A to Z); a count may precede it.',
  );

const place = z.object({ generation: count, row: count, column: count });

const sourceLine = z.object({ file: z.string(), line: count });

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

const comparison = z
  .object({
    medium: z.enum(MEDIA),
    rows: count,
    columns: count,
    wraps: z.boolean(),
    legend: z.array(legendEntry),
    frames: z.array(frame).describe('In order of generation.'),
  })
  .describe('The boards that were expected and shown.');

const check = z.object({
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

const faultyLine = sourceLine.extend({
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

const diagnosis = z.object({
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
  model: z.json().optional().describe('The simulated program that gives the boards that were seen.'),
  intended: z.json().optional().describe('The assignment in the same form as the simulated program.'),
  cutShort: z
    .enum(['clock', 'probe-timeout', 'grader-fault'])
    .optional()
    .describe('Why the diagnosis ended early, so that another run might find more. No score may rest on it.'),
  probes: count.optional().describe('How many more times the program was run.'),
});

const finding = z
  .object({ message: z.string(), file: z.string().optional(), line: count.optional() })
  .describe('Something for staff to review. It changes no score.');

const deduction = z
  .object({
    key: z.string().describe("A mistake's key, or else stub, left-out, unexplained or other."),
    kind: z.enum(MISTAKE_KINDS).optional(),
    label: z.string(),
    points: z.number().describe('What it costs.'),
    checks: z.array(z.string()).describe('The failed checks over which that is spread.'),
    part: z.string().optional(),
  })
  .describe('One item of the score. Together they are all that is lost of maxScore.');

const review = z
  .object({
    cause: z.string().describe('A few words, which many students can share.'),
    message: z.string(),
    places: z.array(faultyLine).optional().describe('The edit that the message tells of.'),
  })
  .describe('Why a score that stands is worth a look. For staff only.');

const triedVersion = z
  .object({
    path: z.string().describe('What --choose takes to grade this one.'),
    part: z.string().optional(),
    isGraded: z.boolean().describe('Whether the checks of the result are of this one.'),
    status,
    score: z.number(),
    maxScore: z.number(),
    failed: z.array(z.string()).describe('The ids of the checks that it fails.'),
    message: z.string().describe('Its first failure.'),
  })
  .describe('One of several versions in a hand-in. For staff only.');

const part = z.object({
  name: z.string(),
  score: z.number(),
  maxScore: z.number(),
  reading: z.string().optional(),
  diagnosis: diagnosis.optional(),
});

export const handPartSchema = z
  .object({ name: z.string(), points: z.number() })
  .describe('A part that a person marks. Its points come on top of those of the checks.');

export const resultSchema = z
  .object({
    schemaVersion: z.literal(1),
    assignment: z.string(),
    title: z.string().optional(),
    status,
    score: z.number(),
    maxScore: z.number(),
    points: z.number().describe('What the assignment is worth. A gradebook scales the score to it.'),
    byHand: z.array(handPartSchema).optional(),
    sandbox: z.enum(SANDBOX_LEVELS),
    submission: z.object({
      name: z.string(),
      kind: z.enum([...SUBMISSION_KINDS, 'reference', 'unknown']),
      hash: z.string(),
    }),
    assignmentHash: z.string(),
    seed: z.string().optional().describe('Of the generated cases.'),
    toolchain: z.record(z.string(), z.string()).describe("Versions by program, lifecheck's own among them."),
    reading: z.string().optional().describe('Which of several accepted readings the submission was judged by.'),
    notes: z.array(z.string()),
    findings: z.array(finding).optional(),
    deductions: z.array(deduction).optional().describe('Only under `scoring: mistakes`.'),
    review: z.array(review).optional(),
    versions: z.array(triedVersion).optional(),
    parts: z.array(part).optional(),
    checks: z.array(check),
    diagnosis: diagnosis.optional().describe('Only on failure.'),
  })
  .meta({ title: 'lifecheck result' });

export const courseResultSchema = z
  .object({ schemaVersion: z.literal(1), status, results: z.array(resultSchema) })
  .meta({ title: 'lifecheck result of a whole course' });

export type Result = z.infer<typeof resultSchema>;
export type CourseResult = z.infer<typeof courseResultSchema>;
export type Check = z.infer<typeof check>;
export type Comparison = z.infer<typeof comparison>;
export type ComparedFrame = z.infer<typeof frame>;
export type LegendEntry = z.infer<typeof legendEntry>;
export type Place = z.infer<typeof place>;
export type SourceLine = z.infer<typeof sourceLine>;
export type FaultyLine = z.infer<typeof faultyLine>;
export type Diagnosis = z.infer<typeof diagnosis>;
export type Mistake = z.infer<typeof mistake>;
export type Counterexample = z.infer<typeof counterexample>;
export type HandPart = z.infer<typeof handPartSchema>;
export type Finding = z.infer<typeof finding>;
export type PartResult = z.infer<typeof part>;
export type Review = z.infer<typeof review>;
export type TriedVersion = z.infer<typeof triedVersion>;
export type Deduction = z.infer<typeof deduction>;
