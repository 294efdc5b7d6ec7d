import * as z from 'zod';
import type { Start } from '../../../life/world.ts';
import { ERROR_REASONS, FAILURE_REASONS } from '../../../result/kinds.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { CellRole, Role } from './roles.ts';

const refusal = z.object({ reason: z.enum([...FAILURE_REASONS, ...ERROR_REASONS]), message: z.string() });

/** No name showed which value is which state, so 1 or true was taken for alive. */
const guessed = z.boolean().default(false);

const look = z.object({
  state: z.string().optional(),
  fill: z.int().optional(),
  /** The method that was called kept whatever fill the cell had. */
  leavesFill: z.boolean().optional(),
  refusal: refusal.optional(),
});
const looks = z.object({ looks: z.array(look), guessed });

/** What the driver answers to each question about a class of cell. */
export const cellProbes = {
  ancestors: z.object({ ancestors: z.array(z.string()) }),
  default: looks,
  given: looks,
  born: looks,
  dies: looks,
  neighbours: z.object({
    answers: z.array(z.array(z.tuple([z.number(), z.number()]))),
    /** The parameters and the points give their numbers the same names, such as x and y. */
    axesNamed: z.boolean().default(false),
  }),
  'new-state': z.object({ DEAD: z.array(z.string()), ALIVE: z.array(z.string()), guessed }),
};

const heldGrid = z.object({
  /** The field that holds it. */
  name: z.string(),
  form: z.enum(['array', 'lists', 'flat', 'map']),
  rows: z.int(),
  columns: z.int(),
  /** `@`, `.` or `?` for each cell, in the order stored. */
  states: z.string(),
  /** For each cell, its place in `colours` counted from the character `0`. */
  fills: z.string(),
  colours: z.array(z.int()),
  /** The binary names of the cells' classes, with `null` for an empty place. */
  classes: z.array(z.string()),
  /** Why some fill could not be read. */
  refusal: refusal.optional(),
});

const frame = z.object({
  /** What toString returned, and what it printed meanwhile. */
  returned: z.string().optional(),
  printed: z.string().optional(),
  grids: z.array(heldGrid).optional(),
});

/** A Board, generation by generation. */
export const boardProbe = z.object({ frames: z.array(frame) });

export type CellProbe = keyof typeof cellProbes;
export type CellFacts<Probe extends CellProbe> = z.infer<(typeof cellProbes)[Probe]>;
export type Look = z.infer<typeof look>;
export type HeldGrid = z.infer<typeof heldGrid>;
export type BoardReport = z.infer<typeof frame>;

/** The grids of cells in a Board that has just been made from this start. */
export interface BoardFacts {
  readonly start: Start;
  readonly grids: readonly HeldGrid[];
}

/** Facts, or why there are none, or the facts gathered before a failure. */
export interface Seen<Facts> {
  readonly value?: Facts | undefined;
  readonly failure?: Failure | undefined;
}

/** What the class checks may ask of a submission. */
export interface ProbedClasses {
  /** Why a class is not there to be asked. */
  failureOf(role: Role): Failure | undefined;
  /** The binary name of the student's class. */
  nameOf(role: Role): string;
  boardHasMain(): boolean;
  /** Why a Board shows no grid of cells. */
  readonly noGrid: Failure;
  probeBoard(): Promise<Seen<BoardFacts>>;
  probeCell<Probe extends CellProbe>(role: CellRole, probe: Probe, details?: object): Promise<Seen<CellFacts<Probe>>>;
}
