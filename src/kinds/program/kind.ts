import type { Kind } from '../kind.ts';
import { entriesOf } from './observe/entries.ts';
import { openProgram } from './observe/open.ts';

/** Anything that is run once for each case, and prints its boards or writes pictures of them. */
export const programKind: Kind = {
  name: 'program',
  recognises: async (context) =>
    (context.command ?? context.part.settings.program.run) !== undefined || (await entriesOf(context)).length > 0,
  open: async (context) => ({ submission: await openProgram(context) }),
};
