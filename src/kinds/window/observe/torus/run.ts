import type { Painting } from '../../../../life/painting.ts';
import type { App } from '../app.ts';
import type { Widget } from '../driver/protocol.ts';
import { glimpses, type ScreenPicture, samePainting } from '../frames.ts';
import type { Lattice } from '../grid/lattice.ts';
import { slide } from '../input.ts';
import { comparePaces, measureDelay, measurePace, type Pace, type Paces, type Setting } from '../pace.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { speedControlIn } from '../speed-control.ts';
import { lost, Stuck } from '../stuck.ts';
import { findCanvas, lookAround } from './canvas.ts';
import { MIDDLE, type TorusSession } from './session.ts';

export interface WatchedRun {
  readonly lattice: Lattice;
  /** The new world, and the generations after Start. */
  readonly frames: readonly ScreenPicture[];
  readonly pace: Pace | undefined;
  /** The button at first and after each of three presses. */
  readonly buttons: readonly (Widget | undefined)[];
  /** Whether the board moved after each of the three presses. */
  readonly moved: readonly boolean[];
  /** What stood on the screen whenever it was paused. */
  readonly rested: readonly Painting[];
  /** For a hasty program, the same of a world that had only just been started. */
  readonly young: readonly Painting[];
  /** Set if the button worked at some presses and not at others. */
  readonly woreOut?: boolean;
}

export interface Labels extends Pick<WatchedRun, 'buttons'> {
  readonly controls: readonly Widget[];
}

/** Generations that follow faster than this are seldom seen one after the other. */
const HASTY_SECONDS = 0.05;
/** How long a generation is waited for: several times what the handout allows. */
export const PATIENCE_SECONDS = 3;

/** Start, some generations, Pause, and Start again. */
export async function startAndPause(session: TorusSession): Promise<WatchedRun> {
  const { lattice } = await session.need(findCanvas);
  const run = await runWorld(session, lattice);
  if (run.moved.every((moved, press) => moved === (press !== 1))) return run;
  session.wearsOut = true;
  if (run.moved[0]) return run;
  const fresh = await runWorld(session, lattice);
  return fresh.moved[0] ? { ...fresh, woreOut: true } : run;
}

async function runWorld(session: TorusSession, lattice: Lattice): Promise<WatchedRun> {
  const { app, samples } = await session.world(lattice, MIDDLE);
  const buttons = [session.buttonIn(app)];
  const toggle = async (wanted: 'start' | 'stop'): Promise<void> => {
    await session.toggle(app, wanted);
    await app.until(() => session.buttonIn(app)?.text !== buttons.at(-1)?.text, 0.3);
    buttons.push(session.buttonIn(app));
  };

  await toggle('start');
  const pace = await measureDelay(samples, session.description.delay ?? 0, PATIENCE_SECONDS);
  const { frames } = samples;
  session.period = pace?.seconds;
  const started = frames.length > 1 || pace !== undefined;
  if (!started && app.connection.crash) throw new Stuck(app.connection.crash);

  await toggle('stop');
  const paused = await restingPicture(app, lattice, pace);
  const resumed = await app.samples(lattice);
  await resumed.current();
  await toggle('start');
  const movedAgain = await resumed.until(() => hasMoved(resumed), started ? PATIENCE_SECONDS : 1);
  session.pauses = started && paused !== undefined;
  session.pausedLabel = buttons[2]?.text;
  const run = { lattice, frames, pace, buttons, moved: [started, !paused, movedAgain], rested: [], young: [] };
  if (!started || !paused || !movedAgain || session.wearsOut) return run;
  const last = await session.resting();
  if (last !== app) return { ...run, rested: [paused], woreOut: true };
  const rested = [paused, await (await app.samples(lattice)).steady()];
  return { ...run, rested, young: isHasty(run) ? await youngPictures(session, lattice) : [] };
}

export function isHasty({ pace }: Pick<WatchedRun, 'pace'>): boolean {
  return pace !== undefined && pace.seconds < HASTY_SECONDS;
}

/** A hasty program has run its world down by the time that it is paused, so a new one is stopped as soon as it moves. */
async function youngPictures(session: TorusSession, lattice: Lattice): Promise<Painting[]> {
  const { app, samples, painting } = await session.world(lattice, MIDDLE);
  await session.toggle(app, 'start');
  await samples.until(() => glimpses(samples.shots).length > 2, PATIENCE_SECONDS);
  // Generation 0, of this run or of a fresh one, would pass for a step that breaks the rule.
  if ((await session.resting()) !== app) return [];
  const young = await (await app.samples(lattice)).steady();
  return samePainting(young, painting) ? [] : [young];
}

/** The menus, and the button in each of its states. A program that cannot be run still has its menus read. */
export async function readLabels(session: TorusSession): Promise<Labels> {
  const { controls } = await session.need(lookAround);
  const run = await session.see(startAndPause);
  return { controls, buttons: run.stuck ? [] : run.evidence.buttons };
}

/** The pace with the slider near each end. */
export async function moveSlider(session: TorusSession): Promise<Paces> {
  const { lattice, controls } = await session.need(findCanvas);
  if (!controls.some(({ role }) => role === 'slider')) {
    throw new Stuck({ reason: 'not-attempted', message: 'The window has no slider.' });
  }
  const sliderIn = (all: readonly Widget[]): Widget | undefined => speedControlIn(all, session.description);
  if (sliderIn(controls)?.role !== 'slider')
    throw lost('No slider could be told for certain to be the one for the speed.');
  let { app } = await session.livelyWorld(lattice);
  const measure = async (setting: Setting, intervals: number): Promise<Pace | undefined> => {
    // Some programs read the slider only when they are started.
    if (session.pauses) app = await session.resting();
    const slider = sliderIn(app.controls);
    if (slider) await slide(app, slider, setting === 'high' ? 0.9 : 0.15);
    if (!session.isRunning) await session.toggle(app, 'start');
    return measurePace(await app.samples(lattice), intervals, PATIENCE_SECONDS);
  };
  return comparePaces(measure);
}

/** Undefined if the board goes on moving. A generation that was under way may still be finished. */
async function restingPicture(app: App, lattice: Lattice, pace: Pace | undefined): Promise<Painting | undefined> {
  const seconds = 0.25 + 1.25 * (pace?.seconds ?? 0);
  const samples = await app.samples(lattice);
  await samples.until(() => samples.hasStood(seconds) || samples.frames.length > 3, 3 * seconds + 1);
  return samples.hasStood(seconds) ? samples.latest : undefined;
}

function hasMoved({ frames, shots }: ScreenSamples): boolean {
  return frames.length > 1 || glimpses(shots).length > 8;
}
