import { judgeShownBoard, judgeShownGenerations, meaningIn } from '../checks/classic.ts';
import { turnSightings } from '../checks/turns.ts';
import { showBoards } from '../observe/classic.ts';
import { Visit } from '../observe/session.ts';
import { check, type Handout, handout } from './handout.ts';

export const classic: Handout = handout({
  Visit,
  entry: 'GameOfLife.java',
  checks: [
    check('board', showBoards, judgeShownBoard),
    check('rule', showBoards, judgeShownGenerations, (showing, part) =>
      turnSightings(showing.frames, meaningIn(showing), part),
    ),
  ],
});
