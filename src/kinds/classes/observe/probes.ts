import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { gridOf } from '../../../life/grid.ts';
import type { Limits } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';

/** A Board to look at, not to step. It has the first kind of cell, so a missing FredkinCell does not spoil it. */
export function sampleRequest({ world }: Part): RunRequest {
  const [cellType = 0] = world.cells.keys();
  const grid = gridOf(world.size ?? { rows: 7, columns: 7 }, (row, column) => row === 2 && column > 0 && column < 4);
  return { name: 'class', start: { grid, cellType }, generations: 0, keep: [0] };
}

/** A probe is a few calls, and a constructor that hangs would hang a dozen of them, so each gets a share of a case. */
export function probeLimits(part: Part): Limits {
  const limits = caseLimits(part, sampleRequest(part));
  const share = (seconds: number): number => Math.max(Math.round(seconds / 3), Math.min(seconds, 2));
  return { ...limits, cpuSeconds: share(limits.cpuSeconds), wallSeconds: share(limits.wallSeconds) };
}
