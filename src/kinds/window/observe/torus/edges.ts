import { type Grid, sameGrid } from '../../../../life/grid.ts';
import { isUniform, type Painting } from '../../../../life/painting.ts';
import type { Coverage } from '../coverage.ts';
import { glimpses } from '../frames.ts';
import { clickCells } from '../input.ts';
import { findCanvas } from './canvas.ts';
import { clickWhilePaused } from './clicks.ts';
import { isHasty, PATIENCE_SECONDS, startAndPause, type WatchedRun } from './run.ts';
import { MIDDLE, type TorusSession } from './session.ts';

export interface WatchedEdges {
  /** The first is the one that the other checks judge. */
  readonly runs: [WatchedRun, ...WatchedRun[]];
  /** Of a hasty program: new worlds, and what each had become when it was paused. */
  readonly leaps: { readonly from: Painting; readonly to: Painting }[];
}

/** What is still untested, with a way to read the cells. Undefined once the evidence is enough for a verdict. */
export type Wanting = { readonly coverage: Coverage; read(painting: Painting): Grid } | undefined;

const CLICKED_ROUNDS = 8;
const MOST_ROUNDS = 30;
const GENERATIONS = 12;

/** Clicks in what the edges have not yet been seen to do. Where clicks cannot be relied on, it draws more worlds. */
export async function watchEdges(
  session: TorusSession,
  wanting: (seen: WatchedEdges) => Wanting,
): Promise<WatchedEdges> {
  const first = await session.need(startAndPause);
  const { lattice } = first;
  const seen: WatchedEdges = { runs: [first], leaps: [] };
  const deadline = session.seconds + session.part.settings.limits.windowSeconds / 3;
  let takesClicks: boolean | undefined;
  for (let round = 0; round < MOST_ROUNDS && session.seconds < deadline; round++) {
    const wanted = wanting(seen);
    if (!wanted) break;
    takesClicks ??= !isHasty(first) && (await clicksWork(session));
    const isClicked: boolean = takesClicks && round < CLICKED_ROUNDS;
    const { app, samples, painting } = await (isClicked && round > 0
      ? session.livelyWorld(lattice)
      : session.world(lattice, MIDDLE));
    if (isClicked) {
      const shown = wanted.read(painting);
      const design = wanted.coverage.design(shown);
      await clickCells(
        app,
        lattice,
        [...shown.cells.keys()].filter((cell) => shown.cells[cell] !== design.cells[cell]),
      );
      takesClicks = await samples.until(() => !!samples.latest && sameGrid(wanted.read(samples.latest), design), 1.2);
      if (!takesClicks) continue;
      await samples.steady();
      samples.cut();
    }
    await session.toggle(app, 'start');
    if (isHasty(first)) {
      await samples.until(() => glimpses(samples.shots).length > GENERATIONS, PATIENCE_SECONDS);
      if ((await session.resting()) === app)
        seen.leaps.push({ from: painting, to: await (await app.samples(lattice)).steady() });
    } else {
      await samples.advance((isClicked ? 1 : GENERATIONS) + 1 - samples.frames.length, PATIENCE_SECONDS);
      if (samples.frames.length < 2) session.wearsOut = true;
      seen.runs.push({ ...first, frames: samples.frames, rested: [], young: [] });
    }
  }
  return seen;
}

/** Whether a block that was clicked in was there, and lasted. */
async function clicksWork(session: TorusSession): Promise<boolean> {
  const { lattice, opened } = await session.need(findCanvas);
  if (!session.pauses || session.wearsOut || opened !== lattice) return false;
  const clicked = await session.see(clickWhilePaused);
  return !clicked.stuck && clicked.evidence.block !== undefined && !isUniform(clicked.evidence.block.next);
}
