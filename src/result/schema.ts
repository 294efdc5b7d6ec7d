import * as z from 'zod';
import { check, count } from './check-schema.ts';
import { diagnosis, faultyLine } from './diagnosis-schema.ts';
import { MISTAKE_KINDS, SANDBOX_LEVELS, SUBMISSION_KINDS } from './kinds.ts';

export type { Check, ComparedFrame, Comparison, LegendEntry, Place, SourceLine } from './check-schema.ts';
export type { Counterexample, Diagnosis, FaultyLine, Mistake } from './diagnosis-schema.ts';

const status = z.enum(['passed', 'failed', 'error']);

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
export type HandPart = z.infer<typeof handPartSchema>;
export type Finding = z.infer<typeof finding>;
export type PartResult = z.infer<typeof part>;
export type Review = z.infer<typeof review>;
export type TriedVersion = z.infer<typeof triedVersion>;
export type Deduction = z.infer<typeof deduction>;
