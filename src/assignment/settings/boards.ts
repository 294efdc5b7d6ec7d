import * as z from 'zod';
import { NETPBM_FORMATS } from '../../formats/picture/netpbm.ts';
import type { Palette } from '../../life/phase.ts';
import { HANDOUT_STYLE } from '../../life/text.ts';

// YAML reads `alive: 1` as a number and `alive: true` as a flag, and an instructor means the text.
const symbol = z.union([
  z.string().regex(/^.+$/u),
  z.int().min(0).max(9).transform(String),
  z.boolean().transform(String),
]);
const colour = z.string().regex(/^#?[0-9a-f]{6}$/i, 'expected a quoted colour such as "#00ff00"');
const shown = z.enum(['required', 'optional', 'off']);

const fileName = z
  .string()
  .regex(/^(?!.*(^|\/)\.\.(\/|$))[^/\\][^\\]*$/, 'expected a relative path that stays inside the folder');

export const inputSettings = z.strictObject({
  format: z
    .enum(['pairs', 'grid', ...NETPBM_FORMATS])
    .default('pairs')
    .describe('A line for each live cell, a drawn grid, or a picture with a pixel for each cell.'),
  verbatim: z
    .boolean()
    .default(false)
    .describe("Hand each fixture over unread. It needs the instructor's own reference."),
  via: z.enum(['argument', 'stdin', 'file']).default('argument').describe('How a program gets its board.'),
  file: fileName.default('board.txt').describe("The board file's name. It may hold the placeholders of the header."),
  given: z
    .string()
    .min(1)
    .optional()
    .describe("A folder of other files, for the build and for the run. They take the place of the student's own."),
  header: z
    .string()
    .optional()
    .describe(
      'What precedes the cells, with {type} {size} {rows} {columns} {population} {generations}; "" for nothing.',
    ),
  footer: z.string().optional().describe('What follows the cells, with the placeholders of the header.'),
  alive: symbol.default('@'),
  dead: symbol.default('.'),
  separator: z.string().default('').describe('Between the cells of a drawn grid.'),
  ragged: z.boolean().default(false).describe('Rows end at their last live cell, but for one that gives the width.'),
});

export const textSettings = z.strictObject({
  shown: shown.default('required').describe('Optional text is judged if the submission prints any board.'),
  from: fileName.optional().describe('Where a program puts its boards: stdout, stderr, or the name of a file.'),
  alive: symbol.default(HANDOUT_STYLE.alive),
  dead: symbol.default(HANDOUT_STYLE.dead),
  separator: z.string().default(HANDOUT_STYLE.separator),
  header: z
    .string()
    .regex(/^.*$/, 'expected one line')
    .default(HANDOUT_STYLE.header)
    .describe('The line above each board, with {generation} and {population}; "" for none.'),
  title: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe(
      'Where a program prints several runs, only the one under this title that starts from the board is judged.',
    ),
  strict: z.boolean().default(false).describe('Whether the text must equal the golden, character for character.'),
  acceptFromOne: z.boolean().default(true).describe('Whether a program may number every board one higher.'),
  layoutCredit: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('The share of points for right boards in another layout: 0.5 under `scoring: cases`.'),
});

export const pictureSettings = z.strictObject({
  shown: shown.default('optional').describe('Optional pictures are judged if the submission draws any.'),
  from: fileName
    .optional()
    .describe('Where a program puts its pictures: stdout, or the name of a file, which may hold {generation}.'),
  cellSize: z.int().min(1).max(100).default(10).describe('Pixels to the side of a cell.'),
  anyCellSize: z.boolean().default(true).describe('If false, only the cell size and its multiples pass.'),
  colours: z
    .strictObject({
      dead: colour.default('#ffffff'),
      alive: colour.default('#000000'),
      born: colour.optional().describe('Born this generation. By default as alive.'),
      died: colour.optional().describe('Died this generation. By default as dead.'),
    })
    .prefault({}),
  startsAs: z
    .array(z.enum(['born', 'alive']))
    .min(1)
    .default(['born', 'alive'])
    .describe('The colours accepted for the live cells of generation 0. Goldens use the first.'),
  tolerance: z.int().min(0).max(64).default(0).describe('How far each of red, green and blue may be off.'),
});

export function paletteOf({ colours }: z.infer<typeof pictureSettings>): Palette {
  const { dead, alive, born = alive, died = dead } = colours;
  const value = (hex: string): number => Number.parseInt(hex.replace('#', ''), 16);
  return [value(dead), value(born), value(died), value(alive)];
}
