import type { Context } from '../../submission/submission.ts';
import type { Candidate } from '../kind.ts';
import { type Kind, refused } from '../kind.ts';
import { examinePrints, printIds } from './checks/prints.ts';
import { examineRefusals, refusalIds } from './checks/refusals.ts';
import { needs } from './needs.ts';
import { commandVersions } from './observe/command/place.ts';
import { doubtAbout } from './observe/doubts.ts';
import { findEntries, unclearAmong } from './observe/entries.ts';
import type { ProgramStart } from './observe/open.ts';
import { openProgram } from './observe/open.ts';
import { printedAsker } from './observe/printed.ts';

/** Anything that is run once for each case, and prints its boards or writes pictures of them. */
export const programKind: Kind = {
  name: 'program',
  canBeWatched: true,
  takesCommand: true,
  async find(context, isDemanded) {
    const command = context.command ?? context.part.settings.program.run;
    if (command !== undefined)
      return commandVersions(command, context.handedIn).map((start) => candidate(context, start));
    const entries = await findEntries(context);
    if (isDemanded && entries.length === 0)
      return [refused({ reason: 'missing', message: 'The submission holds no program that can be run.' })];
    const unclear = unclearAmong(entries);
    return [...(unclear ? [refused(unclear)] : []), ...entries.map((entry) => candidate(context, entry))];
  },
  checkIds: (part) => [...printIds(part), ...refusalIds(part)],
  unsearched: /^(prints|refuses)\//,
  needs,
};

function candidate(context: Context, start: ProgramStart): Candidate {
  return {
    path: start.path,
    open: async () => {
      const submission = await openProgram(context, start);
      const askPrinted = printedAsker(submission, context);
      return {
        submission,
        askPrinted,
        async examine(wanted) {
          const printed = await examinePrints(askPrinted, context.part, wanted);
          return { verdicts: [...printed, ...(await examineRefusals(submission, context, wanted)).verdicts] };
        },
      };
    },
    doubt: (seen) => doubtAbout(context, start, seen),
  };
}
