import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { packagePath } from '../../host/package.ts';
import type { Tool } from '../../languages/tool.ts';
import { MissingTool } from '../../support/errors.ts';
import { literally } from '../../support/words.ts';
import type { Runner } from '../runner.ts';

const VITEST: Tool = {
  name: 'Vitest',
  npm: ['vitest@4'],
  find: async (part) => JSON.parse(readFileSync(join(vitestFolder(part), 'package.json'), 'utf8')).version,
};

const CONFIG = 'lifecheck-vitest.config.mjs';
/** Between the names of a suite and of its test, in a report. */
const INSIDE = ' > ';

export const vitest: Runner = {
  tools: [VITEST],
  absences: [{ files: /Cannot find package '([^']+)'/ }],
  startSeconds: 10,
  async prepare({ part, workspace, root, folder }) {
    const installed = vitestFolder(part);
    // The sandbox keeps the time, since only it can tell a slow test from a busy machine.
    const test = { include: [`${folder}/**/*{test,spec}*.?(c|m)[jt]s`], globals: true, testTimeout: 0, hookTimeout: 0 };
    // Nothing of the student's own set-up is read: no config, no .env, no tsconfig and no PostCSS plugin.
    const unread = { envDir: false, css: { postcss: {} } };
    await workspace.write(join(root, 'tsconfig.json'), '{}');
    await workspace.write(join(root, CONFIG), `export default ${JSON.stringify({ test, ...unread })};\n`);
    const options = ['--config', CONFIG, '--configLoader=native', '--maxWorkers=1', '--no-cache', '--reporter=junit'];
    return {
      launch: (report, _, only) => ({
        command: [
          ...[process.execPath, join(installed, 'vitest.mjs'), 'run', ...options, `--outputFile=${report}`],
          ...(only ? [`${folder}/${only.file}`, `--testNamePattern=${only.selector}`] : []),
        ],
        readable: [dirname(installed)],
        environment: { NO_COLOR: '1', RAYON_NUM_THREADS: '1', ROLLDOWN_WORKER_THREADS: '1', GOMAXPROCS: '1' },
      }),
    };
  },
  // When its worker dies, Vitest writes the tests that were left as if they had passed, but with no time.
  isUnfinished: ({ outcome, seconds }) => outcome === 'passed' && !(seconds > 0),
  identify({ className, name }, { folder }) {
    const file = posix.relative(folder, className);
    const names = name.split(INSIDE);
    return {
      key: `${file} ${name}`,
      names: [names.at(-1) ?? name, name, `${file}${INSIDE}${name}`],
      file,
      selector: `^ ?${names.map(literally).join('( | > )')}$`,
    };
  },
};

/** The course's own, or else lifecheck's, or else what `npm install --global` put there. */
function vitestFolder({ fixturesFolder }: Part): string {
  const global = join(dirname(process.execPath), process.platform === 'win32' ? '' : '../lib');
  const folder = [fixturesFolder, packagePath(), global]
    .flatMap((from) => createRequire(join(from, '_')).resolve.paths('vitest') ?? [])
    .map((modules) => join(modules, 'vitest'))
    .find((each) => existsSync(join(each, 'vitest.mjs')));
  if (folder) return realpathSync(folder);
  throw new MissingTool(
    'The tests need Vitest, which is not installed.',
    'Install it with: npm install --global vitest@4',
  );
}
