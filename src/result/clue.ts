import type { Start } from '../life/world.ts';
import type { MistakeKind } from './kinds.ts';
import type { Mistake } from './schema.ts';

/** What the check of one member has found out, for the diagnosis. It never reaches a result. */
export interface Clue {
  /** The mistake that the check proves by itself. */
  readonly mistake?: Mistake | undefined;
  /** The kinds of mistake that the boards only seem to show, because of that one. */
  readonly passesFor?: readonly MistakeKind[] | 'any';
  /** The kinds of mistake that account for the check, and tell more, if the boards show one. */
  readonly yieldsTo?: readonly MistakeKind[] | 'any';
  /** Whether the mistake was seen without the help of any other member. */
  readonly standsAlone?: boolean;
  /** The id of the check whose fault makes this one fail too. */
  readonly follows?: string | undefined;
  /** Said beside each mistake of these kinds, which would otherwise seem to contradict this check. */
  readonly remark?: { readonly beside: readonly MistakeKind[]; readonly text: string; readonly lookFor?: string };
  readonly counting?: Counting | undefined;
}

/** What a member that counts neighbours did. */
export interface Counting {
  readonly outcome: 'right' | 'wrong' | 'crashed';
  /** The count that it gave for each cell of a board, row by row. */
  readonly samples: readonly { readonly start: Start; readonly counts: readonly unknown[] }[];
}
