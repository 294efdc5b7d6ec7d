import type { PartSettings } from '../../../assignment/settings/schema.ts';
import { judgeButtonNames, judgeScramble } from '../checks/conrad.ts';
import { judgeClicksWhileRunning } from '../checks/described.ts';
import { findBoard } from '../observe/described/board.ts';
import { clickCellsRunning, scrambling } from '../observe/described/controls.ts';
import { CHECKS, described, withAdded } from './described.ts';
import { check, type Handout } from './handout.ts';

const SCRAMBLES = 16;

export function conrad(settings: PartSettings): Handout {
  const checks = [
    CHECKS.grid,
    ...(settings.window?.colours === 'free' ? [] : [CHECKS.colours]),
    check('wording', findBoard, judgeButtonNames),
    CHECKS.clicks,
    check('scramble', scrambling(SCRAMBLES), judgeScramble),
    CHECKS.rule,
    CHECKS.pause,
    CHECKS.speed,
    check('clicks-running', clickCellsRunning, judgeClicksWhileRunning),
  ];
  return described(settings, withAdded(checks, settings, [CHECKS.random]));
}
