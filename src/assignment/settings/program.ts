import * as z from 'zod';

const text = z.string().trim().min(1);

// YAML reads the answer 1 as a number, and an instructor means the digit.
const word = z.union([z.string().regex(/^.*$/, 'expected one line'), z.number().transform(String)]);

export const programSettings = z.strictObject({
  build: text.optional().describe('A command that is run once, before the cases.'),
  run: text.optional().describe('The command for one case, with {input} {generations} {out}.'),
  arguments: z
    .array(word)
    .optional()
    .describe('In place of the board file and the number of generations, with {input} and {generations}.'),
  entry: text.optional().describe('The file that holds the entry point, where a submission has several.'),
  python: text.optional().describe('The Python interpreter: a name on the PATH, or a path.'),
  readable: z.array(text).default([]).describe('Other files and folders that the program may read, such as a library.'),
  tools: z.array(text).optional().describe('Programs on the PATH that a Makefile or a script goes on to start.'),
  answers: z
    .array(word)
    .optional()
    .describe('The lines that are typed at its prompts, with {input} and {generations}.'),
  stepKey: word.optional().describe('The line that is typed for each generation; "" for Enter alone.'),
  quitKey: word.optional().describe('The line that is typed last.'),
  endless: z.boolean().optional().describe('It is meant to run for ever, and is stopped after the last generation.'),
});

export const refusalSettings = z.strictObject({
  board: z
    .union([z.string(), z.literal(false)])
    .optional()
    .describe("The board file's text, or false for no file."),
  arguments: z.array(word).optional().describe('In place of the usual arguments.'),
  run: text.optional().describe('In place of program.run.'),
  answers: z.array(word).optional().describe('In place of program.answers.'),
  exitCode: z.int().min(0).max(255).optional().describe('With no message either, any code but 0 will do.'),
  message: z
    .union([text, z.literal(true)])
    .optional()
    .describe('Words that it must print, in any letter case, or true for any complaint.'),
  asksAgain: z.boolean().optional().describe('It must take a later answer, and then show its boards.'),
});

export const printingSettings = refusalSettings.pick({ arguments: true, run: true, answers: true }).extend({
  header: z.string().optional().describe('In place of input.header.'),
  lines: z
    .union([text, z.literal(false)])
    .optional()
    .describe(
      'Only the lines that hold these words are compared, on whichever stream they come. With false none is, and the run must only succeed.',
    ),
});

export type Printing = z.infer<typeof printingSettings>;
export type Refusal = z.infer<typeof refusalSettings>;
