import * as z from 'zod';
import { MISTAKE_KINDS, type MistakeKind } from '../../result/kinds.ts';

const LIGHT = 0.15;
const HEAVY = 0.3;

/** The share of the points for boards that one slip costs. One that leaves the middle of the board right costs less. */
export const USUAL_DEDUCTIONS: Readonly<Record<MistakeKind, number>> = {
  edges: LIGHT,
  layout: LIGHT,
  colours: LIGHT,
  crash: LIGHT,
  rule: HEAVY,
  neighbours: HEAVY,
  'update-order': HEAVY,
  orientation: HEAVY,
  generations: HEAVY,
  'cell-type': HEAVY,
  constructor: HEAVY,
  getter: HEAVY,
  steps: HEAVY,
  inheritance: HEAVY,
};

const share = z.union([
  z
    .number()
    .min(0)
    .max(100)
    .transform((value) => (value > 1 ? value / 100 : value)),
  z
    .string()
    .regex(/^(100|\d\d?(\.\d+)?) ?%$/, 'expected a share such as 0.3, or a percentage such as 30%')
    .transform((text) => Number.parseFloat(text) / 100),
]);

export const deductionSettings = z
  .partialRecord(z.enum(MISTAKE_KINDS), share)
  .describe('With `scoring: mistakes`, what one slip of a kind costs of the points for boards: 0.3, or 30%.');
