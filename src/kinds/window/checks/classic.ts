import type { Part } from '../../../assignment/assignment.ts';
import { sameSize, sizeName } from '../../../life/grid.ts';
import { type Ruling, unsure, wrong } from '../../../result/verdict.ts';
import { orientationOf, type ShownBoards } from '../observe/classic.ts';
import { judgeTurns } from './turns.ts';

/** The handout says nothing of colours or axes in the window, so any two colours and either way round will do. */
export function judgeShownBoard({ still, pictures }: ShownBoards): Ruling {
  const orientations = pictures.map((picture) => orientationOf(still, picture));
  const message = 'The window shows the board of the file.';
  if (orientations.includes('upright')) return { message };
  if (orientations.includes('transposed'))
    return { message, notes: ['The first number of a pair is drawn as the column.'] };
  const [picture] = pictures;
  if (picture && !sameSize(picture, still))
    return wrong(`The window shows ${sizeName(picture)} cells for a board of ${sizeName(still)}.`);
  return wrong('The live cells in the window are not those of the file.');
}

export function judgeShownGenerations(showing: ShownBoards, part: Part): Ruling {
  if (showing.frames.length < 2) return unsure('The board did not move by itself, nor for a button or a key.');
  return judgeTurns(showing, part);
}
