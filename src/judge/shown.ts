import type { RunRequest } from '../assignment/assignment.ts';
import type { Symbols } from '../formats/text/symbols.ts';
import type { Grid } from '../life/grid.ts';
import type { Painting } from '../life/painting.ts';
import type { Start } from '../life/world.ts';
import type { Failure } from '../result/verdict.ts';

/** An observation read into cells. Checks judge it, and the diagnosis explains it. */
export interface ShownRun {
  readonly request: RunRequest;
  /** The start was read off the program's own picture, not given to it, so nothing is known of its input. */
  readonly startWasSeen?: boolean | undefined;
  /** Such a start was a new board, and its step was right. So the program may not have taken one before. */
  readonly mayBeFirst?: boolean | undefined;
  readonly failure?: Failure | undefined;
  /** The text as it came, for a diff where it cannot be read. */
  readonly printed?: string | undefined;
  readonly symbols?: Symbols | undefined;
  /** Generations that need not be shown, and are not judged. */
  readonly excused?: readonly number[] | undefined;
  readonly text: Shown<SeenBoard>;
  readonly pictures: Shown<SeenPicture>;
}

export interface Shown<Frame> {
  /** In the order shown. A generation may be missing, or come twice. */
  readonly frames: readonly Frame[];
  /** How the layout differs from the assignment's. */
  readonly layout: readonly LayoutFault[];
  /** Why some of it could not be read. */
  readonly failure?: Failure | undefined;
  readonly notes: readonly string[];
  /** The program counts from 1, so each frame's number has been lowered by one. */
  readonly wasLowered?: boolean;
}

export interface SeenBoard {
  /** The number that it was shown under, less one where every board is numbered one higher. */
  readonly generation: number;
  /** It may have another size than the start. */
  readonly grid: Grid;
}

export interface SeenPicture {
  readonly generation: number;
  /** Shades within the assignment's tolerance have been made exact. */
  readonly painting: Painting;
}

export interface LayoutFault {
  /** Such as `symbols`, `separator`, `no-header` or `rulers`. */
  readonly key: string;
  /** A sentence for the student: what was printed, and what is asked for. */
  readonly message: string;
}

export const NOTHING_SHOWN: Shown<never> = { frames: [], layout: [], notes: [] };

/** The pictures that followed a start which was itself read off a picture. */
export function runFromSeenStart(name: string, start: Start, later: readonly Painting[]): ShownRun {
  const frames = later.map((painting, index) => ({ generation: index + 1, painting }));
  const request = { name, start, generations: later.length, keep: frames.map(({ generation }) => generation) };
  return { request, startWasSeen: true, text: NOTHING_SHOWN, pictures: { ...NOTHING_SHOWN, frames } };
}
