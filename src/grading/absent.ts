import type { ShownRun } from '../judge/shown.ts';
import { statusFor } from '../result/kinds.ts';
import type { Verdict } from '../result/verdict.ts';

/** Whether all that fails is boards that are not there. Among saved files, that is no sign of a mistake in a program. */
export function onlyLacksBoards(verdicts: readonly Verdict[], shownRuns: readonly ShownRun[]): boolean {
  const lacksBoards = ({ reason, comparison, case: name }: Verdict): boolean => {
    if (reason !== 'mismatch' || !comparison) return reason === 'no-output';
    const shownRun = shownRuns.find(({ request }) => request.name === name);
    const shown = (comparison.medium === 'text' ? shownRun?.text : shownRun?.pictures)?.frames ?? [];
    // A board of the wrong size has the outcome "missing" too, but it is there.
    return comparison.frames.every(
      ({ generation, outcome }) => outcome === 'equal' || !shown.some((frame) => frame.generation === generation),
    );
  };
  return verdicts.filter(({ reason, hidden }) => statusFor(reason) === 'failed' && !hidden).every(lacksBoards);
}

/** The run as if only the saved generations had been asked for, so that no mistake is made up to explain the gaps. */
export function asFarAsSaved(shownRun: ShownRun): ShownRun {
  const { request, text, pictures } = shownRun;
  const saved = new Set([...text.frames, ...pictures.frames].map(({ generation }) => generation));
  const keep = request.keep.filter((generation) => saved.has(generation));
  return keep.length > 0 ? { ...shownRun, request: { ...request, keep } } : shownRun;
}
