import type { RunRequest } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import { painted } from '../../../life/painting.ts';
import { phasesOf } from '../../../life/phase.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Observation } from '../../../submission/submission.ts';
import {
  judgeButtonNames,
  judgeClicks,
  judgeClicksWhileRunning,
  judgeGrid,
  judgePause,
  judgeScramble,
  judgeSpeed,
  judgeTwoColours,
} from '../checks/conrad.ts';
import { judgeTurns, turnsAsRuns } from '../checks/turns.ts';
import { findBoard } from '../observe/described/board.ts';
import { playRequest } from '../observe/described/cases.ts';
import {
  changeSpeed,
  clickCellsPaused,
  clickCellsRunning,
  pauseAndResume,
  scrambleOften,
} from '../observe/described/controls.ts';
import { ConradSession } from '../observe/described/session.ts';
import { watchTurns } from '../observe/described/turns.ts';
import { check, type Handout, handout } from './handout.ts';

export const conrad: Handout = handout({
  Session: ConradSession,
  observe,
  checks: [
    check('grid', findBoard, judgeGrid),
    check('colours', findBoard, judgeTwoColours),
    check('wording', findBoard, judgeButtonNames),
    check('clicks', clickCellsPaused, judgeClicks),
    check('scramble', scrambleOften, judgeScramble),
    check('rule', watchTurns, judgeTurns, turnsAsRuns),
    check('pause', pauseAndResume, judgePause),
    check('speed', changeSpeed, judgeSpeed),
    check('clicks-running', clickCellsRunning, judgeClicksWhileRunning),
  ],
});

/** The states are handed over in the assignment's colours: the window's own have a check to themselves. */
async function observe(session: ConradSession, request: RunRequest): Promise<Observation> {
  const before = session.seconds;
  const seen = await session.seeCase(() => playRequest(session, request));
  const about = { seconds: session.seconds - before, screenshot: seen.screenshot };
  if (seen.stuck) return { failure: await chargedFor(seen.stuck.failure, session), ...about };
  const palette = paletteOf(session.part.settings.picture);
  const pictures = seen.evidence.map((grid, generation, grids) => ({
    generation,
    painting: painted(phasesOf(grid, grids[generation - 1]), palette),
  }));
  return { pictures, ...about };
}

/**
 * The checks of the clicks, the button and the grid charge for a board that cannot be set, so its case is skipped. But
 * a wrong rule must not cost less for that.
 */
async function chargedFor(failure: Failure, session: ConradSession): Promise<Failure> {
  if (failure.reason !== 'not-shown') return failure;
  const { reason } = judgeTurns(await session.need(watchTurns), session.part);
  if (reason !== 'mismatch') return failure;
  return { reason, message: `${failure.message} The turns that were seen from another board break the rule.` };
}
