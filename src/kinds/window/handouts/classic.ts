import { judgeShownBoard, judgeShownGenerations } from '../checks/classic.ts';
import { turnsAsRuns } from '../checks/turns.ts';
import { showBoards } from '../observe/classic.ts';
import { WindowSession } from '../observe/session.ts';
import { check, type Handout, handout } from './handout.ts';

export const classic: Handout = handout({
  Session: WindowSession,
  entry: 'GameOfLife.java',
  checks: [check('board', showBoards, judgeShownBoard), check('rule', showBoards, judgeShownGenerations, turnsAsRuns)],
});
