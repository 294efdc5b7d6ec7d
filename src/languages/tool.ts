import type { Part } from '../assignment/assignment.ts';
import { statIfPresent } from '../host/files.ts';
import { findProgram } from '../host/programs.ts';
import { requireXvfb } from '../kinds/window/observe/driver/display.ts';
import { requireTool, versionOf } from './build.ts';
import { prepareDriver } from './java/helpers.ts';
import { requireJavaFx } from './java/javafx.ts';
import { findJava } from './java/jdk.ts';
import { findPython } from './python/program.ts';
import { TOOL_LIMITS } from '../sandbox/open.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { SetupError } from '../support/errors.ts';
import { shellQuoted } from '../support/words.ts';

/** Something that submissions are built or run with. */
export interface Tool {
  readonly name: string;
  /** Its packages on Debian and Ubuntu. */
  readonly apt?: readonly string[];
  /** Packages that are only inferred from its name. */
  readonly aptGuess?: readonly string[];
  /** Its version or its place, found as grading would find it. A lack is a SetupError that says how to mend it. */
  find(part: Part, sandbox: Sandbox): Promise<string>;
}

/** Debian's names for the modules that are not in `python3-<module>`. */
const DEBIAN_NAMES = new Map(Object.entries({ tkinter: 'tk', cv2: 'opencv' }));

export const NODE: Tool = { name: 'Node', find: async () => process.versions.node };

export const PYTHON: Tool = {
  name: 'Python',
  // Programs use these two for grids and pictures without being told that they may.
  apt: ['python3', 'python3-numpy', 'python3-pil'],
  find: (part, sandbox) => versionOf(findPython(part), sandbox),
};

export const C: Tool = compiler('C compiler', ['gcc', 'cc', 'clang']);
export const CPP: Tool = compiler('C++ compiler', ['g++', 'c++', 'clang++']);

export const OPENJFX: Tool = {
  name: 'OpenJFX',
  find: async (part) => requireJavaFx(await findJava(part)).folder,
};

export const XVFB: Tool = { name: 'Xvfb', apt: ['xvfb', 'fonts-dejavu-core'], find: async () => requireXvfb() };

/** Building the drivers proves that it compiles, and leaves them in the cache for the first submission. */
export function jdk(...drivers: string[]): Tool {
  return {
    name: 'JDK',
    // Any Java submission may turn out to import JavaFX.
    apt: ['openjdk-17-jdk', 'openjfx'],
    async find(part) {
      const java = await findJava(part);
      for (const driver of ['compiler', ...drivers]) await prepareDriver(java, driver);
      return java.version;
    },
  };
}

export function pythonPackage(name: string): Tool {
  return {
    name: `${name} for Python`,
    aptGuess: [`python3-${DEBIAN_NAMES.get(name) ?? name.toLowerCase().replaceAll('_', '-')}`],
    async find(part, sandbox) {
      const python = findPython(part);
      const script = 'import sys; print(getattr(__import__(sys.argv[1]), "__version__", "installed"))';
      const workspace = await sandbox.createWorkspace();
      const { exitCode, stdout } = await sandbox
        .run({ command: [python, '-c', script, name], workspace, limits: TOOL_LIMITS })
        .finally(() => workspace.remove());
      if (exitCode === 0) return stdout.trim().split('\n').at(-1) ?? '';
      throw new SetupError('', `Install it with: ${shellQuoted(python)} -m pip install ${shellQuoted(name)}`);
    },
  };
}

/** One that the assignment's own commands start. */
export function namedProgram(name: string): Tool {
  if (/^(javac?|jar)$/.test(name)) return jdk();
  const apt = { make: C.apt, gcc: C.apt, cc: C.apt, 'g++': C.apt, python3: PYTHON.apt, python: ['python-is-python3'] };
  const isKnown = Object.hasOwn(apt, name);
  return {
    name,
    apt: new Map(Object.entries(apt)).get(name),
    aptGuess: isKnown || /^(node|npm|npx|sh)$|\//.test(name) ? [] : [name],
    async find() {
      const path = findProgram(name);
      if (path) return path;
      throw new SetupError('', "The assignment's commands start it. Install it, and put it on the PATH.");
    },
  };
}

/** A library that `program.readable` names by its full path. Without it every build would fail, at the student's cost. */
export function installedPath(path: string): Tool {
  return {
    name: path,
    async find() {
      if (await statIfPresent(path)) return 'installed';
      throw new SetupError(
        '',
        'program.readable names it. Install it there; for an export, in a script given to --setup.',
      );
    },
  };
}

function compiler(name: string, programs: readonly string[]): Tool {
  const packages = { apt: 'build-essential', dnf: 'gcc-c++', pacman: 'gcc', brew: 'gcc' };
  const otherwise = 'Install GCC or Clang, and put it on the PATH.';
  return {
    name,
    apt: [packages.apt],
    find: (_, sandbox) => versionOf(requireTool(name, programs, { ...packages, otherwise }), sandbox),
  };
}
