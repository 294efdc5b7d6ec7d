import { boardFileText } from '../../formats/board/write.ts';
import { judgePictures } from '../../judge/judge-pictures.ts';
import { judgeText } from '../../judge/judge-text.ts';
import type { ShownRun } from '../../judge/shown.ts';
import { type Grid, population, sizeName, transposed } from '../../life/grid.ts';
import { EDGES_IN_WORDS } from '../../life/neighbourhood.ts';
import { rowsText } from '../../life/text.ts';
import type { World } from '../../life/world.ts';
import { statusFor } from '../../result/kinds.ts';
import type { Counterexample } from '../../result/schema.ts';
import type { Verdict } from '../../result/verdict.ts';
import { counted } from '../../support/words.ts';
import type { Inquiry } from '../inquiry.ts';
import { cellStory } from '../words/verdict.ts';

const MOST_LINES_DRAWN = 24;

/** A shown run as a result holds it, judged by one of the accepted readings. */
export function counterexampleOf(
  inquiry: Inquiry,
  shownRun: ShownRun,
  confirmed: boolean,
  reading: World = inquiry.world,
): Counterexample {
  const { start, generations } = shownRun.request;
  const fault = faultIn(inquiry, shownRun, reading);
  const { firstDifference, comparison } = fault ?? {};
  const story = fault && cellStory(fault);
  const explanation =
    story && inquiry.part.readings.some(({ edges }) => edges !== reading.edges)
      ? `${story} This is for a board that ${EDGES_IN_WORDS[reading.edges]}. The assignment also accepts other edges, but your program does not match those either.`
      : story;
  return {
    board: boardFileText(start, inquiry.world.order),
    order: inquiry.world.order,
    ...(!firstDifference && { drawing: drawingOf(start.grid) }),
    generations,
    confirmed,
    ...(shownRun.startWasSeen && { isOwn: true }),
    ...(firstDifference && { firstDifference }),
    ...(explanation && { explanation }),
    ...(comparison && { comparison }),
  };
}

function drawingOf(grid: Grid): string {
  if (Math.max(grid.rows, grid.columns) <= MOST_LINES_DRAWN) return rowsText(grid).trimEnd();
  return `${sizeName(grid)}, with ${counted(population(grid), 'live cell')}`;
}

/** The check that a shown run fails, if it fails one: by preference one with a wrong cell to point to. */
export function faultIn({ part, world, habits }: Inquiry, shownRun: ShownRun, reading: World): Verdict | undefined {
  const { request } = shownRun;
  const grid = reading.order === world.order ? request.start.grid : transposed(request.start.grid);
  const asRead = { ...shownRun, request: { ...request, start: { ...request.start, grid } } };
  const faults = (habits.media.length > 0 ? habits.media : ['text'])
    .map((medium) => (medium === 'text' ? judgeText : judgePictures)(asRead, part, reading))
    .filter(({ reason }) => statusFor(reason) === 'failed');
  return faults.find(({ firstDifference }) => firstDifference) ?? faults[0];
}
