import { isModelled, type Part, type RunRequest } from '../../../assignment/assignment.ts';
import { readSymbolBoards } from '../../../formats/text/symbol-boards.ts';
import { readObservation } from '../../../judge/read.ts';
import { sameSize } from '../../../life/grid.ts';
import type { Observation } from '../../../submission/submission.ts';

/** How many whole boards a run showed, right or wrong, as text or as pictures. */
export function boardsShown({ text = '', pictures = [] }: Observation, request: RunRequest, part: Part): number {
  const printed = isModelled(part)
    ? readObservation({ text }, request, part).text.frames.filter(({ grid }) => sameSize(grid, request.start.grid))
    : readSymbolBoards(text, part.settings.text);
  return Math.max(printed.length, pictures.length);
}

export function showsEveryBoard(observation: Observation, request: RunRequest, part: Part): boolean {
  return boardsShown(observation, request, part) >= request.keep.length;
}
