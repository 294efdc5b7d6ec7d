import type { PartOutline, RunRequest } from '../../assignment/assignment.ts';
import { settingsOfCase } from '../../assignment/fixtures.ts';
import { keptGenerations } from '../../assignment/settings/cases.ts';
import { type Grid, randomGrid, type Size } from '../../life/grid.ts';
import { startUnder } from '../../life/ring.ts';
import { seededRandom } from '../../support/random.ts';
import { centred, QUIET_PATTERNS, stamped } from '../probe/boards.ts';

/** A case that could be added. */
export interface CandidateBoard extends RunRequest {
  /** Whether it runs for longer than the settings would give it. */
  readonly isLonger: boolean;
}

export const SUGGESTED_NAME = 'audit';

const SIDE = 8;
const DENSITIES = [0.4, 0.3, 0.55, 0.75, 0.2, 0.9];
const ROUNDS = 8;
/** Long enough for every mistake in the order of steps to show. */
const ENOUGH_GENERATIONS = 4;

/** Small boards of every density, always the same ones, richest first. With `size`, each is set into such a board. */
export function* candidatesFor(part: PartOutline, cellType: number, size: Size | undefined): Generator<CandidateBoard> {
  const usual = settingsOfCase(part, `${SUGGESTED_NAME}_1`);
  const kept = keptGenerations(part.settings.keep, ENOUGH_GENERATIONS);
  const longer = usual.generations < ENOUGH_GENERATIONS ? [{ generations: ENOUGH_GENERATIONS, keep: kept }] : [];
  for (const [at, { generations, keep }] of [usual, ...longer].entries()) {
    for (const grid of boards(size)) {
      yield {
        name: SUGGESTED_NAME,
        start: { grid: startUnder(grid, part.readings), cellType },
        generations,
        keep,
        isLonger: at > 0,
      };
    }
  }
}

function* boards(size: Size | undefined): Generator<Grid> {
  const random = seededRandom('candidates');
  const small = { rows: SIDE, columns: SIDE };
  for (let round = 0; round < ROUNDS; round++) {
    for (const density of DENSITIES) {
      if (!size || size.rows * size.columns <= 4 * SIDE * SIDE) yield randomGrid(size ?? small, density, random);
      // Across the corner, one patch lies on all four edges.
      else yield stamped(size, randomGrid({ rows: 2 * SIDE, columns: 2 * SIDE }, density, random), -SIDE, -SIDE);
    }
    if (round === 0) yield* QUIET_PATTERNS.map((pattern) => centred(size ?? small, pattern));
  }
}
