import * as z from 'zod';
import { comparable } from '../../support/words.ts';

/** The controls that are pressed. `speed` is set instead. */
export const COMMANDS = ['start', 'pause', 'step', 'random', 'clear', 'load', 'save', 'faster', 'slower'] as const;
export type Command = (typeof COMMANDS)[number];

// YAML reads `step: 1` as a number, and an instructor means the digit.
const text = z.union([z.string().trim().min(1), z.number().transform(String)]);
const labels = z.union([text, z.array(text).min(1)]);
const way = z.enum(['clicks', 'file', 'arguments', 'random']);

const speed = z.strictObject({
  labels: labels.optional().describe('The words beside it. Without them, the only slider or field is taken.'),
  fastest: z.enum(['highest', 'lowest', 'either']).describe('Which end is the fast one. For a delay it is lowest.'),
  values: z
    .tuple([z.number().nonnegative(), z.number().nonnegative()])
    .refine(([low, high]) => low < high, 'expected the lower number first')
    .optional()
    .describe('For a field: a low and a high number that may be typed.'),
});

const controls = z.strictObject({
  start: labels.optional().describe('Lets the generations run.'),
  pause: labels.optional().describe('Stops them. Without start, pressing it again resumes them.'),
  step: labels.optional().describe('Shows one more generation.'),
  random: labels.optional().describe('Makes a random board.'),
  clear: labels.optional().describe('Kills every cell.'),
  load: labels.optional().describe('Reads a board from a file.'),
  save: labels.optional().describe('Writes the board, or a PNG of it, to a file.'),
  faster: labels.optional().describe('With slower: a button that raises the speed.'),
  slower: labels.optional(),
  speed: speed.optional().describe('A slider, a list or a field that sets the speed.'),
});

export const windowSettings = z.strictObject({
  handout: z
    .enum(['classic', 'conrad', 'torus'])
    .optional()
    .describe('A built-in handout. Without one, the other keys describe the window.'),
  controls: controls.optional().describe('The accepted labels of each control. Each is a check. No other is used.'),
  board: z
    .union([way, z.array(way).min(1)])
    .optional()
    .describe('How a board gets in. Each way in a list is checked, and the cases take the first.'),
  arguments: z.array(text).optional().describe("The program's arguments, with {file} {rows} {columns} {size}."),
  answer: text.optional().describe('What is typed when the program asks for something other than a file.'),
  colours: z.enum(['picture', 'free']).optional().describe('Whether the cells must have picture.colours.'),
  title: z
    .string()
    .refine(isPattern, 'expected a regular expression')
    .optional()
    .describe('A regular expression that the title must match.'),
  delay: z.number().min(0.1).max(2).optional().describe('The seconds from one generation to the next. For torus, 0.5.'),
});

export type WindowSettings = z.infer<typeof windowSettings>;
export type SpeedSettings = z.infer<typeof speed>;
export type Way = z.infer<typeof way>;

export function listOf<Item>(value: Item | Item[] | undefined): Item[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** A window can be judged on its own boards. Only the classic handout's stands beside classes, which need cases. */
export function needsNoCases(window: WindowSettings | undefined): boolean {
  return window !== undefined && window.handout !== 'classic';
}

/** Whether it is handed boards, or saves them, in the format of the assignment's `input`. */
export function readsFiles({ handout, board, controls }: WindowSettings = {}): boolean {
  return (
    handout === 'classic' || listOf(board).includes('arguments') || (controls?.load ?? controls?.save) !== undefined
  );
}

/** Each entry says whether it was found, where, and what to do about it. */
export function windowConflicts(window: WindowSettings): [found: boolean, path: string, message: string][] {
  const { handout, controls = {}, board, colours } = window;
  const [ways, args] = [listOf(board), window.arguments?.join(' ')];
  const shares = (one: Command, other: Command): boolean =>
    listOf(controls[one]).some((label) => listOf(controls[other]).map(comparable).includes(comparable(label)));
  const twin = COMMANDS.find(
    (one, at) => one !== 'pause' && COMMANDS.slice(at + 1).some((other) => other !== 'pause' && shares(one, other)),
  );
  const pauseTwin = COMMANDS.slice(2).find((other) => shares('pause', other));
  return [
    [!handout && !board, 'window', 'name a handout, or set board to clicks, file, arguments or random'],
    [!handout && !colours, 'window', 'name a handout, or set colours to picture or free'],
    [!controls.faster !== !controls.slower, 'window.controls', 'faster and slower go together'],
    [!!controls.faster && !!controls.speed, 'window.controls.speed', 'name this, or faster and slower, but not both'],
    [ways.includes('file') && !controls.load, 'window.board', 'a file needs the labels of controls.load'],
    [
      args !== undefined &&
        (ways.includes('arguments') || (handout === 'classic' && !board)) !== args.includes('{file}'),
      'window.arguments',
      '{file} stands among them when board is arguments, and only then',
    ],
    [
      /\{(?!(?:file|size|rows|columns)\})\w+\}/.test(args ?? ''),
      'window.arguments',
      'the placeholders are {file}, {rows}, {columns} and {size}',
    ],
    [!!(twin ?? pauseTwin), `window.controls.${twin ?? pauseTwin}`, 'another control has one of its labels'],
  ];
}

function isPattern(text: string): boolean {
  try {
    return new RegExp(text, 'u') instanceof RegExp;
  } catch {
    return false;
  }
}
