import type { ShownRun } from '../../judge/shown.ts';
import { sameSize } from '../../life/grid.ts';
import { axesIn, changesOf, complexityOf } from '../../model/changes.ts';
import { MISPLACEMENTS } from '../../model/family.ts';
import type { Margins } from '../../model/geometry.ts';
import { HEADERS, type Model, PACES, type Placement, type Timing, type View } from '../../model/model.ts';
import { remembered } from '../../support/remembered.ts';
import type { Baseline } from '../baseline.ts';
import { textTurns } from '../evidence/frames.ts';
import { mediaOf } from '../evidence/predict.ts';
import { type Decoding, decodingsOf } from './decodings.ts';

/** A guess at everything but the step: how boards get in, which step each shown board is, and how they get out. */
export interface Framing {
  readonly baseline: Baseline;
  readonly model: Model;
  readonly decoding: Decoding;
  /** On how many axes the guess itself is a mistake. */
  readonly axes: number;
}

/** Every framing worth trying, simplest first. Each builds the right cells. */
export function framingsOf(shownRuns: readonly ShownRun[], baseline: Baseline): Framing[] {
  const given = shownRuns.filter(({ startWasSeen }) => !startWasSeen);
  const layouts = layoutsOf(given, baseline.model);
  const timings = timingsOf(shownRuns, baseline.model.timing);
  const framings = decodingsOf(shownRuns, baseline).flatMap((decoding) =>
    timings.flatMap((timing) => layouts.map((layout) => ({ decoding, timing, layout }))),
  );
  // The three parts are on different axes, so their complexities add up.
  const weights = new Map<object, number>();
  const weigh = (part: object, change: Partial<Model>): number => {
    return remembered(weights, part, () => complexityOf(changesOf({ ...baseline.model, ...change }, baseline.model)));
  };
  return framings
    .map(({ decoding, timing, layout }) => {
      const { colours } = decoding;
      const weight = weigh(decoding, { colours }) + weigh(timing, { timing }) + weigh(layout, layout);
      return { decoding, weight, model: { ...baseline.model, ...layout, timing, colours } };
    })
    .sort((one, other) => one.weight - other.weight)
    .map(({ decoding, model, weight }) => ({ baseline, model, decoding, axes: axesIn(weight) }));
}

function timingsOf(shownRuns: readonly ShownRun[], intended: Timing): Timing[] {
  const isNumberedRight = ({ text }: ShownRun): boolean => text.frames.every(({ generation }, at) => generation === at);
  const headers = (shownRuns.every(isNumberedRight) ? [intended.header] : HEADERS).filter((header) =>
    shownRuns.every((shownRun) => textTurns(shownRun, { ...intended, header })),
  );
  return headers.flatMap((header) => PACES.map((pace) => ({ ...intended, header, pace })));
}

/** A swap going in and another coming out is no framing of its own: it is a step with rows and columns exchanged. */
function layoutsOf(given: readonly ShownRun[], intended: Model): Pick<Model, 'placement' | 'view'>[] {
  const { placement, view } = intended;
  if (given.length === 0) return [{ placement, view }];
  const placements = [placement.swapped, !placement.swapped].flatMap((swapped) =>
    [{}, ...MISPLACEMENTS].map((change): Placement => ({ ...placement, swapped, ...change })),
  );
  return marginsOf(given).flatMap((margins) => [
    ...placements.map((misplaced) => ({ placement: misplaced, view: { ...view, margins } })),
    ...viewSwapsOf(given).map((swaps) => ({ placement, view: { ...view, margins, ...swaps } })),
  ]);
}

function viewSwapsOf(given: readonly ShownRun[]): Partial<View>[] {
  const media = mediaOf(given);
  const inAll = { swapsText: media.includes('text'), swapsPictures: media.includes('pictures') };
  return media.length > 1 ? [inAll, { swapsText: true }, { swapsPictures: true }] : [inAll];
}

/** Each way to account for a board that is shown a line or two larger or smaller than it is. */
function marginsOf(given: readonly ShownRun[]): Margins[] {
  const none = { top: 0, bottom: 0, left: 0, right: 0 };
  const [{ request, text, pictures } = {}] = given;
  const shown = text?.frames[0]?.grid ?? pictures?.frames[0]?.painting;
  if (!request || !shown || sameSize(shown, request.start.grid)) return [none];
  const splits = (extra: number): [number, number][] =>
    [0, -1, 1].flatMap((first) => ([0, Math.sign(extra)].includes(first) ? [[first, extra - first]] : []));
  const margins = splits(shown.rows - request.start.grid.rows).flatMap(([top, bottom]) =>
    splits(shown.columns - request.start.grid.columns).map(([left, right]) => ({ top, bottom, left, right })),
  );
  return [none, ...margins.filter(({ bottom, right }) => Math.abs(bottom) <= 1 && Math.abs(right) <= 1)];
}
