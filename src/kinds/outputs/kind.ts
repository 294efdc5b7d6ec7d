import type { Kind } from '../kind.ts';
import { openSavedOutputs, rootOfOutputs } from './observe.ts';

export const outputsKind: Kind = {
  name: 'outputs',
  recognises: async ({ handedIn, part }) => rootOfOutputs(handedIn.files, part) !== undefined,
  open: async ({ handedIn, part }) => ({ submission: openSavedOutputs(handedIn, part) }),
};
