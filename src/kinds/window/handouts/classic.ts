import { judgeShownBoard, judgeShownGenerations, meaningIn } from '../checks/classic.ts';
import { turnsAsRuns } from '../checks/turns.ts';
import { showBoards } from '../observe/classic.ts';
import { WindowSession } from '../observe/session.ts';
import { check, type Handout, handout } from './handout.ts';

export const classic: Handout = handout({
  WindowSession,
  entry: 'GameOfLife.java',
  checks: [
    check('board', showBoards, judgeShownBoard),
    check('rule', showBoards, judgeShownGenerations, (showing, part) =>
      turnsAsRuns(showing.frames, meaningIn(showing), part),
    ),
  ],
});
