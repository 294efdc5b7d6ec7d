import * as z from 'zod';

// What `update` learnt from the instructor's solution, for the checks that only it defines.

const recordedTest = z.object({
  /** What follows `test/` in the check's id. */
  name: z.string(),
  /** Tells it from the others in a report. */
  key: z.string(),
  /** In the folder of tests, where that is known. */
  file: z.string().optional(),
  /** How its runner is asked for it alone. */
  selector: z.string().optional(),
  /** A `private` test needs a hidden file, so only its name and its outcome may be told. */
  access: z.enum(['open', 'private', 'hidden']),
});

const recordedTests = z.object({
  /** The solution's main file. Tests import the student's by this path. */
  entry: z.string().optional(),
  hiddenFiles: z.array(z.string()),
  list: z.array(recordedTest),
});

/** What one call gave, by the member's way of answering. */
const reply = z.object({
  call: z.string(),
  answer: z.json(),
  shares: z.enum(['one-row', 'given-rows']).optional(),
  /** The board after the call, where the call changed it. */
  leaves: z.array(z.string()).optional(),
});

/** The calls made after so many steps, and the board that the code showed just before them. */
const round = z.object({ steps: z.int(), board: z.array(z.string()).optional(), replies: z.array(reply) });

const recordedMember = z.object({
  id: z.string(),
  answersBy: z.enum(['giving', 'printing', 'changing']),
  /** Set where it gives the board that it gets. */
  copies: z.boolean().optional(),
  /** Only a starter repository has these, in place of the solution. */
  published: z.array(z.object({ board: z.array(z.string()), cellType: z.int(), rounds: z.array(round) })).optional(),
});

/** By the name under `prints`. */
const recordedPrints = z.record(z.string(), z.array(z.object({ case: z.string(), lines: z.array(z.string()) })));

export const recordingSchema = z.object({
  schemaVersion: z.literal(1),
  seal: z.string(),
  /** The hash of the solution, where members are compared with it. */
  solution: z.string().optional(),
  members: z.array(recordedMember).optional(),
  tests: recordedTests.optional(),
  prints: recordedPrints.optional(),
});

export type Recording = z.infer<typeof recordingSchema>;
export type RecordedPrints = z.infer<typeof recordedPrints>;
export type RecordedTests = z.infer<typeof recordedTests>;
export type RecordedTest = z.infer<typeof recordedTest>;
export type RecordedMember = z.infer<typeof recordedMember>;
export type Round = z.infer<typeof round>;
export type Reply = z.infer<typeof reply>;
