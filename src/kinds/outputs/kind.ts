import type { Kind } from '../kind.ts';
import { openSavedOutputs, rootOfOutputs } from './observe.ts';

export const outputsKind: Kind = {
  name: 'outputs',
  recognises: async ({ intake, part }) => rootOfOutputs(intake.files, part) !== undefined,
  open: async ({ intake, part }) => ({ submission: openSavedOutputs(intake, part) }),
};
