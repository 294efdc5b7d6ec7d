import * as z from 'zod';

const glob = z.string().trim().min(1);

export const testSettings = z
  .strictObject({
    folder: z
      .string()
      .trim()
      .transform((name) => name.replace(/^\.\/|\/$/g, ''))
      .refine(
        (name) => !/[\\:]/.test(name) && name.split('/').every((piece) => !/^\.*$/.test(piece)),
        'expected the name of a folder beside assignment.yaml',
      )
      .describe('Holds JUnit 5, pytest or Vitest tests. It lies beside assignment.yaml.'),
    hidden: z
      .union([glob.transform((one) => [one]), z.array(glob)])
      .default([])
      .describe('Globs on the names of tests, or of files in the folder, that students must not see.'),
    run: z
      .string()
      .refine((command) => command.includes('{report}'), 'expected a command that writes JUnit XML to {report}')
      .optional()
      .describe('For any other kind of test: a shell command that writes JUnit XML to the file {report}.'),
  })
  .describe("The instructor's own tests. Each is a check, test/<name>.");

export type TestSettings = z.infer<typeof testSettings>;
