import { type Kind, refused } from '../kind.ts';
import { needs } from './needs.ts';
import { findEntries, unclearAmong } from './observe/entries.ts';
import { openProgram } from './observe/open.ts';

/** Anything that is run once for each case, and prints its boards or writes pictures of them. */
export const programKind: Kind = {
  name: 'program',
  async find(context, isDemanded) {
    const command = context.command ?? context.part.settings.program.run;
    if (command !== undefined) return [{ open: async () => ({ submission: await openProgram(context, command) }) }];
    const entries = await findEntries(context);
    const doubt = unclearAmong(entries);
    if (doubt) return [refused(doubt)];
    if (isDemanded && entries.length === 0)
      return [refused({ reason: 'missing', message: 'The submission holds no program that can be run.' })];
    return entries.map((entry) => ({ open: async () => ({ submission: await openProgram(context, entry) }) }));
  },
  needs,
};
