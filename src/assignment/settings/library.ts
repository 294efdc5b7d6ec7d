import * as z from 'zod';
import { listed } from '../../support/words.ts';
import { CELL_WORDS } from './members.ts';
import { type Signature, type Signatures, signaturesOf } from './signature.ts';

/** The parameters that a bare name stands for. */
export const USUAL_PARAMETERS = {
  function: ['grid'],
  load: ['file'],
  place: ['row', 'column'],
  step: [],
  steps: ['n'],
  read: [],
  neighbours: ['row', 'column'],
} as const satisfies Record<string, readonly string[]>;

/** Any signature may ask for these. */
const BOARD_WORDS = ['file', 'size', 'rows', 'columns', 'size-2', 'rows-2', 'columns-2', 'type'];

const oneOrMore = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);
type OneOrMore = typeof oneOrMore;

const names = oneOrMore.refine(
  (setting) => [setting].flat().every((name) => /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(name)),
  'expected a name without its package or file, such as GameOfLife',
);

const character = z.coerce.string().regex(/^[ -~]$/, 'expected one character, such as "*"');

const calling = {
  argument: z
    .enum(['lists', 'booleans', 'floats', 'tuples', 'numpy', 'numpy-booleans', 'numpy-floats'])
    .default('lists')
    .describe("The type of the grid that is handed over. Java, C and C++ follow the parameter's own type."),
  characters: z
    .union([z.literal('numbers'), z.strictObject({ alive: character, dead: character })])
    .refine(
      (setting) => setting === 'numbers' || setting.alive !== setting.dead,
      'live and dead cells need different characters',
    )
    .optional()
    .describe('The two characters that cells hold. In C and C++ a char may hold the numbers 0 and 1 instead.'),
  padded: z.boolean().default(false).describe('The code holds the board inside a ring of dead cells.'),
  packages: z
    .array(z.string().min(1))
    .default([])
    .describe('Packages that students may import. One that is not installed is a fault of the set-up.'),
};

export const functionSettings = z.strictObject({
  name: takingBoard('evolve(grid)', USUAL_PARAMETERS.function).describe('The function, or a list of accepted names.'),
  load: members('readBoard(file)', ['file']).optional().describe('A function that reads the first grid from its file.'),
  result: z
    .enum(['either', 'returned', 'in-place'])
    .default('either')
    .describe('Whether the next grid is returned, or left in the argument.'),
  ...calling,
});

export const objectSettings = z
  .strictObject({
    class: names.describe('The class, or a list of accepted names.'),
    extends: names.optional().describe('The class that it must extend.'),
    construct: constructors().default('(grid)').describe('The constructor for boards, or a list of accepted ones.'),
    otherConstructors: constructors().optional().describe('Further constructors, which make an empty board.'),
    load: takingBoard('load(file)', USUAL_PARAMETERS.load)
      .optional()
      .describe('Puts the whole board into a new object, where the constructor takes none.'),
    place: members('setAlive(row, column)', ['row', 'column'])
      .optional()
      .describe('Brings one cell to life, where the constructor takes no grid.'),
    step: members('oneStep()', []).describe('Moves on one generation.'),
    steps: members('evolution(n)', ['n']).optional().describe('Moves on n generations.'),
    read: members('getBoard()', [], ['row', 'column']).describe('A method or field with the grid, or with one cell.'),
    neighbours: members('neighbors(row, column)', ['row', 'column']).optional().describe('Counts live neighbours.'),
    checkGenerationZero: z.boolean().default(true).describe('If false, a new object need not show its board.'),
    ...calling,
  })
  .refine((object) => object.place || !startsEmpty(object), {
    path: ['construct'],
    message: 'a constructor without a grid needs "place", the member that brings a cell to life, or "load"',
  });

export const adapterSettings = z.strictObject({
  file: oneOrMore
    .refine(
      (setting) => [setting].flat().every((file) => /\.(py|java|[cm]?[jt]s)$/.test(file)),
      'expected a Python, Java, JavaScript or TypeScript file',
    )
    .describe("The instructor's adapter, beside assignment.yaml; or a list with one for each language."),
  uses: names.describe("A class or function of the student's. The file that defines it is the one that is loaded."),
  ...calling,
});

export const memberSettings = signatures(
  'a name, or a call such as isAlive(row, column)',
  ['grid', ...CELL_WORDS],
  [],
  ({ name }) => name !== '',
).describe("Other functions or members, whose answers are compared with those of the instructor's solution.");

export type FunctionSettings = z.infer<typeof functionSettings>;
export type ObjectSettings = z.infer<typeof objectSettings>;
export type AdapterSettings = z.infer<typeof adapterSettings>;
export type CallingSettings = Pick<FunctionSettings, keyof typeof calling>;

/** Whether a call is given all the cells. */
export function takesBoard({ parameters }: Pick<Signature, 'parameters'>): boolean {
  return parameters.includes('grid') || parameters.includes('file');
}

/** Whether the cells may have to be put into a new object one by one. */
export function startsEmpty({ construct, load }: { construct: Signatures; load?: Signatures | undefined }): boolean {
  return load === undefined && !signaturesOf(construct).every(takesBoard);
}

/** Whether any call that these settings describe has this parameter. */
export function callsTake(
  word: string,
  part: { function?: object | undefined; object?: object | undefined; members?: Signatures | undefined },
): boolean {
  return Object.entries({ ...part.function, members: part.members })
    .concat(Object.entries({ ...part.object }))
    .some(([key, setting]) => {
      const texts = [setting].flat().filter((each) => typeof each === 'string');
      const usual = key === 'load' ? USUAL_PARAMETERS.load : [];
      return signaturesOf(texts, usual).some(({ parameters }) => parameters.includes(word));
    });
}

function takingBoard(example: string, usual: readonly string[]): OneOrMore {
  const fits = (signature: Signature): boolean => signature.name !== '' && takesBoard(signature);
  return signatures(`a name, or a call such as ${example}`, ['grid'], usual, fits);
}

function members(example: string, needed: readonly string[], together: readonly string[] = []): OneOrMore {
  const fits = ({ name, parameters }: Signature): boolean => {
    const has = (word: string): boolean => parameters.includes(word);
    return name !== '' && needed.every(has) && (together.every(has) || !together.some(has));
  };
  return signatures(`a name, or a call such as ${example}`, [...needed, ...together], needed, fits);
}

function constructors(): OneOrMore {
  return signatures('a list of parameters such as (grid), (size) or ()', ['grid'], [], ({ name }) => name === '');
}

function signatures(
  expected: string,
  ownWords: readonly string[],
  usual: readonly string[],
  fits: (signature: Signature) => boolean,
): OneOrMore {
  const words = [...new Set([...ownWords, ...BOARD_WORDS])];
  const known = (parameter: string): boolean => words.includes(parameter) || /^(-?\d+|true|false)$/.test(parameter);
  return oneOrMore.refine(
    (setting) => {
      const all = signaturesOf(setting, usual);
      return all.length > 0 && all.every((signature) => fits(signature) && signature.parameters.every(known));
    },
    `expected ${expected}; a parameter is ${listed([...words, 'true', 'false', 'a whole number'], 'or')}`,
  );
}
