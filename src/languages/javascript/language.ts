import { blanking, longString, NAME, namesIn, quotedAfter, SLASH_COMMENT, shortString, WORD_START } from '../code.ts';
import type { Language } from '../language.ts';
import { essential, onPath, type Tool } from '../tool.ts';
import { ABSENCES, ENDINGS, javascriptEntries } from './program.ts';
import { typescriptEntries } from './typescript.ts';

/** A slash starts a regular expression only where no value has just ended. */
const REGULAR_EXPRESSION = String.raw`/(?<=(?:[(,=:[!&|?{;]|=>|\breturn)[ \t]{0,8}/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\\n[])+/`;
const FUNCTION = String.raw`\bfunction[\s*]+${NAME}|${WORD_START}${NAME}\s*=\s*(?:function\b|\([^()]*\)[^=;{}()]*=>|[\w$]+\s*=>)`;
const OTHER_NAME = String.raw`(?:\b(?:const|let|var|as)\s+|\bexports\.)${NAME}|${WORD_START}${NAME}\s*(?::|\([^()]*\)[^(){};]*\{)`;
const defaultExport = /\bexport\s+default\b|\bmodule\s*\.\s*exports\s*=\s*[^\s{]/;
const codeOf = blanking(SLASH_COMMENT, REGULAR_EXPRESSION, longString('`'), ...['"', "'"].map(shortString));

const NODE: Tool = { name: 'Node', find: async () => process.versions.node };

/** TypeScript too. */
export const javascript: Language = {
  name: 'JavaScript',
  endings: ENDINGS,
  grammar: (path) => (/\.[cm]?ts$/i.test(path) ? 'typescript' : 'javascript'),
  editing: async () => (await import('./editing.ts')).editing,
  commands: Object.fromEntries(['node', 'npm', 'npx'].map((name) => [name, onPath(name, [])])),
  control: 'control.js',
  absences: ABSENCES,
  scan({ path, text }) {
    const code = codeOf(text);
    const functions = namesIn(code, FUNCTION);
    return {
      imports: quotedAfter(/(?<![.\w$])(?:(?:from|import)\s*|(?:require|import)\s*\(\s*)(?=["'`])/g, code, text),
      functions,
      // Before `class`, JavaScript made objects with functions, and many programs still do.
      classes: [...namesIn(code, String.raw`\bclass\s+${NAME}`), ...functions],
      otherNames: namesIn(code, OTHER_NAME),
      hasDefaultExport: defaultExport.test(code) && !/\.config\./.test(path),
    };
  },
  entries: async ({ handedIn }) => [...javascriptEntries(handedIn), ...typescriptEntries(handedIn)],
  needs: () => [essential('JavaScript and TypeScript programs', [NODE])],
  calls: {
    needs: () => ({ tools: [NODE], isEssential: true }),
    // It brings two parsers with it, so it is loaded only when it is met.
    load: async (context, loading) => (await import('./library.ts')).loadJavaScript(context, loading),
  },
};
