import type { Comparison, Place, Result } from '../../../result/schema.ts';
import { diagnosesOf } from '../../account/outcome.ts';
import { type Sides, sidesOf } from '../../account/wording.ts';

/** The generations of one check or counterexample. */
export interface Reel {
  readonly name: string;
  readonly comparison: Comparison;
  readonly firstDifference: Place | undefined;
}

/** All that the viewer is given. */
export interface ViewerData {
  readonly sides: Sides;
  readonly reels: readonly Reel[];
  /** How many more `result.json` holds. */
  readonly leftOut: number;
}

/** A page must still go by e-mail. The first reel is kept whatever its size. */
const MAX_CHARACTERS = 3_000_000;

export function viewerDataOf(result: Result): ViewerData {
  const sources = [
    ...result.checks.filter(({ status }) => status !== 'passed').map((check) => ({ ...check, name: check.id })),
    ...diagnosesOf(result).map(({ part, diagnosis }) => ({
      ...diagnosis.counterexample,
      name: `the smallest board${part ? ` for ${part}` : ''}`,
    })),
  ];
  const all = sources.flatMap(({ name, comparison, firstDifference }) =>
    comparison?.frames.length ? [{ name, comparison, firstDifference }] : [],
  );
  let room = MAX_CHARACTERS;
  const reels = all.filter(({ comparison }, at) => {
    const size = comparison.frames.reduce((sum, { expected, actual = '' }) => sum + expected.length + actual.length, 0);
    if (at > 0 && size > room) return false;
    room -= size;
    return true;
  });
  return { sides: sidesOf(result), reels, leftOut: all.length - reels.length };
}
