import type { Language } from '../language.ts';
import { onPath, type Tool, versionOf } from '../tool.ts';
import { declarationsIn } from './calls/declarations.ts';
import { ABSENCES } from './compile.ts';
import { anySource } from './files.ts';
import { watching } from './memory/watch.ts';
import { compilerFor, DIALECTS, type Dialect, entries, PACKAGES } from './program.ts';
import { scanC, takesAsBytes } from './scan.ts';

/** C++ too. */
export const c: Language = {
  name: 'C',
  endings: anySource,
  grammar: () => 'cpp',
  editing: async () => (await import('./editing.ts')).editing,
  commands: Object.fromEntries(['make', 'gcc', 'cc', 'g++'].map((name) => [name, onPath(name, [PACKAGES.apt])])),
  control: 'control.c',
  absences: ABSENCES,
  watching,
  async scan(file) {
    const { functions, classes, unread } = await declarationsIn(file);
    const defined = [...functions, ...classes.flatMap(({ members }) => members)].filter(
      ({ isWhole, parameters }) => isWhole && parameters,
    );
    return {
      imports: (await scanC(file)).includes,
      functions: defined.map(({ name }) => name).filter((name) => name !== 'main'),
      classes: classes.map(({ name }) => name),
      // The class itself may stand in a header that the course gives.
      otherNames: [...unread, ...functions.flatMap(({ owner }) => owner ?? [])],
    };
  },
  encoding: { isReadAsItIs: takesAsBytes },
  entries,
  needs: () =>
    DIALECTS.map((dialect) => ({ name: `${dialect.name} programs`, isEssential: false, tools: [toolFor(dialect)] })),
  calls: {
    needs: () => ({ tools: DIALECTS.map(toolFor), isEssential: false }),
    load: async (context, loading) => (await import('./calls/load.ts')).loadC(context, loading),
  },
};

function toolFor(dialect: Dialect): Tool {
  return {
    name: `${dialect.name} compiler`,
    apt: [PACKAGES.apt],
    find: async (_, sandbox) => versionOf(compilerFor(dialect), sandbox),
  };
}
