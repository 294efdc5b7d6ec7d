import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Library } from '../../../../languages/library.ts';
import { emptyGrid } from '../../../../life/grid.ts';
import type { Start } from '../../../../life/world.ts';
import { type Action, type Run, runObject, stepping } from './run.ts';
import type { Shape } from './shape.ts';

/** The things that are done to a new object to see whether its members work. */
const experiments = {
  made: [],
  read: [{ role: 'read' }],
  stepped: stepping(3),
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
}

export function surveyOf(library: Library, shape: Shape, samples: readonly [Start, ...Start[]]): Survey {
  const known = new Map<Experiment, Run[]>();
  return {
    shape,
    async runs(experiment) {
      const runs = known.get(experiment) ?? [];
      known.set(experiment, runs);
      for (const start of samples.slice(runs.length)) {
        if (runs.at(-1)?.failure) break;
        runs.push(await runObject(library, shape, start, experiments[experiment]));
      }
      return runs;
    },
    runEmpty(construct, experiment) {
      const [{ grid, cellType }] = samples;
      const size = construct.parameters.includes('size') ? { rows: grid.rows, columns: grid.rows } : grid;
      return runObject(library, shape, { grid: emptyGrid(size), cellType }, experiments[experiment], construct);
    },
  };
}
