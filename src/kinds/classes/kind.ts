import type { JavaSource } from '../../languages/java/scan.ts';
import { javaSources } from '../../languages/java/sources.ts';
import { jdk, OPENJFX } from '../../languages/java/tools.ts';
import { essential } from '../../languages/tool.ts';
import type { Verdict } from '../../result/verdict.ts';
import type { Context } from '../../submission/submission.ts';
import type { Kind, Opened } from '../kind.ts';
import { classChecks } from './checks/checks.ts';
import { openClasses } from './observe/open.ts';
import { areHandoutClasses } from './observe/roles.ts';

/** The Java classes of the classic handout, called by reflection. */
export const classesKind: Kind = {
  name: 'classes',
  shows: ['text', 'picture'],

  async find(context, isDemanded) {
    const sources = context.part.settings.classes ? await javaSources(context) : [];
    return isDemanded || areHandoutClasses(sources) ? [{ open: () => open(context, sources) }] : [];
  },
  checkIds: (part) => (part.settings.classes ? [...classChecks(part).keys()] : []),

  needs: ({ classes }) => (classes ? [essential('Java classes', [jdk('classes'), OPENJFX])] : []),
};

async function open(context: Context, sources: readonly JavaSource[]): Promise<Opened> {
  const classes = await openClasses(context, sources);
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
}
