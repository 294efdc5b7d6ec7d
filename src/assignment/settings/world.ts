import * as z from 'zod';
import { MAX_SIDE, type Size } from '../../life/grid.ts';
import { EDGES } from '../../life/neighbourhood.ts';
import { cellClassFor } from '../../life/rule.ts';
import type { World } from '../../life/world.ts';

const rule = z
  .string()
  .refine(
    (text) => cellClassFor(text) !== undefined,
    'expected conway, fredkin, or a rule such as B36/S23 or B13/S13V',
  );

export const sizeSetting = z
  .union([z.int(), z.string()])
  .refine(
    (size) => parseSize(size) !== undefined,
    `expected a side from 1 to ${MAX_SIDE}, or ROWSxCOLUMNS such as 20x30`,
  );

function oneOrMore<Value extends z.ZodType>(value: Value): z.ZodUnion<[Value, z.ZodArray<Value>]> {
  return z.union([value, z.array(value).min(1)]);
}

export const worldSettings = z.strictObject({
  cells: z
    .union([rule, z.record(z.string().regex(/^\d+$/), rule)])
    .default('conway')
    .describe('The rule, or the rule for each type number of a board file.'),
  edges: oneOrMore(z.enum(EDGES))
    .default('dead')
    .describe(
      'What lies beyond the board, or what its outer ring does. A list accepts several readings; goldens follow the first.',
    ),
  order: oneOrMore(z.enum(['row-first', 'column-first']))
    .default('row-first')
    .describe('Which number of a pair comes first. A list accepts several readings; fixtures follow the first.'),
  size: sizeSetting.optional().describe('The size of every board, where the handout fixes one.'),
});

/** Every accepted reading of the handout. Fixtures and goldens follow the first. */
export function readingsOf(settings: z.infer<typeof worldSettings>): [World, ...World[]] {
  const rules = typeof settings.cells === 'string' ? { 0: settings.cells } : settings.cells;
  const cells = new Map(
    Object.entries(rules).flatMap(([type, text]) => {
      const Kind = cellClassFor(text);
      return Kind ? [[Number(type), Kind] as const] : [];
    }),
  );
  const size = settings.size === undefined ? undefined : parseSize(settings.size);
  const [first, ...others] = [settings.order]
    .flat()
    .flatMap((order) => [settings.edges].flat().map((edges) => ({ cells, edges, order, size })));
  return [first ?? { cells, edges: 'dead', order: 'row-first', size }, ...others];
}

/** `10` or `20x30`, rows first. */
export function parseSize(size: number | string): Size | undefined {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(String(size).trim());
  if (!match) return undefined;
  const [rows, columns] = [Number(match[1]), Number(match[2] ?? match[1])];
  return Math.min(rows, columns) >= 1 && Math.max(rows, columns) <= MAX_SIDE ? { rows, columns } : undefined;
}
