import * as z from 'zod';
import { FEEDBACK_LEVELS, SCORINGS, SUBMISSION_KINDS } from '../../result/kinds.ts';
import { inputSettings, pictureSettings, textSettings } from './boards.ts';
import { byHandSettings } from './by-hand.ts';
import { caseSettings, checkSettings, generatedSettings, generationsSetting, keepSetting } from './cases.ts';
import { dueSettings } from './due.ts';
import { classesSettings, javaSettings } from './java.ts';
import { adapterSettings, functionSettings, memberSettings, objectSettings } from './library.ts';
import { limitSettings } from './limits.ts';
import { printingSettings, programSettings, refusalSettings } from './program.ts';
import { requirementSettings } from './requirements.ts';
import { deductionSettings } from './scoring.ts';
import { testSettings } from './tests.ts';
import { windowSettings } from './window.ts';
import { worldSettings } from './world.ts';

const referenceSettings = z
  .strictObject({
    solution: z.string().describe('Its path, from the course folder.'),
    command: z.string().optional(),
    symbols: z
      .boolean()
      .default(false)
      .describe('Whether its boards are beyond the engine, and are compared as symbols.'),
  })
  .describe("The instructor's own solution. Write it by hand, or with `update --from`.");

/** What a part may set for itself. An assignment without parts is one part. */
export const partSettings = z.strictObject({
  accepts: z
    .array(z.enum(SUBMISSION_KINDS))
    .min(1)
    .default([...SUBMISSION_KINDS])
    .describe('The kinds of submission that earn points.'),
  reference: referenceSettings.optional(),
  world: worldSettings.prefault({}),
  generations: generationsSetting.default(4).describe('How far each case runs.'),
  keep: keepSetting.default('all'),
  cases: z.record(z.string(), caseSettings).default({}).describe('Settings for cases, by a glob on their names.'),
  generated: generatedSettings.prefault({}),
  input: inputSettings.prefault({}),
  text: textSettings.prefault({}),
  picture: pictureSettings.prefault({}),
  checks: checkSettings.default({}),
  deductions: deductionSettings.default({}),
  limits: limitSettings.prefault({}),
  program: programSettings.prefault({}),
  refuses: z
    .record(z.string().regex(/^[\w-]+$/), refusalSettings)
    .optional()
    .describe('Bad input that a program must refuse. Each is a check refuses/<name>.'),
  prints: z
    .record(z.string().regex(/^[\w-]+$/), printingSettings)
    .optional()
    .describe(
      "Other output of a program, which must be that of the instructor's solution. Each is a check prints/<name>.",
    ),
  java: javaSettings.prefault({}),
  classes: classesSettings.optional().describe('Present when Java classes are checked against the classic handout.'),
  function: functionSettings.optional(),
  object: objectSettings.optional(),
  adapter: adapterSettings.optional(),
  members: memberSettings.optional(),
  tests: testSettings.optional(),
  memory: z.boolean().optional().describe('Whether C and C++ are checked for memory errors and leaks.'),
  require: requirementSettings.optional(),
  window: windowSettings.optional().describe('Present when a window is driven and checked.'),
});

export const assignmentSettings = partSettings.extend({
  schemaVersion: z.literal(1).default(1),
  title: z.string().optional(),
  points: z.number().positive().default(100).describe('What the checks are worth in a gradebook.'),
  byHand: byHandSettings.optional(),
  due: dueSettings.optional(),
  scoring: z
    .enum(SCORINGS)
    .default('cases')
    .describe('Whether each failed case loses its points, or each slip is charged once.'),
  feedback: z.enum(FEEDBACK_LEVELS).default('everything').describe('How much a student is told about a failure.'),
  parts: z
    .record(z.string().regex(/^[\w-]+$/), partSettings.extend({ weight: z.number().positive().default(1) }))
    .optional()
    .describe('Parts under one grade. Each takes the settings above, and may change any of them.'),
});

export type PartSettings = z.infer<typeof partSettings>;
export type AssignmentSettings = z.infer<typeof assignmentSettings>;
