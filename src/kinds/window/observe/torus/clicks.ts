import { changedCells, isUniform, type Painting } from '../../../../life/painting.ts';
import { type Click, clickAndSee } from '../click.ts';
import type { ScreenPicture } from '../frames.ts';
import { type Lattice, sizeOf } from '../grid/lattice.ts';
import { clickCells } from '../input.ts';
import { type Canvas, findCanvas } from './canvas.ts';
import type { TorusSession } from './session.ts';

export interface PausedClicks {
  readonly canvas: Canvas;
  readonly clicks: readonly Click[];
  /** A block drawn by clicks on an empty board, and what became of it after Start. */
  readonly block?: { readonly drawn: Painting; readonly next: Painting } | undefined;
}

export interface RunningClicks {
  /** The first is from before the clicks. */
  readonly frames: readonly ScreenPicture[];
  readonly cells: readonly number[];
}

/** Clicks cells far apart, off the diagonal, and then each again. */
export async function clickWhilePaused(session: TorusSession): Promise<PausedClicks> {
  const canvas = await session.need(findCanvas);
  const lattice = canvas.opened;
  const { app, samples, painting } = await session.world(lattice, emptying(canvas));
  const [near, far] = [cellAt(lattice, 0.2, 0.45), cellAt(lattice, 0.995, 0.9)];
  const clicks: Click[] = [];
  for (const cell of [near, far, near]) clicks.push(await clickAndSee(app, samples, lattice, cell));
  if (!isUniform(painting) || clicks.some(({ changed, cell }) => changed[0] !== cell)) return { canvas, clicks };

  // A program may paint the cell and leave its own board as it was.
  const before = samples.latest;
  await clickCells(app, lattice, blockAt(lattice, 0.3, 0.6));
  const drawn = await samples.changedFrom(before);
  if (!before || changedCells(before, drawn).length !== 4) return { canvas, clicks };
  const seen = samples.frames.length;
  await session.toggle(app, 'start');
  await samples.advance(1, 1.5);
  const next = samples.frames[seen]?.painting;
  return { canvas, clicks, block: next && { drawn, next } };
}

/** Draws blocks on a running empty board. A block lasts, so it shows even if the click itself paints nothing. */
export async function clickWhileRunning(session: TorusSession): Promise<RunningClicks> {
  const canvas = await session.need(findCanvas);
  const lattice = canvas.opened;
  const { app, samples } = await session.world(lattice, emptying(canvas));
  await session.toggle(app, 'start');
  await app.settle();
  // A program may start on a thread of its own.
  await samples.until(() => false, 0.1);
  const cells = [...blockAt(lattice, 0.4, 0.3), ...blockAt(lattice, 0.6, 0.7)];
  await clickCells(app, lattice, cells);
  await samples.advance(3, 0.2 + 1.2 * (session.period ?? 1));
  return { frames: samples.frames, cells };
}

/** The probability that gives the darkest plain board: 0, unless the program has it the wrong way round. */
function emptying({ worlds }: Canvas): number {
  const plain = worlds.filter(({ painting }) => isUniform(painting));
  return plain.find(({ painting }) => painting.colours[0] === 0)?.probability ?? 0;
}

function cellAt(lattice: Lattice, down: number, across: number): number {
  const { rows, columns } = sizeOf(lattice);
  return Math.floor(down * rows) * columns + Math.floor(across * columns);
}

function blockAt(lattice: Lattice, down: number, across: number): number[] {
  const corner = cellAt(lattice, down, across);
  return [0, 1, lattice.xs.length, lattice.xs.length + 1].map((offset) => corner + offset);
}
