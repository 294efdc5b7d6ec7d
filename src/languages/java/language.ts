import { NAME, namesIn, WORD_START } from '../code.ts';
import type { Language } from '../language.ts';
import { loadJava } from './library.ts';
import { entries } from './program.ts';
import { classNameOf, scanSource } from './scan.ts';
import { jdk } from './tools.ts';

const METHOD = String.raw`(?<=[\w\]>]\s{1,40}|[\]>])(?<!\bnew\s{1,40})${WORD_START}${NAME}\s*\([^(){};]*\)[\w\s,.[\]]*\{`;
/** A class that is written out in full is used just as one that is imported. */
const usedClass =
  /\bimport\s+(?:(?:static|module)\s+)?([\w$]+(?:\s*\.\s*[\w$*]+)*)|(?<![\w$.])((?:javax?|javafx|org|com)(?:\.[a-z]\w*)+\.[A-Z]\w*)/g;

export const java: Language = {
  name: 'Java',
  endings: /\.java$/i,
  grammar: () => 'java',
  editing: async () => (await import('./editing.ts')).editing,
  commands: { java: jdk(), javac: jdk(), jar: jdk() },
  control: 'Control.java',
  // A package that the compiler lacks is told from a slip in libraries.ts. These are lacks at run time.
  absences: { files: /\bNoClassDefFoundError: (\w+(?:\/[\w$]+)+)/, tools: /Cannot run program "([^"]+)"/ },
  scan({ path, text }) {
    const { code, isCompact } = scanSource(path, text);
    return {
      imports: [...code.matchAll(usedClass)].map(({ 1: imported, 2: written = '', index }) => ({
        name: (imported ?? written).replace(/\s/g, ''),
        offset: index,
      })),
      functions: namesIn(code, METHOD),
      classes: [...namesIn(code, String.raw`\b(?:class|record)\s+${NAME}`), ...(isCompact ? [classNameOf(path)] : [])],
    };
  },
  entries,
  needs: ({ java }) => [{ name: 'Java programs', tools: [jdk()], isEssential: java.support !== undefined }],
  calls: {
    needs: (_, { java }) => ({ tools: [jdk('library')], isEssential: java.support !== undefined }),
    load: loadJava,
  },
};
