import type { ShownRun } from '../../judge/shown.ts';
import { withUpdate } from '../../model/edits.ts';
import { STALE_BUFFERS } from '../../model/family.ts';
import { steppingOf } from '../../model/intended.ts';
import { errorMeasure, simplestOf } from './search.ts';
import { type Method, solve } from './solve.ts';

/**
 * Finds a stale buffer beside other mistakes. No old board is in it yet at the first step, so that step alone is solved.
 * Survivors that were not written look as if they had died there, so the intended survival is tried too.
 */
export const peel: Method = (task, effort) => {
  const intended = steppingOf(task.framing.baseline.model, task.type);
  const errorOf = errorMeasure(task, effort);
  const candidates = solve({ ...task, shownRuns: task.shownRuns.map(untilFirstStep) }, effort)
    .flatMap((stepping) => [stepping, { ...stepping, survival: intended.survival }])
    .flatMap((stepping) => [stepping, ...STALE_BUFFERS.map((stale) => withUpdate(stale)(stepping))]);
  return simplestOf(
    candidates.filter((stepping) => errorOf(stepping, 0) === 0),
    intended,
  );
};

function untilFirstStep(shownRun: ShownRun): ShownRun {
  const { text, pictures } = shownRun;
  const isEarly = ({ generation }: { generation: number }): boolean => generation <= 1;
  return {
    ...shownRun,
    text: { ...text, frames: text.frames.filter(isEarly) },
    pictures: { ...pictures, frames: pictures.frames.filter(isEarly) },
  };
}
