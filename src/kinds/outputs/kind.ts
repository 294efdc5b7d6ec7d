import { essential } from '../../languages/tool.ts';
import type { Kind } from '../kind.ts';
import { openSavedOutputs, rootsOfOutputs } from './observe.ts';

export const outputsKind: Kind = {
  name: 'outputs',
  skipsLines: true,
  async find({ handedIn, part }, isDemanded) {
    const roots = rootsOfOutputs(handedIn.files, part);
    return (roots.length === 0 && isDemanded ? [undefined] : roots).map((root) => ({
      path: root || '.',
      open: async () => ({ submission: openSavedOutputs(handedIn, root, part) }),
    }));
  },
  needs: () => [essential('saved outputs')],
};
