import type { Size } from '../life/grid.ts';
import type { Edges } from '../life/neighbourhood.ts';
import type { Palette } from '../life/phase.ts';
import { cellClassFor } from '../life/rule.ts';
import type { TextStyle } from '../life/text.ts';
import type { PairOrder, World } from '../life/world.ts';
import type { Exhibit } from './mistake/exhibit.ts';
import type { PackedStart } from './packed.ts';

export const DATA_ID = 'player-data';
export const ROOT_ID = 'player';
export const FIXTURES_PATH = '/fixtures';
export const TOKEN_HEADER = 'x-lifecheck-token';

/** All that the page is told, as JSON. */
export interface PlayerData {
  readonly playables: readonly Playable[];
  /** What the command line asked to see first. */
  readonly opening: Opening;
  /** Lets the page save fixtures. An exported page has no server, and so no token. */
  readonly token?: string | undefined;
  /** Set where `play` has no course to save in: what to do about that. */
  readonly noCourse?: string | undefined;
}

export interface Opening {
  readonly playable: string;
  readonly board?: NamedBoard | undefined;
  readonly exhibits?: readonly Exhibit[] | undefined;
}

export type ProgramName = 'classic' | 'conrad' | 'torus';

/** An assignment, or one part of it. */
export interface Playable {
  /** `assignment` or `assignment/part`. */
  readonly name: string;
  readonly title: string;
  readonly program: ProgramName;
  /** The rule of each cell type, in Golly's notation. */
  readonly rules: readonly (readonly [type: number, rule: string])[];
  readonly edges: Edges;
  readonly order: PairOrder;
  readonly size?: Size | undefined;
  readonly palette: Palette;
  /** The colour that goldens give the live cells of generation 0. */
  readonly startsAs: 'born' | 'alive';
  readonly cellSize: number;
  readonly text: TextStyle;
  readonly fixtures: readonly NamedBoard[];
}

export interface NamedBoard extends PackedStart {
  readonly name: string;
}

export interface SaveRequest {
  readonly playable: string;
  readonly board: NamedBoard;
  readonly overwrite: boolean;
}

export type SaveAnswer =
  | { readonly outcome: 'saved'; readonly message: string; readonly name: string }
  | { readonly outcome: 'exists' | 'refused'; readonly message: string };

export function worldOf({ rules, edges, order, size }: Playable): World {
  const cells = rules.flatMap(([type, rule]) => {
    const Kind = cellClassFor(rule);
    return Kind ? [[type, Kind] as const] : [];
  });
  return { cells: new Map(cells), edges, order, size };
}
