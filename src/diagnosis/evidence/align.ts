import type { ShownRun } from '../../judge/shown.ts';

/**
 * Gives a function that makes one program's shown runs comparable. Excused generations are taken out, and all are
 * numbered alike: the reader decides case by case whether a program counts from 1, and a still life can mislead it.
 */
export function alignerFor(shownRuns: readonly ShownRun[]): (shownRun: ShownRun) => ShownRun {
  const printed = shownRuns.filter(({ text }) => text.frames.length > 0);
  const countsFromOne = printed.length > 0 && printed.every(({ text }) => text.wasLowered);
  return (shownRun) => {
    const { request, text, pictures, excused = [] } = shownRun;
    const lacksZero = text.frames.every(({ generation }) => generation > 0);
    const shift = text.wasLowered ? Number(!countsFromOne) : -Number(countsFromOne && lacksZero);
    const renumbered = text.frames.map((frame) => ({ ...frame, generation: frame.generation + shift }));
    const isAsked = ({ generation }: { generation: number }): boolean => !excused.includes(generation);
    return {
      ...shownRun,
      request: { ...request, keep: request.keep.filter((generation) => isAsked({ generation })) },
      text: { ...text, frames: renumbered.filter(isAsked) },
      pictures: { ...pictures, frames: pictures.frames.filter(isAsked) },
    };
  };
}
