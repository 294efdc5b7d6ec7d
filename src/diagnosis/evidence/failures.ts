import type { Sighting } from '../../judge/shown.ts';
import type { Reason } from '../../result/kinds.ts';
import type { Failure } from '../../result/verdict.ts';

const LIMITS: readonly Reason[] = ['timeout', 'memory-limit', 'output-limit', 'process-limit'];

export function failuresOf({ failure, text, pictures }: Sighting): Failure[] {
  return [failure, text.failure, pictures.failure].filter((each) => each !== undefined);
}

export function hitLimit(sighting: Sighting): boolean {
  return failuresOf(sighting).some(({ reason }) => LIMITS.includes(reason));
}

export function crashOf(sighting: Sighting): Failure | undefined {
  return failuresOf(sighting).find(({ reason }) => reason === 'crashed');
}
