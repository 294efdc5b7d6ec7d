import type { Language } from '../language.ts';
import { onPath, versionOf } from '../tool.ts';
import { anySource } from './files.ts';
import { compilerFor, DIALECTS, entries, PACKAGES } from './program.ts';
import { scanC, takesAsBytes } from './scan.ts';

/** C++ too. */
export const c: Language = {
  name: 'C',
  endings: anySource,
  grammar: () => 'cpp',
  editing: async () => (await import('./editing.ts')).editing,
  commands: Object.fromEntries(['make', 'gcc', 'cc', 'g++'].map((name) => [name, onPath(name, [PACKAGES.apt])])),
  control: 'control.c',
  absences: {
    files:
      /:\d+: fatal error: '?([^\s:']+)'?(?:: No such| file not found)|\bld[.\w]*: (?:cannot find|library not found for) (-l\w+|lib\S+?):?(?:\s|$)/,
    members: [
      // For a typing slip or a forgotten header, the compiler names the cure.
      /error: ['‘](?<member>\w+)['’] is not a member of ['‘](?<module>std[\w:]*)['’]$(?![\s\S]*is defined in header)/m,
    ],
    // The standard leaves the `_s` functions optional, and Visual Studio urges them on every student.
    functions: /undefined reference to `(\w+_s)'|error: ['‘](\w+_s)['’] was not declared/,
  },
  scan: async (file) => ({ imports: (await scanC(file)).includes }),
  encoding: { isReadAsItIs: takesAsBytes },
  entries,
  needs: () =>
    DIALECTS.map((dialect) => ({
      name: `${dialect.name} programs`,
      isEssential: false,
      tools: [
        {
          name: `${dialect.name} compiler`,
          apt: [PACKAGES.apt],
          find: async (_, sandbox) => versionOf(compilerFor(dialect), sandbox),
        },
      ],
    })),
};
