import type { Part } from '../../../assignment/assignment.ts';
import type { ShownRun } from '../../../judge/shown.ts';
import { shownRunsOf, singleSteps } from '../checks/rule.ts';
import { judgeCanvas, judgeLife } from '../checks/torus/canvas.ts';
import { judgePausedClicks, judgeRunningClicks } from '../checks/torus/clicks.ts';
import {
  judgeButton,
  judgeExit,
  judgeMenu,
  judgeStartsPaused,
  judgeTitle,
  judgeWording,
} from '../checks/torus/controls.ts';
import {
  judgeColours,
  judgeDelay,
  judgeEdges,
  judgeSlider,
  judgeTorusRule,
  stepsIn,
} from '../checks/torus/generations.ts';
import { judgeSavedBoard, judgeSavedImage } from '../checks/torus/saving.ts';
import { findCanvas, lookAround } from '../observe/torus/canvas.ts';
import { clickWhilePaused, clickWhileRunning } from '../observe/torus/clicks.ts';
import { watchEdges } from '../observe/torus/edges.ts';
import { chooseExit } from '../observe/torus/exit.ts';
import { moveSlider, readLabels, startAndPause, type WatchedRun } from '../observe/torus/run.ts';
import { saveAndLoad, saveImage } from '../observe/torus/saving.ts';
import { TorusSession } from '../observe/torus/session.ts';
import { check, type Handout, handout } from './handout.ts';

const shownRuns = (run: WatchedRun, part: Part): ShownRun[] => shownRunsOf(singleSteps(stepsIn(run, part)));

export const torus: Handout = handout({
  Session: TorusSession,
  checks: [
    check('title', lookAround, judgeTitle),
    check('menu', lookAround, judgeMenu),
    check('canvas', findCanvas, judgeCanvas),
    check('life', findCanvas, judgeLife),
    check('starts-paused', findCanvas, judgeStartsPaused),
    check('button', startAndPause, judgeButton),
    check('wording', readLabels, judgeWording),
    check('delay', startAndPause, judgeDelay),
    check('rule', startAndPause, judgeTorusRule, shownRuns),
    check(
      'wrapping',
      (session: TorusSession) => watchEdges(session, (seen) => judgeEdges(seen, session.part).wanting),
      (seen, part) => judgeEdges(seen, part).ruling,
      ({ runs }, part) => runs.flatMap((run) => shownRuns(run, part)),
    ),
    check('colours', startAndPause, judgeColours, shownRuns),
    check('save-image', saveImage, judgeSavedImage),
    check('clicks', clickWhilePaused, judgePausedClicks),
    check('clicks-running', clickWhileRunning, judgeRunningClicks),
    check('bonus-files', saveAndLoad, judgeSavedBoard),
    check('bonus-slider', moveSlider, judgeSlider),
    check('exit', chooseExit, judgeExit),
  ],
});
