import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'esbuild';
import fastGlob from 'fast-glob';
import { expect, test } from 'vitest';
import { packagePath } from '../src/host/package.ts';

/** What is in src/. Each may import only those before it. */
const ORDER = [
  'support',
  'life',
  'model',
  'formats',
  'host',
  'result',
  'assignment',
  'sandbox',
  'submission',
  'languages',
  'judge',
  'kinds',
  'diagnosis',
  'members',
  'suites',
  'marks',
  'lines',
  'player',
  'report',
  'grading',
  'inference',
  'classroom',
  'review',
  'publish',
  'cli',
  'index.ts',
  'grader.ts',
  'vitest.ts',
];

const files = fastGlob.sync('**/*.{ts,tsx}', { cwd: packagePath('src') });
const rankOf = (file: string) => ORDER.indexOf(file.split('/')[0] ?? '');

/** The imports of a file that break a rule. A bundler's list would lack those of types, so the text is searched. */
function forbiddenIn(file: string, text: string): string[] {
  return [...text.matchAll(/\b(?:from|import)\s*\(?\s*['"`](\.\.?\/[^'"`]+)/g)]
    .map(([, path = '']) => posix.join(posix.dirname(file), path))
    .filter((imported) => rankOf(imported) > rankOf(file) || (isIn('observe', file) && isIn('checks', imported)))
    .map((imported) => `${file} imports ${imported}`);
}

function isIn(side: 'observe' | 'checks', file: string): boolean {
  return new RegExp(`^kinds/[^/]+/${side}[/.]`).test(file);
}

test('everything in src/ has a place in the order', () => {
  expect(files).toContain('cli/main.ts');
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
});

test("imports run one way, and no kind's observe/ imports checks/", () => {
  expect(files.flatMap((file) => forbiddenIn(file, readFileSync(packagePath('src', file), 'utf8')))).toEqual([]);
});

test.each([
  ['life/a.ts', "import { b } from '../cli/b.ts';"],
  ['life/a.ts', "import type {\n  B,\n} from '../model/b.ts';"],
  ['life/a.ts', "export * from '../model/b.ts';"],
  ['life/a.ts', "import '../model/b.ts';"],
  ['report/ci/a.ts', "await import(\n  '../../grading/b.ts'\n);"],
  ['cli/a.ts', "import { b } from '../grader.ts';"],
  ['kinds/window/observe/torus/a.ts', "import { b } from '../../checks/b.ts';"],
  ['kinds/outputs/observe.ts', "import { b } from './checks.ts';"],
])('%s may not hold %j', (file, text) => {
  expect(forbiddenIn(file, text)).toHaveLength(1);
});

test('the root export reaches no module of Node, not even through a library', async () => {
  const forBrowser = (entry: string) =>
    build({
      entryPoints: [packagePath('src', entry)],
      bundle: true,
      platform: 'browser',
      write: false,
      logLevel: 'silent',
    });
  await expect(forBrowser('index.ts')).resolves.toMatchObject({ errors: [] });
  await expect(forBrowser('host/files.ts')).rejects.toThrow('Could not resolve "node:');
});
