import { join, posix } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import { packagePath } from '../../host/package.ts';
import { findProgram, installAdvice } from '../../host/programs.ts';
import { declaringUtf8, hasTrueCodingLine } from '../../languages/python/coding.ts';
import { findPython, PYTHON } from '../../languages/python/interpreter.ts';
import { ABSENCES } from '../../languages/python/library.ts';
import { runTool, type Tool } from '../../languages/tool.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { sourcesIn } from '../../submission/sources.ts';
import { MissingTool } from '../../support/errors.ts';
import { remembered } from '../../support/remembered.ts';
import { shellQuoted } from '../../support/words.ts';
import type { Runner } from '../runner.ts';

/** Debian's pytest is installed for this one, whichever comes first on the PATH. */
const SYSTEM_PYTHON = '/usr/bin/python3';

const PYTEST: Tool = {
  name: 'pytest',
  apt: ['python3-pytest'],
  find: async (part, sandbox) => `installed for ${await pythonWithPytest(part, sandbox)}`,
};

export const pytest: Runner = {
  tools: [PYTHON, PYTEST],
  absences: [{ ...ABSENCES, files: /ModuleNotFoundError: No module named '([^']+)'/ }],
  startSeconds: 5,
  async prepare(context) {
    const { part, sandbox, workspace, handedIn, folder, files, root } = context;
    const python = await pythonWithPytest(part, sandbox);
    for (const { path, text, bytes } of sourcesIn(handedIn, /\.py$/)) {
      const isOwn = !path.startsWith(posix.join(root, folder, '/'));
      if (isOwn && bytes && !(await hasTrueCodingLine(bytes, context)))
        await workspace.write(path, declaringUtf8(text));
    }
    // With these two named, pytest looks for neither settings nor a conftest.py among the student's files.
    if (!files.has('pytest.ini')) await workspace.write(join(root, folder, 'pytest.ini'), USUAL_SETTINGS);
    const own = ['-c', `${folder}/pytest.ini`, `--confcutdir=${folder}`, `--rootdir=${folder}`];
    const options = ['-q', '--tb=short', '--continue-on-collection-errors', '-p', 'no:cacheprovider'];
    const drivers = packagePath('drivers', 'python');
    return {
      launch: (report, { cpuSeconds, wallSeconds }, only) => ({
        command: [
          ...[python, '-B', join(drivers, 'run_pytest.py'), String(cpuSeconds / 4), String(wallSeconds / 4)],
          ...[...own, ...options, `--junitxml=${report}`, only ? `${folder}/${only.selector}` : folder],
        ],
        readable: [drivers],
        environment: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: '1', MPLBACKEND: 'Agg', PYTHONHASHSEED: '0' },
      }),
    };
  },
  identify({ className, name }, { files }) {
    // A file that cannot be imported is reported as a test without a class.
    const dotted = `${className || name}.`;
    const moduleOf = (path: string): string => path.replace(/py$/, '').replaceAll('/', '.');
    const file = [...files.keys()].find((path) => path.endsWith('.py') && dotted.startsWith(moduleOf(path)));
    const classes = file ? dotted.slice(moduleOf(file).length).split('.').filter(Boolean) : [];
    return {
      key: `${className} ${name}`,
      names: [name, `${className.split('.').at(-1)}.${name}`, `${className}.${name}`],
      file,
      selector: file && [file, ...classes, name].join('::'),
    };
  },
};

const USUAL_SETTINGS = '[pytest]\npython_files = *test*.py\n';

const found = new WeakMap<Part, Promise<string>>();

function pythonWithPytest(part: Part, sandbox: Sandbox): Promise<string> {
  return remembered(found, part, () => search(part, sandbox));
}

async function search(part: Part, sandbox: Sandbox): Promise<string> {
  const usual = findPython(part);
  const isNamed = part.settings.program.python !== undefined;
  const script = 'import importlib.util, sys; sys.exit(not importlib.util.find_spec("pytest"))';
  for (const python of isNamed || !findProgram(SYSTEM_PYTHON) ? [usual] : [usual, SYSTEM_PYTHON]) {
    if ((await runTool([python, '-c', script], sandbox)).exitCode === 0) return python;
  }
  const otherwise = `Install it with: ${shellQuoted(usual)} -m pip install pytest`;
  throw new MissingTool(
    'The tests need pytest, which is not installed.',
    isNamed ? otherwise : installAdvice({ apt: 'python3-pytest', otherwise }),
  );
}
