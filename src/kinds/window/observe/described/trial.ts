import { livePoints } from '../../../../life/grid.ts';
import type { Painting } from '../../../../life/painting.ts';
import { KEYS } from '../driver/protocol.ts';
import { glimpses, type ScreenPicture, samePainting } from '../frames.ts';
import { sizeOf } from '../grid/lattice.ts';
import { clickCells } from '../input.ts';
import { paceOf } from '../pace.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { commonColours } from '../shades.ts';
import { livelyBoard } from './boards.ts';
import type { FoundGrid } from './grid.ts';
import type { DescribedSession } from './session.ts';

/** What the controls that move the board did when they were first tried. */
export interface Trial {
  /** Missing if it neither runs by itself nor has a control to start it. */
  readonly run?: RunTrial | undefined;
  /** Missing if it has no control for one step. */
  readonly step?: { readonly before: Painting; readonly after: Painting; readonly movedOn: boolean } | undefined;
}

export interface RunTrial {
  readonly frames: readonly ScreenPicture[];
  readonly byItself: boolean;
  readonly started: boolean;
  readonly stopped?: boolean;
  readonly resumed?: boolean;
  /** The board at which it was paused. */
  readonly rested?: Painting;
  /** The first board after that. */
  readonly resumedAt?: Painting | undefined;
  /** Whether one of its switches could not be found, and another was pressed for it. */
  readonly substituted?: boolean;
  /** Whether it ran only at the speed at which it opens. */
  readonly spurnsSpeed?: boolean;
}

const ATTEMPTS = 3;
const BLURRED_PICTURES = 8;
/** A board is watched for this long before it is said not to move. */
const LONGEST_SECONDS = 11;
const CLICKED_PATCH = { rows: 8, columns: 8 };
const stirs = new WeakMap<DescribedSession, number>();

export async function tryOut(session: DescribedSession, grid: FoundGrid): Promise<Trial> {
  const byItself = await learnToRest(session, grid);
  let run: RunTrial | undefined;
  if (byItself || (await session.hasSwitch())) {
    await session.setSpeed(session.description.speeds[0]);
    run = await tryRunning(session, grid, byItself);
    // The speed has a check of its own.
    if (!run.started && session.description.speeds[0] !== undefined) {
      await session.setSpeed(undefined);
      run = { ...(await tryRunning(session, grid, byItself)), spurnsSpeed: true };
    }
  }
  const hasStep = session.rests && (await session.has('step'));
  const step = hasStep ? await tryStep(session, grid) : undefined;
  const moves = run?.started || (step && !samePainting(step.before, step.after));
  return moves || !session.description.triesKeys ? { run, step } : tryKeys(session, grid);
}

/** Makes a board that will keep moving, and gives screen samples that begin with it. Under a wrong rule, that takes a crowded one. */
export async function stir(
  session: DescribedSession,
  { lattice, scrambles }: FoundGrid,
  isCrowded = false,
): Promise<ScreenSamples> {
  const { ways } = session.description;
  const count = stirs.get(session) ?? 0;
  stirs.set(session, count + 1);
  const isFile = session.takesBoards && (ways[0] === 'file' || ways[0] === 'arguments');
  if (!scrambles && !isFile && !ways.includes('clicks')) await session.afresh();
  let before: Painting | undefined;
  if (scrambles || ways[0] !== 'arguments') before = await (await session.samples(lattice)).steady();
  if (scrambles) await session.use('random');
  else if (isFile) await session.show(livelyBoard(session.size, count), ways[0] === 'file' ? 'file' : 'arguments');
  else if (before && ways.includes('clicks')) {
    const { rows, columns } = sizeOf(lattice);
    const middle = (rows >> 1) * columns + (columns >> 1);
    const crowd = livePoints(livelyBoard(CLICKED_PATCH, count)).map(
      ({ row, column }) => (row % rows) * columns + (column % columns),
    );
    const [[commonest], { colours }] = [commonColours([before]), before];
    const cells = (isCrowded ? [...new Set(crowd)] : [middle - 1, middle, middle + 1]).filter(
      (cell) => colours[cell] === commonest,
    );
    await clickCells(await session.app(), lattice, cells);
    if (cells.length === 0) before = undefined;
  } else before = undefined;
  const samples = await session.samples(lattice);
  await samples.changedFrom(before, 1.2);
  samples.cut();
  return samples;
}

/** Whether it runs without being started. Its label may be the wrong way round, and each new board may set it running. */
async function learnToRest(session: DescribedSession, grid: FoundGrid): Promise<boolean> {
  const moves = async (samples: ScreenSamples): Promise<boolean> => {
    await samples.steady();
    return samples.until(() => hasMoved(samples), session.slowestSeconds / 2);
  };
  if (!(await session.hasSwitch())) session.pauses = false;
  await session.set('paused');
  const first = await stir(session, grid);
  const mustRun = !(await session.hasSwitch()) && !(await session.has('step'));
  if (!((await moves(first)) || (mustRun && (await movesAtLast(session, first)))))
    return session.beginsRunning ?? false;
  await session.believe(true);
  const believed = session.beginsRunning;
  session.beginsRunning = true;
  if (!session.pauses) return true;
  await session.set('paused');
  if (await moves(await session.samples(grid.lattice))) {
    session.pauses = false;
    await session.believe(true);
    return true;
  }
  session.beginsRunning = !believed;
  if (await moves(await stir(session, grid))) {
    [session.beginsRunning, session.runsNewBoards] = [believed, true];
    await session.believe(true);
  }
  return true;
}

/** Starts, pauses and resumes. A board that does not resume may only have come to rest, so another is tried. */
async function tryRunning(session: DescribedSession, grid: FoundGrid, byItself: boolean): Promise<RunTrial> {
  for (let attempt = 1; ; attempt++) {
    await session.set('paused');
    // Sampling begins before the board runs, since a busy machine could let it come to rest unseen.
    const samples = await stir(session, grid, attempt > 1);
    const app = await session.set('running');
    const running = session.switches(app);
    const isMoving = await movesAtLast(session, samples);
    const patience = 2 * session.slowestSeconds;
    if (isMoving) await samples.advance(3 - samples.frames.length, patience);
    const [{ frames }, started] = [samples, hasMoved(samples)];
    const seen = (): RunTrial => ({
      frames,
      byItself,
      started,
      substituted: session.hasSubstituted,
    });
    if (!started || !session.pauses) return seen();

    const seconds = 0.25 + 1.5 * (paceOf(samples)?.seconds ?? patience / 4);
    await session.set('paused');
    const paused = session.switches(app);
    const resting = await session.samples(grid.lattice);
    // A generation that was under way may still be finished.
    await resting.until(() => resting.hasStood(seconds) || resting.frames.length > 3, 3 * seconds + 1);
    if (!resting.hasStood(seconds)) {
      session.pauses = false;
      await session.believe(true);
      return { ...seen(), stopped: false };
    }
    const rested = await resting.steady();
    resting.cut();
    await session.set('running');
    const resumed = await resting.until(() => hasMoved(resting), attempt > 1 ? patience : 4 * seconds);
    if (resumed && running !== paused) session.looks.set(running, true).set(paused, false);
    if (resumed || attempt === ATTEMPTS)
      return { ...seen(), stopped: true, resumed, rested, resumedAt: resting.frames[1]?.painting };
    await session.afresh();
  }
}

/** Waits for a generation, however slow the timer is, and has all later waits allow for one as slow. */
async function movesAtLast(session: DescribedSession, samples: ScreenSamples): Promise<boolean> {
  const { connection } = await session.app();
  const before = connection.seconds;
  if (!(await samples.untilChanged(() => hasMoved(samples), LONGEST_SECONDS))) return false;
  // A part of the timer's wait may have passed before this began.
  const waited = connection.seconds - before;
  if (waited > session.slowestSeconds / 2) session.slowestSeconds = Math.max(session.slowestSeconds, waited + 1.5);
  return true;
}

/** A board may move too fast for any picture of it to be confirmed. */
function hasMoved({ frames, shots }: ScreenSamples): boolean {
  if (frames.length > 1) return true;
  // Flicker shows the same few pictures again and again.
  const seen = glimpses(shots).slice(0, 4 * BLURRED_PICTURES);
  const isNew = ({ painting }: ScreenPicture, at: number): boolean =>
    seen.slice(0, at).every((earlier) => !samePainting(earlier.painting, painting));
  return seen.filter(isNew).length > BLURRED_PICTURES;
}

async function tryStep(session: DescribedSession, grid: FoundGrid): Promise<NonNullable<Trial['step']>> {
  await session.set('paused');
  const samples = await stir(session, grid);
  const before = await samples.steady();
  await session.use('step');
  const after = await samples.changedFrom(before, session.slowestSeconds);
  const movedOn = samples.frames.length > 3 || (await samples.advance(1, session.slowestSeconds / 2));
  if (movedOn && !session.keys.step) await session.afresh();
  return { before, after, movedOn };
}

/** The handout does not say what moves the board on, so this tries what a person would, and keeps to what works. */
async function tryKeys(session: DescribedSession, grid: FoundGrid): Promise<Trial> {
  for (const key of [' ', KEYS.enter]) {
    session.keys.step = key;
    const step = await tryStep(session, grid);
    if (samePainting(step.before, step.after)) continue;
    if (!step.movedOn) return { step };
    session.keys.start = key;
    delete session.keys.step;
    await session.afresh();
    return { run: await tryRunning(session, grid, false) };
  }
  return {};
}
