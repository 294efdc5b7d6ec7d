import type { Language } from '../language.ts';
import { loadJava } from './library.ts';
import { methodsIn } from './methods.ts';
import { classPathFor, javaLackBehind } from './own-command.ts';
import { entries } from './program.ts';
import { classNameOf, scanSource } from './scan.ts';
import { jdk } from './tools.ts';

/** A class that is written out in full is used just as one that is imported. */
const classInFull = /^(?:javax?|javafx|org|com)(?:\.[a-z]\w*)+\.[A-Z]\w*/;

export const java: Language = {
  name: 'Java',
  endings: /\.java$/i,
  grammar: () => 'java',
  editing: async () => (await import('./editing.ts')).editing,
  commands: { java: jdk(), javac: jdk(), jar: jdk() },
  control: 'Control.java',
  // A package that the compiler lacks is told from a slip in libraries.ts. These are lacks at run time.
  absences: { files: /\bNoClassDefFoundError: (\w+(?:\/[\w$]+)+)/, tools: /Cannot run program "([^"]+)"/ },
  // The JVM sizes its heap by the machine, and would pass the limit with garbage alone.
  environment: ({ memoryMegabytes }) => ({
    JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memoryMegabytes}m -XX:MaxRAMPercentage=70 -XX:ActiveProcessorCount=1 -XX:-UsePerfData`,
  }),
  underCommand: { environment: classPathFor, lackBehind: javaLackBehind },
  async scan({ path, text }) {
    const { tokens, imports, dottedNames, declarations, isCompact } = await scanSource(path, text);
    const imported = new Set(imports.map(({ name, line }) => `${line} ${name}`));
    const writtenOut = dottedNames
      .filter(({ name, line }) => !imported.has(`${line} ${name}`))
      .flatMap(({ name, line }) => classInFull.exec(name)?.map((whole) => ({ name: whole, line })) ?? []);
    const classes = declarations.filter(({ keyword }) => keyword === 'class' || keyword === 'record');
    return {
      imports: [...imports, ...writtenOut],
      functions: methodsIn(tokens),
      classes: [...classes.map(({ name }) => name), ...(isCompact ? [classNameOf(path)] : [])],
    };
  },
  entries,
  needs: ({ java }) => [{ name: 'Java programs', tools: [jdk()], isEssential: java.support !== undefined }],
  calls: {
    needs: (_, { java }) => ({ tools: [jdk('library')], isEssential: java.support !== undefined }),
    load: loadJava,
  },
};
