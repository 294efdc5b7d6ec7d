import type * as z from 'zod';
import type { Signature } from '../assignment/settings/signature.ts';
import type { reportSchema } from '../languages/library.ts';
import type { Grid } from '../life/grid.ts';
import type { Start } from '../life/world.ts';
import type { Failure } from '../result/verdict.ts';

/** Calls a member on one board. `printed` says whether what it prints is wanted. */
export type AskMember = (signature: Signature, start: Start, printed: boolean) => Promise<readonly HeardRound[]>;

/** The calls that were made after so many steps. */
export interface HeardRound {
  readonly steps: number;
  /** What the code held just before them, where that can be seen. */
  readonly board?: Grid | undefined;
  readonly replies: readonly HeardReply[];
  readonly failure?: Failure | undefined;
  /** The call in which it failed, if it came that far. */
  readonly call?: string;
}

export interface HeardReply extends z.infer<typeof reportSchema> {
  /** Such as `isAlive(0, 2)`. */
  readonly call: string;
  /** The board just after it, where that was looked at. */
  readonly after?: Grid | undefined;
}

export function failingAsker(failure: Failure): AskMember {
  return async () => [{ steps: 0, replies: [], failure }];
}
