import type { PartOutline } from '../assignment/assignment.ts';
import { type ReferenceFrame, referenceFrames } from '../assignment/reference.ts';
import { describeFate } from '../life/fate.ts';
import { valueAt } from '../life/grid.ts';
import { lawsOf, type World } from '../life/world.ts';
import type { Medium } from '../result/kinds.ts';
import type { Place } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import type { Compared } from './compare.ts';
import type { Shown, ShownRun } from './shown.ts';

export interface WantedFrame extends ReferenceFrame {
  readonly required: boolean;
}

/** A program may print more generations than it was asked for. They are judged too, but not without end. */
const MAX_EXTRA_GENERATIONS = 1000;

const USUAL_LAYOUT_CREDIT = 0.5;

/** What text and pictures have in common: which generations are judged, and which fault is told first. */
export function judgeMedium(
  medium: Medium,
  shownRun: ShownRun,
  part: PartOutline,
  world: World,
  compare: (frames: WantedFrame[]) => Compared,
): Verdict {
  const shown: Shown<{ generation: number }> = medium === 'text' ? shownRun.text : shownRun.pictures;
  const named = {
    id: `${shownRun.request.name}/${medium}`,
    case: shownRun.request.name,
    ...(shown.notes.length > 0 && { notes: [...shown.notes] }),
  };
  const failure = shownRun.failure ?? shown.failure;
  if (shown.frames.length === 0) {
    return {
      ...named,
      ...(failure ?? {
        reason: 'no-output',
        message: medium === 'text' ? 'No board was printed.' : 'No picture was written.',
      }),
    };
  }
  const frames = wantedFrames(shownRun, shown, world);
  const compared = compare(frames);
  const explanation = compared.firstDifference && explain(compared.firstDifference, frames, shownRun, world);
  const verdict = { ...named, ...compared, ...(explanation && { explanation }), ...failure };
  if (verdict.reason || shown.layout.length === 0) return verdict;
  return withLayoutFault(verdict, shown.layout.map(({ message }) => message).join(' '), part);
}

export function withLayoutFault(verdict: Verdict, fault: string, part: PartOutline): Verdict {
  const message = `The boards are right, but their layout is not. ${fault}`;
  return { ...verdict, reason: 'layout', message, credit: part.settings.text.layoutCredit ?? USUAL_LAYOUT_CREDIT };
}

function wantedFrames(
  { request, excused = [] }: ShownRun,
  shown: Shown<{ generation: number }>,
  world: World,
): WantedFrame[] {
  const required = new Set(request.keep.filter((generation) => !excused.includes(generation)));
  const others = shown.frames
    .map(({ generation }) => generation)
    .filter((generation) => generation <= request.generations + MAX_EXTRA_GENERATIONS);
  // The generation before each one is there for reports, to show what a wrong board grew from.
  const generations = [...required, ...others].flatMap((generation) => [Math.max(generation - 1, 0), generation]);
  return referenceFrames(request.start, generations, world).map((frame) => ({
    ...frame,
    required: required.has(frame.generation),
  }));
}

function explain(
  { generation, row, column }: Place,
  frames: readonly WantedFrame[],
  { request }: ShownRun,
  world: World,
): string {
  const previous = frames.find((frame) => frame.generation === generation)?.previous;
  if (previous) return describeFate(previous, row, column, lawsOf(world, request.start.cellType));
  return `Row ${row}, column ${column} starts ${valueAt(request.start.grid, row, column) ? 'alive' : 'dead'}.`;
}
