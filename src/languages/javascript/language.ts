import type { Language } from '../language.ts';
import { essential, onPath, type Tool } from '../tool.ts';
import { ABSENCES, ENDINGS, javascriptEntries } from './program.ts';
import { grammarOf, scanScript } from './scan.ts';
import { typescriptEntries } from './typescript.ts';

const NODE: Tool = { name: 'Node', find: async () => process.versions.node };

/** TypeScript too. */
export const javascript: Language = {
  name: 'JavaScript',
  endings: ENDINGS,
  grammar: grammarOf,
  editing: async () => (await import('./editing.ts')).editing,
  commands: Object.fromEntries(['node', 'npm', 'npx'].map((name) => [name, onPath(name, [])])),
  control: 'control.js',
  absences: ABSENCES,
  environment: ({ memoryMegabytes }) => ({
    // Node sizes its heap by the machine, and would pass the limit with garbage alone.
    NODE_OPTIONS: `--max-old-space-size=${Math.max(Math.floor(memoryMegabytes * 0.7), 32)}`,
    // Or `npx` would wait for the network until the time ran out.
    npm_config_offline: 'true',
  }),
  scan: scanScript,
  entries: async (context) => [...(await javascriptEntries(context)), ...(await typescriptEntries(context))],
  needs: () => [essential('JavaScript and TypeScript programs', [NODE])],
  calls: {
    needs: () => ({ tools: [NODE], isEssential: true }),
    // It brings two parsers with it, so it is loaded only when it is met.
    load: async (context, loading) => (await import('./library.ts')).loadJavaScript(context, loading),
  },
};
