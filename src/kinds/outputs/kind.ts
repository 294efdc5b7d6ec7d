import { essential } from '../../languages/tool.ts';
import type { Kind } from '../kind.ts';
import { openSavedOutputs, rootOfOutputs } from './observe.ts';

export const outputsKind: Kind = {
  name: 'outputs',
  async find({ handedIn, part }, isDemanded) {
    const root = rootOfOutputs(handedIn.files, part);
    if (root === undefined && !isDemanded) return [];
    return [{ open: async () => ({ submission: openSavedOutputs(handedIn, root, part) }) }];
  },
  needs: () => [essential('saved outputs')],
};
