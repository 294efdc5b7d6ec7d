import { blanking, quotedAfter, SLASH_COMMENT, shortString } from '../code.ts';
import type { Language } from '../language.ts';
import { onPath, versionOf } from '../tool.ts';
import { anySource } from './files.ts';
import { compilerFor, DIALECTS, entries, PACKAGES } from './program.ts';

const RAW_STRING = String.raw`R"(\w{0,16})\([\s\S]*?(?:\)\1"|$)`;
const codeOf = blanking(SLASH_COMMENT, RAW_STRING, shortString('"'), `(?<![0-9a-fA-F])${shortString("'")}`);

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
  },
  scan: ({ text }) => ({ imports: quotedAfter(/^[ \t]*#[ \t]*include[ \t]*(?=[<"])/gm, codeOf(text), text) }),
  encoding: { isReadAsItIs: async (bytes) => takesAsBytes(bytes.toString('latin1')) },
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

/** A compiler takes any byte in a comment or a plain string, but none that is not UTF-8 in a name or a wide string. */
function takesAsBytes(text: string): boolean {
  return !/\0|\b(L|u8?|U)["'].*\P{ASCII}/u.test(text) && !/\P{ASCII}/u.test(codeOf(text));
}
