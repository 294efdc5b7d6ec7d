import * as z from 'zod';

export const javaSettings = z.strictObject({
  home: z.string().optional().describe('The JDK. By default JAVA_HOME, then the PATH, then the usual places.'),
  javafx: z.string().optional().describe("The folder of OpenJFX's jars. By default PATH_TO_FX, then the usual places."),
  support: z
    .string()
    .optional()
    .describe(
      "A folder of the instructor's Java files and jars. Each is used where a student has no class of that name.",
    ),
  replace: z
    .array(z.string())
    .default([])
    .describe("Classes that are always taken from the support folder, in place of the student's."),
});

export const classesSettings = z.strictObject({});
