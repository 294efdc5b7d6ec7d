import { type Failure, unsure } from '../../../result/verdict.ts';

/** Ends a step that cannot go on. The failure's reason says whether that is the student's doing. */
export class Stuck extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** The driver has lost its way. The program may be right, so somebody has to look. */
export function lost(message: string): Stuck {
  return new Stuck(unsure(message));
}
