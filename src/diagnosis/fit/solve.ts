import type { ShownRun } from '../../judge/shown.ts';
import { axesIn, type Changes, complexityOf, includesAll, steppingChanges } from '../../model/changes.ts';
import { steppingOf } from '../../model/intended.ts';
import type { Stepping } from '../../model/model.ts';
import type { Effort } from '../effort.ts';
import { borderedFrom } from './borders.ts';
import type { Framing } from './framings.ts';
import { interiorsOf } from './interior.ts';
import { transitionsOf } from './transitions.ts';

/** The shown runs that one kind of cell has to account for, under a framing. */
export interface Task {
  readonly framing: Framing;
  readonly type: number;
  readonly shownRuns: readonly ShownRun[];
}

/** Finds steppings that may give a task's boards, simplest first. */
export type Method = (task: Task, effort: Effort) => Stepping[];

const KEPT = 5;

/** Derives steppings from boards that are one step apart: the middle of the board first, and then its edges. */
export const solve: Method = ({ framing, type, shownRuns }, effort) => {
  const intended = steppingOf(framing.baseline.model, type);
  const transitions = transitionsOf(framing, shownRuns);
  const found: { stepping: Stepping; changes: Changes; complexity: number }[] = [];
  for (const interior of interiorsOf(transitions, intended, effort)) {
    const changed = steppingChanges(interior.stepping, intended);
    const isBeaten = found.some(
      ({ changes, complexity }) => includesAll(changed, changes) || axesIn(complexity) < axesIn(interior.complexity),
    );
    for (const stepping of isBeaten ? [] : borderedFrom(interior, transitions, intended, effort)) {
      const changes = steppingChanges(stepping, intended);
      found.push({ stepping, changes, complexity: complexityOf(changes) });
    }
  }
  return found
    .sort((one, other) => one.complexity - other.complexity)
    .slice(0, KEPT)
    .map(({ stepping }) => stepping);
};
