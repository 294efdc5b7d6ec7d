import { runControl } from '../../languages/control.ts';
import { methodsIn } from '../../languages/java/methods.ts';
import type { JavaSource } from '../../languages/java/scan.ts';
import { javaSources, versionsOf } from '../../languages/java/sources.ts';
import { jdk, OPENJFX } from '../../languages/java/tools.ts';
import { essential } from '../../languages/tool.ts';
import type { Failure, Verdict } from '../../result/verdict.ts';
import type { Context } from '../../submission/submission.ts';
import type { Kind, Opened } from '../kind.ts';
import { classChecks } from './checks/checks.ts';
import { openClasses } from './observe/open.ts';
import type { StudentClass } from './observe/roles.ts';
import { areHandoutClasses, rolesIn } from './observe/roles.ts';

const RENAMED: Failure = {
  reason: 'needs-person',
  message: 'Board has methods, but neither step() nor toString(). They may be there under other names.',
};

/** The Java classes of the classic handout, called by reflection. */
export const classesKind: Kind = {
  name: 'classes',
  shows: ['text', 'picture'],

  async find(context, isDemanded) {
    const sources = context.part.settings.classes ? await javaSources(context) : [];
    const versions = versionsOf(sources).filter(
      (version) => areHandoutClasses(version.sources) || (isDemanded && !version.copy),
    );
    return versions.map(({ sources, copy }) => {
      const { Board } = rolesIn(sources);
      return {
        path: (copy ?? Board?.source)?.path,
        open: () => open(context, sources),
        doubt: async () => (Board && isAllRenamed(Board) ? RENAMED : runControl('Board.java', context)),
      };
    });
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

function isAllRenamed({ source }: StudentClass): boolean {
  const functions = methodsIn(source.tokens);
  return functions.length > 1 && !functions.some((name) => /^(step|toString)$/i.test(name));
}
