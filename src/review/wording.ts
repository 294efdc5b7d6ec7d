import type { Stage } from './data.ts';

export const STAGE_NAMES: Readonly<Record<Stage, string>> = {
  person: 'Needs a person',
  look: 'Worth a look',
  mark: 'To mark by hand',
};
