import type { Clue } from './clue.ts';
import type { ErrorKind, Reason } from './kinds.ts';
import type { Check, SourceLine } from './schema.ts';

/** Why something was not shown, or not right. The reason says whose fault it is. */
export interface Failure extends Pick<Check, 'cause' | 'error' | 'place'> {
  readonly reason: Reason;
  /** One sentence for the student. */
  readonly message: string;
  /** Preformatted and bounded: a compiler's errors or a trace, without lifecheck's own paths and frames. */
  readonly detail?: string | undefined;
  /** Set where the error is told in lifecheck's own words. It never reaches a result. */
  readonly errorKind?: ErrorKind | undefined;
  /** Where it proves a mistake that no board can show. */
  readonly clue?: Clue | undefined;
}

/** A check before the assignment has put points on it. Without a reason it has passed. */
export interface Verdict extends Omit<Check, 'status' | 'points' | 'maxPoints' | 'extra'>, Pick<Failure, 'errorKind'> {
  /** The share of its points that a failed check earns all the same. */
  readonly credit?: number;
  readonly clue?: Clue | undefined;
}

/** A verdict that has yet to be given its id. */
export type Ruling = Omit<Verdict, 'id'>;

export function wrong(message: string, detail?: string): Failure {
  return { reason: 'mismatch', message, detail };
}

/** What was seen allows no verdict either way. */
export function unsure(message: string): Failure {
  return { reason: 'needs-person', message };
}

/** " at life.py:31", or nothing. */
export function atLine(place: SourceLine | undefined): string {
  return place ? ` at ${place.file}:${place.line}` : '';
}
