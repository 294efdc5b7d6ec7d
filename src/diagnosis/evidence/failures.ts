import type { ShownRun } from '../../judge/shown.ts';
import type { Reason } from '../../result/kinds.ts';
import type { Failure } from '../../result/verdict.ts';

const LIMITS: readonly Reason[] = ['timeout', 'memory-limit', 'output-limit', 'process-limit'];

export function failuresOf({ failure, text, pictures }: ShownRun): Failure[] {
  return [failure, text.failure, pictures.failure].filter((each) => each !== undefined);
}

export function hitLimit(shownRun: ShownRun): boolean {
  return failuresOf(shownRun).some(({ reason }) => LIMITS.includes(reason));
}

export function crashOf(shownRun: ShownRun): Failure | undefined {
  return failuresOf(shownRun).find(({ reason }) => reason === 'crashed');
}
