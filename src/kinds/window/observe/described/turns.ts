import type { Part } from '../../../../assignment/assignment.ts';
import { history } from '../../../../life/board.ts';
import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { isUniform, type Meaning, statesIn } from '../../../../life/painting.ts';
import { startUnder } from '../../../../life/ring.ts';
import { lawsOf } from '../../../../life/world.ts';
import { Coverage, type Topic } from '../coverage.ts';
import { closelyWatched, type Run, samePainting } from '../frames.ts';
import { type Pace, paceOf } from '../pace.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { lost } from '../stuck.ts';
import { boardOf, type FoundBoard } from './board.ts';
import { boardShown, enter, enterLively } from './enter.ts';
import { type DescribedSession, notPressed } from './session.ts';
import { stir } from './trial.ts';

/** Boards that moved, and how to read them. */
export interface Turns {
  readonly runs: readonly Run[];
  readonly meaning: Meaning;
}

interface TimedRun extends Run {
  /** The speeds from the highest at which each turn could be seen, and the pace there. */
  readonly speeds: readonly (number | undefined)[];
  readonly pace: Pace | undefined;
}

const PART_OF_GRID =
  'The board of a file is laid on a larger grid, whose edges cannot be seen. The setting world.size says where they are.';
const SHORTEST_SECONDS = 0.06;
const TURNS = 6;
const EVERYTHING: readonly Topic[] = ['sides', 'corners', 'counts'];
const MOST_DESIGNS = 12;
const MOST_ROUNDS = 40;

/** Lets a lively board run, and more slowly while its turns cannot be followed. */
export async function watchRunning(session: DescribedSession): Promise<TimedRun> {
  const board = await boardOf(session);
  const { slowestSeconds } = session;
  const all = board.run?.spurnsSpeed ? [undefined] : session.description.speeds;
  for (let attempt = 0; ; attempt++) {
    const speeds = all.slice(attempt);
    await session.set('paused');
    const canSlow = (await session.setSpeed(speeds[0])) && speeds.length > 1;
    const samples = await enterLively(session, board);
    await session.set('running');
    const isTooFast = (): boolean => (paceOf(samples)?.seconds ?? Infinity) < SHORTEST_SECONDS;
    await samples.until(() => samples.frames.length > TURNS, 1);
    if (!isTooFast()) await samples.advance(TURNS + 1 - samples.frames.length, 2 * slowestSeconds);
    const { frames } = samples;
    const isPatchy = frames.length > 3 && closelyWatched(frames).filter(Boolean).length < 0.7 * (frames.length - 1);
    if (!canSlow || !(isTooFast() || (isPatchy && attempt < 2))) return { frames, speeds, pace: paceOf(samples) };
  }
}

/** Goes on with more boards until each corner, each side and each count of neighbours has been put to the test. */
export async function watchTurns(session: DescribedSession): Promise<Turns> {
  const board = await boardOf(session);
  if (board.isPartOfGrid) throw lost(PART_OF_GRID);
  const { part, description } = session;
  const steps = stepsWell(board, part);
  const runs: Run[] = [];
  // Some programs draw their first world only when they are started.
  const keep = ({ frames, ...run }: Run): unknown =>
    runs.push({
      ...run,
      frames: frames.slice(frames[0] && isUniform(frames[0].painting) && frames.length > 2 ? 1 : 0),
    });
  if (board.run?.started) keep(await session.need(watchRunning));
  if (steps || (board.step && runs.length === 0)) keep(await stepOn(session, await enterLively(session, board), 3));
  const turns = { runs, meaning: board.meaning };
  if (runs.length === 0) await requireCertainty(session);
  else if (runs.every(({ frames }) => frames.length < 2)) throw lost('The board moves too fast to be followed.');
  const deadline = session.seconds + part.settings.limits.windowSeconds / 2;
  const canGive = description.ways[0] !== 'random' && session.takesBoards !== false;
  const isCheap = canGive && session.rests && description.ways[0] !== 'arguments';
  for (let round = 0; runs.length > 0 && round < MOST_ROUNDS && session.seconds < deadline; round++) {
    const { coverage, isSound } = coverageOf(turns, part, EVERYTHING);
    // A program's own worlds seldom put a dead corner to the test, so many are drawn where that costs little.
    const hasCorners = !coverage.zones.some((zone) => zone.endsWith('corner'));
    const wanted = hasCorners ? (isCheap ? 8 : 2) : isCheap || (board.scrambles && session.rests) ? MOST_ROUNDS : 3;
    const isEnough = round >= wanted && coverageOf(turns, part).coverage.isComplete;
    if (!isSound || coverage.isComplete || isEnough) break;
    const design = canGive && round < MOST_DESIGNS && coverage.design(await boardShown(session, board));
    const designed = design && (await enter(session, board, startUnder(design, part.readings)));
    const samples = designed || (await stir(session, board));
    // A new world that takes a new run of the program is followed for longer.
    const count = designed && session.rests ? 1 : board.scrambles ? TURNS : 4 * TURNS;
    if (!steps) await session.set('running');
    if (!steps) await samples.advance(count + 1 - samples.frames.length, 2 * session.slowestSeconds);
    keep(steps ? await stepOn(session, samples, count) : { frames: samples.frames });
  }
  return turns;
}

/** What must have been tested before the rule passes. Dead corners are left out, since no number of random worlds need show them. */
export function coverageOf(
  { runs, meaning }: Turns,
  { readings }: Part,
  topics?: readonly Topic[],
): { coverage: Coverage; isSound: boolean } {
  const pairs = runs.flatMap(({ frames, isStepped }) => {
    const [grids, watched] = [frames.map(({ painting }) => statesIn(painting, meaning)), closelyWatched(frames)];
    return grids.slice(1).map((after, at) => ({ before: grids[at] ?? after, after, isSure: isStepped ?? watched[at] }));
  });
  const fits = readings.map((world) => {
    const laws = lawsOf(world, 0);
    const apart = pairs.map(({ before, after }) =>
      history(before, 4, laws).findIndex((grid, at) => at > 0 && sameGrid(grid, after)),
    );
    const isWrong = pairs.some(
      ({ before, after, isSure }, at) => isSure && apart[at] === -1 && !sameGrid(before, after),
    );
    return { laws, right: pairs.filter((_, at) => apart[at] === 1), isWrong };
  });
  const { laws, right, isWrong } = fits.reduce((best, next) => (next.right.length > best.right.length ? next : best));
  const needed = topics ?? (laws.edges === 'torus' ? ['sides', 'corners'] : ['sides']);
  const coverage = new Coverage(pairs[0]?.before ?? { rows: 3, columns: 3 }, laws, needed);
  for (const { before } of right) coverage.add(before);
  return { coverage, isSound: !isWrong && (right.length > 0 || runs.length < 3) };
}

/** Whether its control for one step takes just one, by the right rule or by one of its own. */
export function stepsWell({ step, meaning }: FoundBoard, { readings }: Part): boolean {
  if (!step || step.movedOn || samePainting(step.before, step.after)) return false;
  const [before, after] = [statesIn(step.before, meaning), statesIn(step.after, meaning)];
  const apart = readings.map((world) =>
    history(before, 10, lawsOf(world, 0)).findIndex((grid) => sameGrid(grid, after)),
  );
  return apart.includes(1) || apart.every((generations) => generations === -1);
}

/** Presses the control for one step so many times. A board that should stand still is not waited for. */
export async function stepOn(
  session: DescribedSession,
  samples: ScreenSamples,
  count: number,
  expected?: readonly Grid[],
): Promise<Run> {
  await samples.steady();
  const frames = samples.frames.slice(-1);
  for (let done = 0; done < count; done++) {
    const [now, next] = [expected?.[done], expected?.[done + 1]];
    const before = samples.latest;
    await session.use('step');
    const after = await samples.changedFrom(before, now && next && sameGrid(now, next) ? 0.15 : 1.2);
    frames.push(...samples.frames.slice(-1));
    if (!expected && before && samePainting(before, after)) break;
  }
  return { frames, isStepped: true };
}

/** A board that never moved is the program's fault only if all that could have moved it was tried. */
async function requireCertainty(session: DescribedSession): Promise<void> {
  const [unnamed, { connection, controls }] = [await session.unnamed(), await session.app()];
  const { triesKeys, patterns } = session.description;
  if (triesKeys) throw lost('The board did not move by itself, nor for a button or a key.');
  const isPainted = controls.length === 0 && (patterns.start ?? patterns.step) !== undefined;
  if (!connection.crash && (unnamed.length > 0 || isPainted))
    throw lost(`The board did not move.${notPressed(unnamed)}`);
}
