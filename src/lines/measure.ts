import type { Part, RunRequest } from '../assignment/assignment.ts';
import { referenceFrames, referencePainting } from '../assignment/reference.ts';
import { judgePictures } from '../judge/judge-pictures.ts';
import { judgeText } from '../judge/judge-text.ts';
import type { ShownRun } from '../judge/shown.ts';
import { randomGrid, type Size, sameSize } from '../life/grid.ts';
import { startUnder } from '../life/ring.ts';
import type { Start } from '../life/world.ts';
import { statusFor } from '../result/kinds.ts';
import type { Verdict } from '../result/verdict.ts';
import { groupedBy } from '../support/groups.ts';
import { seededRandom } from '../support/random.ts';
import type { Running, Subject } from './subject.ts';

/** A board to run, or the id of one of the kind's own checks. */
export type Probe = RunRequest | string;

/** Large enough for every count at every side, and no larger. */
const IDEAL_CELLS = 60;
export const LARGE_CELLS = 2500;
/** The first board is only read and shown. A later one is wrong wherever an earlier one was. */
const WEIGHTS = [4, 3, 1];
/** More than all wrong cells of a small board come to, so that a run which ends is better than one which fails. */
export const FAILED = 2000;

/** What edits are tried on: new boards, and the smallest of the cases and checks that failed. */
export function probesFor(subject: Subject): Probe[] {
  const failing = subject.evidence
    .filter((shownRun) => distanceOf(shownRun, subject) > 0)
    .map(({ request }) => request);
  const smallest = [
    ...groupedBy(
      failing.toSorted((one, other) => workOf(one) - workOf(other)),
      ({ start }) => shapeOf(start),
    ).values(),
  ];
  return [
    ...freshBoards(subject, 'search', [0.4, 0.6], 2),
    ...smallest
      .flatMap((requests) => requests.slice(0, 2))
      .filter(({ start }) => start.grid.cells.length < LARGE_CELLS),
    ...subject.ownVerdicts.filter(isFailed).map(({ id }) => id),
  ];
}

/** They have the sizes and cell types of the cases, so that nothing is asked which the handout does not promise. */
export function freshBoards(
  { evidence, seed, context }: Subject,
  purpose: string,
  densities: readonly number[],
  generations: number,
): RunRequest[] {
  const random = seededRandom(`lines ${purpose} ${seed}`);
  const misfit = ({ grid }: Start): number => Math.abs(Math.log(grid.cells.length / IDEAL_CELLS));
  const starts = evidence.map(({ request }) => request.start).sort((one, other) => misfit(one) - misfit(other));
  return [...groupedBy(starts, shapeOf).values()].flatMap(([like]) =>
    like
      ? densities.slice(0, like.grid.cells.length < LARGE_CELLS ? undefined : 1).map((density) => ({
          name: 'probe',
          start: {
            grid: startUnder(randomGrid(like.grid, density, random), context.part.readings),
            cellType: like.cellType,
          },
          generations,
          keep: Array.from({ length: generations + 1 }, (_, generation) => generation),
        }))
      : [],
  );
}

export async function measure(probe: Probe, running: Running, subject: Subject): Promise<number> {
  if (typeof probe !== 'string') return distanceOf(await running.ask(probe), subject);
  const [verdict] = await running.examine([probe]);
  return verdict?.reason === undefined ? 0 : verdict.reason === 'mismatch' ? 20 : 40;
}

/**
 * How wrong a run is; 0 only if it would pass. Wrong cells are counted apart by side and by state, and each count goes
 * in by its root. So an edit that clears one class of them beats one that happens to lower them all.
 */
export function distanceOf(shownRun: ShownRun, { context: { part }, world, media }: Subject): number {
  const { request, text, pictures, excused = [] } = shownRun;
  const generations = request.keep.filter((generation) => !excused.includes(generation));
  let distance = shownRun.failure ? FAILED : 2 * (text.layout.length + pictures.layout.length);
  for (const frame of referenceFrames(request.start, generations, world)) {
    const weight = WEIGHTS[frame.generation] ?? 0.5;
    const isThis = ({ generation }: { generation: number }): boolean => generation === frame.generation;
    const before = frame.previous?.cells ?? frame.grid.cells;
    if (media.includes('text')) {
      const shown = text.frames.find(isThis)?.grid;
      distance +=
        weight *
        wrongCells(
          frame.grid,
          frame.grid.cells,
          shown && sameSize(shown, frame.grid) ? shown.cells : undefined,
          before,
        );
    }
    if (media.includes('picture')) {
      const shown = pictures.frames.find(isThis)?.painting;
      distance +=
        weight *
        wrongCells(
          frame.grid,
          referencePainting(frame, part).colours,
          shown && sameSize(shown, frame.grid) ? shown.colours : undefined,
          before,
        );
    }
  }
  // Only the judge knows all that an assignment accepts and demands.
  const mayPass = distance === 0 || (media.includes('picture') && !shownRun.failure);
  return mayPass && passes(shownRun, part, world, media) ? 0 : Math.max(distance, 1);
}

export function isFailed({ reason }: Verdict): boolean {
  return statusFor(reason) === 'failed';
}

export function workOf({ start, generations }: RunRequest): number {
  return start.grid.cells.length * (generations + 1);
}

function passes(shownRun: ShownRun, part: Part, world: Subject['world'], media: Subject['media']): boolean {
  return media.every((medium) => !(medium === 'text' ? judgeText : judgePictures)(shownRun, part, world).reason);
}

function wrongCells(
  { rows, columns }: Size,
  expected: ArrayLike<number>,
  shown: ArrayLike<number> | undefined,
  before: ArrayLike<number>,
): number {
  const groups = Array.from({ length: 12 }, () => ({ cells: 0, wrong: 0 }));
  for (let index = 0; index < expected.length; index++) {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const side = row === 0 || column === 0 ? 1 : row === rows - 1 || column === columns - 1 ? 2 : 0;
    const group = groups[4 * side + 2 * (before[index] ?? 0) + Number(Boolean(expected[index]))];
    if (!group) continue;
    group.cells++;
    group.wrong += Number(shown?.[index] !== expected[index]);
  }
  // Giving up on a whole class, as an empty board does on births, must not pass for progress.
  return groups.reduce((sum, { cells, wrong }) => sum + Math.sqrt(wrong) * (1 + (wrong / (cells + 1)) ** 2), 0);
}

function shapeOf({ grid, cellType }: Start): string {
  return `${cellType} ${Math.sign(grid.rows - grid.columns)}`;
}
