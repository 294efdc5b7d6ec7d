import { readSources } from '../../languages/java/sources.ts';
import type { Verdict } from '../../result/verdict.ts';
import type { Kind } from '../kind.ts';
import { classChecks } from './checks/checks.ts';
import { openClasses } from './observe/open.ts';
import { areHandoutClasses } from './observe/roles.ts';

/** The Java classes of the classic handout, called by reflection. */
export const classesKind: Kind = {
  name: 'classes',
  shows: ['text', 'picture'],

  async recognises(context) {
    if (context.command !== undefined || !context.part.settings.classes) return false;
    return areHandoutClasses(await readSources(context));
  },

  checkIds: (part) => (part.settings.classes ? [...classChecks(part).keys()] : []),

  async open(context) {
    const classes = await openClasses(context);
    return {
      submission: classes,
      async examine(wanted) {
        const verdicts: Verdict[] = [];
        for (const [id, check] of classChecks(context.part)) {
          if (wanted.has(id)) verdicts.push({ id, ...(await check(classes)) });
        }
        return { verdicts };
      },
    };
  },
};
