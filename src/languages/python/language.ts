import type { Language } from '../language.ts';
import { onPath } from '../tool.ts';
import { declaringUtf8, hasTrueCodingLine } from './coding.ts';
import { PYTHON, promisedPackages, pythonPackage } from './interpreter.ts';
import { ABSENCES, ENDINGS, loadPython } from './library.ts';
import { entries } from './program.ts';
import { scanPython } from './scan.ts';

export const python: Language = {
  name: 'Python',
  endings: ENDINGS,
  grammar: () => 'python',
  editing: async () => (await import('./editing.ts')).editing,
  commands: { python3: onPath('python3', PYTHON.apt), python: onPath('python', ['python-is-python3']) },
  control: 'control.py',
  absences: ABSENCES,
  newerBehind: async (failure, context) => (await import('./newer-python.ts')).newerPythonBehind(failure, context),
  environment: () => ({ PYTHONDONTWRITEBYTECODE: '1', MPLBACKEND: 'Agg' }),
  scan: scanPython,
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
