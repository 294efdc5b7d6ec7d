import * as z from 'zod';
import { matchesGlob } from '../../support/glob.ts';
import { sizeSetting } from './world.ts';

const MAX_GENERATIONS = 10_000;

export const generationsSetting = z.int().min(0).max(MAX_GENERATIONS);

export const keepSetting = z
  .union([z.enum(['all', 'last']), z.array(generationsSetting).min(1), z.strictObject({ every: z.int().min(1) })])
  .describe('The generations that goldens hold and a submission must show.');

export const caseSettings = z.strictObject({
  generations: generationsSetting.optional(),
  keep: keepSetting.optional(),
  hidden: z.boolean().optional().describe('A student sees that it failed, never its board or output.'),
});

export const generatedSettings = z.strictObject({
  count: z.int().min(0).max(100).default(0).describe('Cases drawn afresh for each submission.'),
  generations: generationsSetting.optional(),
  smallest: sizeSetting.optional(),
  largest: sizeSetting.optional(),
});

/** Where the settings name neither size, the fixtures add their own shapes to these. */
export const USUAL_SIDES = { smallest: 6, largest: 12 } as const;

const points = z.number().nonnegative();

export const checkSettings = z
  .record(z.string(), z.union([points, z.literal('off'), z.strictObject({ extra: points })]))
  .describe('Points for each check, by a glob on its id. The last match counts; with none a check is worth 1.');

export function keptGenerations(keep: z.infer<typeof keepSetting>, generations: number): number[] {
  const all = Array.from({ length: generations + 1 }, (_, generation) => generation);
  if (keep === 'all') return all;
  if (keep === 'last') return [generations];
  return all.filter((generation) => (Array.isArray(keep) ? keep.includes(generation) : generation % keep.every === 0));
}

export function checkSettingOf(
  checks: z.infer<typeof checkSettings>,
  id: string,
): z.infer<typeof checkSettings>[string] {
  return Object.entries(checks).findLast(([glob]) => matchesGlob(id, glob))?.[1] ?? 1;
}
