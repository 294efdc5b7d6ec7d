import type { ShownRun } from '../../judge/shown.ts';
import type { Reason } from '../../result/kinds.ts';
import type { Mistake } from '../../result/schema.ts';
import type { Failure } from '../../result/verdict.ts';

const LIMITS: readonly Reason[] = ['timeout', 'memory-limit', 'output-limit', 'process-limit'];

export function failuresOf({ failure, text, pictures }: ShownRun): Failure[] {
  return [failure, text.failure, pictures.failure].filter((each) => each !== undefined);
}

export function hitLimit(shownRun: ShownRun): boolean {
  return failuresOf(shownRun).some(({ reason }) => LIMITS.includes(reason));
}

/** The mistakes that these runs' failures prove by themselves, each once. */
export function provedIn(shownRuns: readonly ShownRun[]): Mistake[] {
  return [...new Set(shownRuns.flatMap(({ failure }) => failure?.clue?.mistake ?? []))];
}

/** Whether it ended for a cause that is not known, so that its last board may not be a whole step. */
export function brokeOff({ failure }: ShownRun): boolean {
  return failure !== undefined && !failure.clue;
}

export function crashOf(shownRun: ShownRun): Failure | undefined {
  return failuresOf(shownRun).find(({ reason }) => reason === 'crashed');
}
