import type { RunRequest } from '../../../assignment/assignment.ts';
import { paletteOf } from '../../../assignment/settings/boards.ts';
import type { PartSettings } from '../../../assignment/settings/schema.ts';
import { painted } from '../../../life/painting.ts';
import { phasesOf } from '../../../life/phase.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Observation } from '../../../submission/submission.ts';
import {
  judgeClear,
  judgeClicks,
  judgeGrid,
  judgePause,
  judgeRandom,
  judgeSpeed,
  judgeStart,
  judgeStep,
  judgeTwoColours,
} from '../checks/described.ts';
import { judgeGiven, judgeLoadedAgain, judgeSave } from '../checks/files.ts';
import { judgeTitle } from '../checks/torus/controls.ts';
import { judgeDelay, judgePhases } from '../checks/torus/generations.ts';
import { judgeTurns, stepsInTurns, turnsAsRuns } from '../checks/turns.ts';
import { findBoard } from '../observe/described/board.ts';
import { playRequest } from '../observe/described/cases.ts';
import {
  changeSpeed,
  clearBoard,
  clickCellsPaused,
  scrambling,
  switching,
  takeOneStep,
  timeTurns,
} from '../observe/described/controls.ts';
import { giving, saveAndLoad } from '../observe/described/files.ts';
import { DescribedSession } from '../observe/described/session.ts';
import { watchTurns } from '../observe/described/turns.ts';
import { descriptionOf } from '../observe/description.ts';
import { lookAround } from '../observe/torus/canvas.ts';
import { check, type Handout, handout, type WindowCheck } from './handout.ts';

export type Check = WindowCheck<DescribedSession>;

const RANDOM_BOARDS = 4;

/** Every check that a description can call for, in the order in which they are carried out. */
export const CHECKS = {
  title: check<DescribedSession, Awaited<ReturnType<typeof lookAround>>>('title', lookAround, judgeTitle),
  grid: check('grid', findBoard, judgeGrid),
  colours: check('colours', findBoard, judgeTwoColours),
  phases: check('colours', watchTurns, (turns, part) => judgePhases(undefined, stepsInTurns(turns, part), part)),
  arguments: check('arguments', giving('arguments'), judgeGiven),
  load: check('load', giving('file'), judgeGiven),
  clicks: check('clicks', clickCellsPaused, judgeClicks),
  start: check('start', switching('start'), judgeStart),
  pause: check('pause', switching('pause'), judgePause),
  step: check('step', takeOneStep, judgeStep),
  rule: check('rule', watchTurns, judgeTurns, turnsAsRuns),
  random: check('random', scrambling(RANDOM_BOARDS), judgeRandom),
  clear: check('clear', clearBoard, judgeClear),
  save: check('save', saveAndLoad, judgeSave),
  reload: check(
    'load',
    async (session: DescribedSession) => {
      await session.control('load');
      return session.need(saveAndLoad);
    },
    judgeLoadedAgain,
  ),
  delay: check('delay', timeTurns, judgeDelay),
  speed: check('speed', changeSpeed, judgeSpeed),
} as const;

/** A check for each thing that the settings ask of the window. */
export function checksFor(settings: PartSettings): Check[] {
  const { controls = {}, handout: builtIn, title, delay, colours } = settings.window ?? {};
  const { ways, arguments: args } = descriptionOf(settings);
  const hasPhases = new Set(paletteOf(settings.picture)).size > 2;
  const loadsGiven = ways.includes('file') || !controls.save;
  const isAsked: Record<string, unknown> = {
    ...controls,
    title: !builtIn && title,
    delay: !builtIn && delay,
    grid: settings.world.size ?? args.some((argument) => /\{(size|rows|columns)\}/.test(argument)),
    colours: colours === 'picture' && !hasPhases,
    phases: colours === 'picture' && hasPhases,
    arguments: ways.includes('arguments'),
    clicks: ways.includes('clicks'),
    load: controls.load && loadsGiven,
    reload: controls.load && !loadsGiven,
    speed: controls.speed ?? controls.faster,
    rule: true,
  };
  return Object.entries(CHECKS).flatMap(([name, each]) => (isAsked[name] ? each : []));
}

export function described(settings: PartSettings, checks = checksFor(settings)): Handout {
  const takesCases = descriptionOf(settings).ways[0] !== 'random';
  return handout({ Session: DescribedSession, checks, ...(takesCases && { observe }) });
}

/** A built-in handout's own checks, with those that the settings add. `covered` are those that it has another name for. */
export function withAdded(own: readonly Check[], settings: PartSettings, covered: readonly Check[]): Check[] {
  const known = [...own, ...covered].map(({ id }) => id);
  return [...own, ...checksFor(settings).filter(({ id }) => !known.includes(id))];
}

/** The states are handed over in the assignment's colours: the window's own have a check to themselves. */
async function observe(session: DescribedSession, request: RunRequest): Promise<Observation> {
  const before = session.seconds;
  const seen = await session.seeCase(() => playRequest(session, request));
  const about = { seconds: session.seconds - before, screenshot: seen.screenshot };
  if (seen.stuck) return { failure: await chargedFor(seen.stuck.failure, session), ...about };
  const { first, grids } = seen.evidence;
  const palette = paletteOf(session.part.settings.picture);
  const pictures = grids.map((grid, index) => ({
    generation: first + index,
    painting: painted(phasesOf(grid, grids[index - 1]), palette),
  }));
  // The colours of the first picture that was seen would tell of one that was not.
  const unseen = first > 0 && new Set(palette).size > 2 ? first + 1 : first;
  const excused = [...Array(request.generations + 1).keys()].filter(
    (generation) => generation < unseen || generation >= first + grids.length,
  );
  return { pictures, excused, ...about };
}

/**
 * The checks of the controls and the grid charge for a board that cannot be set, so its case is skipped. But a wrong
 * rule must not cost less for that.
 */
async function chargedFor(failure: Failure, session: DescribedSession): Promise<Failure> {
  if (failure.reason !== 'not-shown') return failure;
  const turns = await session.see(watchTurns);
  if (turns.stuck) return turns.stuck.failure;
  const { reason, message } = judgeTurns(turns.evidence, session.part);
  return reason === 'mismatch' ? { reason, message: `${failure.message} On another board: ${message}` } : failure;
}
