import type { Start, World } from '../life/world.ts';
import type { HandPart } from '../result/schema.ts';
import type { Recording } from './recorded.ts';
import type { AssignmentSettings, PartSettings } from './settings/schema.ts';

/** A folder with `fixtures/` and `expected/`. */
export interface Course {
  readonly folder: string;
  /** The names of its assignments, sorted. */
  readonly assignments: readonly string[];
}

export interface Assignment {
  readonly name: string;
  readonly course: Course;
  readonly settings: AssignmentSettings;
  /** Never empty. An assignment that names no parts has one, without a name. */
  readonly parts: readonly Part[];
  /** Covers the fixtures, the support files, and the settings that a run depends on. */
  readonly hash: string;
  /** A line for each setting that has no effect. */
  readonly idle?: readonly string[];
}

/** What is graded through one entry point, under one set of rules. */
export interface Part {
  readonly name?: string | undefined;
  readonly weight?: number | undefined;
  readonly settings: PartSettings;
  /** The first reading, which fixtures and goldens follow. */
  readonly world: World;
  /** Every accepted reading, starting with `world`. */
  readonly readings: readonly World[];
  /** The fixtures. Generated cases are drawn for each submission, and are not among them. */
  readonly cases: readonly Case[];
  /** `fixtures/<assignment>`. Paths in the settings start here. */
  readonly fixturesFolder: string;
  /** Holds a folder of goldens for each case. */
  readonly expectedFolder: string;
  /** Only where the settings have `members`, `prints` or `tests`, and `update` has been run since they changed. */
  readonly recording?: Recording | undefined;
}

export type PartOutline = Omit<Part, 'cases'>;

/** A question for a submission: given this board and this many generations, what do you show? */
export interface RunRequest {
  /** A case's name, or `probe` for a board that the diagnosis makes up. */
  readonly name: string;
  readonly start: Start;
  readonly generations: number;
  /** The generations that must be shown, in order. Any other that is shown is judged too. */
  readonly keep: readonly number[];
  /** The input as the fixture spells it, where the engine cannot read it. The start is then a blank. */
  readonly verbatim?: string | undefined;
}

export interface Case extends RunRequest {
  /** The fixture. A generated case has none, and no goldens. */
  readonly file?: string | undefined;
  /** Hidden cases go to a second copy of the submission, which shares no process or folder with the first. */
  readonly hidden?: boolean | undefined;
  /** The fixture has live cells in a ring that is always dead. They are left out of the start. */
  readonly hadLiveRing?: boolean;
}

/** False where only the instructor's own program defines the boards. Such a part has goldens and nothing else. */
export function isModelled(part: Pick<Part, 'settings'>): boolean {
  return !part.settings.reference?.symbols && !part.settings.input.verbatim;
}

/** A case's or a check's name in the whole assignment. */
export function inPart(part: Pick<Part, 'name'>, name: string): string {
  return part.name === undefined ? name : `${part.name}/${name}`;
}

/** Undefined where there are none. */
export function handPartsOf({ byHand = {} }: AssignmentSettings): HandPart[] | undefined {
  const parts = Object.entries(byHand).map(([name, points]) => ({ name, points }));
  return parts.length > 0 ? parts : undefined;
}
