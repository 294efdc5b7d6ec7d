import { isModelled, type Part, type RunRequest } from '../../../assignment/assignment.ts';
import { readSymbolBoards } from '../../../formats/text/symbol-boards.ts';
import { judgePictures } from '../../../judge/judge-pictures.ts';
import { judgeText } from '../../../judge/judge-text.ts';
import { readObservation } from '../../../judge/read.ts';
import { sameGrid, sameSize } from '../../../life/grid.ts';
import type { Observation } from '../../../submission/submission.ts';

/** How many whole boards a run showed, right or wrong, as text or as pictures. */
export function boardsShown(observation: Observation, request: RunRequest, part: Part): number {
  return Math.max(printedGenerations(observation, request, part).length, observation.pictures?.length ?? 0);
}

/** A case may keep only some generations, so it is the last one that tells. */
export function showsEveryBoard(observation: Observation, request: RunRequest, part: Part): boolean {
  const drawn = observation.pictures?.map(({ generation }) => generation) ?? [];
  const isWhole = (generations: readonly number[]): boolean =>
    generations.length > request.generations ||
    (generations.length >= request.keep.length && generations.includes(Math.max(...request.keep)));
  return isWhole(drawn) || isWhole(printedGenerations(observation, request, part));
}

/** This settles only whether to run it again. No verdict is kept. */
export function isRight(run: Observation, request: RunRequest, part: Part): boolean {
  if (run.failure || !isModelled(part)) return false;
  const shown = readObservation(run, request, part);
  const judges = [...(run.pictures ? [judgePictures] : []), ...(run.pictures && !shown.symbols ? [] : [judgeText])];
  return part.readings.some((world) =>
    judges.every((judge) => [undefined, 'layout'].includes(judge(shown, part, world).reason)),
  );
}

/** How far a run got with its input: the boards that it showed, unless its start is another. A right run is furthest. */
export function headway(run: Observation, request: RunRequest, part: Part): number {
  if (isRight(run, request, part)) return Number.POSITIVE_INFINITY;
  const [first] = isModelled(part) ? readObservation({ text: run.text }, request, part).text.frames : [];
  if (first?.generation === 0 && !sameGrid(first.grid, request.start.grid)) return 0;
  return Math.min(boardsShown(run, request, part), request.keep.length);
}

function printedGenerations({ text = '' }: Observation, request: RunRequest, part: Part): number[] {
  if (!isModelled(part))
    return readSymbolBoards(text, part.settings.text).map(({ header }, index) => header?.generation ?? index);
  const { frames } = readObservation({ text }, request, part).text;
  return frames.filter(({ grid }) => sameSize(grid, request.start.grid)).map(({ generation }) => generation);
}
