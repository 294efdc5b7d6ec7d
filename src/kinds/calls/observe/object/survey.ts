import { takesBoard } from '../../../../assignment/settings/library.ts';
import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Library } from '../../../../languages/library.ts';
import { emptyGrid, type Grid, gridOf, sizeName, valueAt } from '../../../../life/grid.ts';
import type { Start } from '../../../../life/world.ts';
import { remembered } from '../../../../support/remembered.ts';
import { isFailure } from '../values.ts';
import { type Action, type Run, runObject, stepping } from './run.ts';
import type { Shape } from './shape.ts';

/** The things that are done to a new object to see whether its members work. */
const experiments = {
  made: [],
  read: [{ role: 'read' }],
  stepped: stepping(3),
  readAndStepped: [{ role: 'read' }, ...stepping(2)],
  leaptOnce: [{ role: 'steps', n: 1 }, { role: 'read' }],
  leaptTwice: [{ role: 'steps', n: 2 }, { role: 'read' }, { role: 'steps', n: 3 }, { role: 'read' }],
  leaptNowhere: [{ role: 'steps', n: 0 }, { role: 'read' }],
  counted: [{ role: 'neighbours' }],
  countedAfterStep: [...stepping(1), { role: 'neighbours' }],
} as const satisfies Record<string, readonly Action[]>;

export type Experiment = keyof typeof experiments;

/** Tries an object on sample boards. Each experiment is made once, when it is first asked for. */
export interface Survey {
  readonly shape: Shape;
  /** One run for each sample, up to the first that fails. */
  runs(experiment: Experiment): Promise<Run[]>;
  /** With another constructor, which is given no cells. */
  runEmpty(construct: Signature, experiment: Experiment): Promise<Run>;
  /** Boards to step with another constructor, one of each size. They are empty if no cell can be put in. */
  startsFor(construct: Signature): Start[];
  /** With any constructor, on any board. */
  runOn(start: Start, construct: Signature, experiment: Experiment): Promise<Run>;
}

export function surveyOf(library: Library, shape: Shape, samples: readonly [Start, ...Start[]]): Survey {
  const known = new Map<Experiment, Run[]>();
  const runOn: Survey['runOn'] = (start, construct, experiment) =>
    runObject(library, shape, start, experiments[experiment], construct);
  return {
    shape,
    async runs(experiment) {
      const runs = remembered(known, experiment, () => []);
      for (const start of samples.slice(runs.length)) {
        if (runs.at(-1)?.failure) break;
        runs.push(await runOn(start, shape.construct, experiment));
      }
      return runs;
    },
    runEmpty(construct, experiment) {
      const { grid, cellType } = fitted(samples[0], construct);
      return runOn({ grid: emptyGrid(grid), cellType }, construct, experiment);
    },
    startsFor(construct) {
      const takesCells = takesBoard(construct) || shape.loads || !isFailure(shape.member('place'));
      const suited = samples.filter(({ grid }) => !takesOneSize(construct) || grid.rows === grid.columns);
      const starts = (suited.length > 0 ? suited : [fitted(samples[0], construct)]).map(({ grid, cellType }) => ({
        grid: takesCells ? grid : emptyGrid(grid),
        cellType,
      }));
      return [...new Map(starts.toReversed().map((start) => [sizeName(start.grid), start])).values()];
    },
    runOn,
  };
}

/** A constructor that takes one size can make only a square. */
function fitted({ grid, cellType }: Start, construct: Signature): Start {
  const side = Math.min(grid.rows, grid.columns);
  const square = (): Grid => gridOf({ rows: side, columns: side }, (row, column) => valueAt(grid, row, column));
  return { grid: takesOneSize(construct) ? square() : grid, cellType };
}

function takesOneSize({ parameters }: Signature): boolean {
  return parameters.some((word) => word.startsWith('size'));
}
