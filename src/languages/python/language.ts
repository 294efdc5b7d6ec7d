import { blanking, longString, NAME, namesIn, quotedAfter, shortString } from '../code.ts';
import type { Language, Scan } from '../language.ts';
import { onPath } from '../tool.ts';
import { declaringUtf8, hasTrueCodingLine } from './coding.ts';
import { PYTHON, promisedPackages, pythonPackage } from './interpreter.ts';
import { ABSENCES, ENDINGS, loadPython } from './library.ts';
import { entries } from './program.ts';

const codeOf = blanking(String.raw`#[^\r\n]*`, ...['"""', "'''"].map(longString), ...['"', "'"].map(shortString));

export const python: Language = {
  name: 'Python',
  endings: ENDINGS,
  grammar: () => 'python',
  editing: async () => (await import('./editing.ts')).editing,
  commands: { python3: onPath('python3', PYTHON.apt), python: onPath('python', ['python-is-python3']) },
  control: 'control.py',
  absences: ABSENCES,
  scan({ text }) {
    const code = codeOf(text);
    return {
      imports: [...importsIn(code), ...quotedAfter(/\b(?:__import__|import_module)\s*\(\s*(?=["'])/g, code, text)],
      functions: namesIn(code, String.raw`\bdef\s+${NAME}`),
      classes: namesIn(code, String.raw`\bclass\s+${NAME}`),
      otherNames: namesIn(code, String.raw`^${NAME}\s*=|\bas\s+${NAME}`),
    };
  },
  encoding: { isReadAsItIs: hasTrueCodingLine, asUtf8: declaringUtf8 },
  entries,
  needs: ({ program }) => [{ name: 'Python programs', tools: [PYTHON], isEssential: program.python !== undefined }],
  calls: {
    needs: (calling, { program }) => ({
      tools: [PYTHON, ...promisedPackages(calling).map(pythonPackage)],
      isEssential: program.python !== undefined || promisedPackages(calling).includes('numpy'),
    }),
    load: loadPython,
  },
};

function importsIn(code: string): Scan['imports'] {
  const statement = /(?:\bfrom[ \t]+([\w.]+)[\s\\]+)?(?<![\w.])import\b[ \t]*(\([^()]*\)|(?:\\\r?\n|[^\n;])+)/g;
  return [...code.matchAll(statement)].flatMap(({ 1: from, 2: list = '', index }) =>
    list
      .split(',')
      .flatMap((item) => /[\w.*]+/.exec(item)?.[0] ?? [])
      .map((name) => ({ name: from ? `${from.replace(/\.$/, '')}.${name}` : name, offset: index })),
  );
}
