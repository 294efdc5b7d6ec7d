import type { PartSettings } from '../../../assignment/settings/schema.ts';
import { judgeGiven } from '../checks/files.ts';
import { giving } from '../observe/described/files.ts';
import { DescribedSession } from '../observe/described/session.ts';
import { CHECKS, withAdded } from './described.ts';
import { check, type Handout, handout } from './handout.ts';

/** Its window shows no case: the classes do. */
export function classic(settings: PartSettings): Handout {
  const own = [check('board', giving('arguments'), judgeGiven), CHECKS.rule];
  const checks = withAdded(own, settings, [CHECKS.arguments, CHECKS.grid]);
  return handout({ Session: DescribedSession, entry: 'GameOfLife.java', checks });
}
