import { join, resolve } from 'node:path';
import type { Part } from '../../assignment/assignment.ts';
import type { CallingSettings } from '../../assignment/settings/library.ts';
import { findProgram } from '../../host/programs.ts';
import { MissingTool } from '../../support/errors.ts';
import { shellQuoted } from '../../support/words.ts';
import { requireTool, runTool, type Tool, versionOf } from '../tool.ts';

/** Debian's names for the modules that are not in `python3-<module>`. */
const DEBIAN_NAMES = new Map(Object.entries({ tkinter: 'tk', cv2: 'opencv' }));

export const PYTHON: Tool = {
  name: 'Python',
  // Programs use these two for grids and pictures without being told that they may.
  apt: ['python3', 'python3-numpy', 'python3-pil'],
  find: (part, sandbox) => versionOf(findPython(part), sandbox),
};

/** The interpreter that the assignment names, or else that of the active virtual environment, or this machine's. */
export function findPython({ settings, fixturesFolder }: Pick<Part, 'settings' | 'fixturesFolder'>): string {
  const named = settings.program.python;
  const usual = [
    ...activeEnvironments(),
    ...(process.platform === 'win32' ? ['py', 'python', 'python3'] : ['python3', 'python']),
  ];
  const names = named === undefined ? usual : [/[\\/]/.test(named) ? resolve(fixturesFolder, named) : named];
  return requireTool('Python', names, {
    apt: 'python3',
    dnf: 'python3',
    pacman: 'python',
    brew: 'python',
    winget: 'Python.Python.3.14',
    otherwise: 'Get it from https://www.python.org/downloads/',
  });
}

/** On Windows `py` would pass over them, since a job does not have these variables. */
function activeEnvironments(): string[] {
  return [process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX]
    .flatMap((folder) => (folder ? ['bin/python3', 'Scripts/python', 'python'].map((path) => join(folder, path)) : []))
    .filter(findProgram);
}

export function promisedPackages({ packages, argument }: CallingSettings): string[] {
  return [...new Set([...(argument.startsWith('numpy') ? ['numpy'] : []), ...packages])];
}

export function pythonPackage(name: string): Tool {
  return {
    name: `${name} for Python`,
    aptGuess: [`python3-${DEBIAN_NAMES.get(name) ?? name.toLowerCase().replaceAll('_', '-')}`],
    async find(part, sandbox) {
      const python = findPython(part);
      const script = 'import sys; print(getattr(__import__(sys.argv[1]), "__version__", "installed"))';
      const { exitCode, stdout } = await runTool([python, '-c', script, name], sandbox);
      if (exitCode === 0) return stdout.trim().split('\n').at(-1) ?? '';
      throw new MissingTool(name, `Install it with: ${shellQuoted(python)} -m pip install ${shellQuoted(name)}`);
    },
  };
}
