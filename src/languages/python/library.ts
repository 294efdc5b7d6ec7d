import { join } from 'node:path';
import { packagePath } from '../../host/package.ts';
import { sourcesIn } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { shellQuoted } from '../../support/words.ts';
import { openInterpreted } from '../interpreted.ts';
import type { Absences } from '../lacking.ts';
import type { Library, Loading } from '../library.ts';
import { versionOf } from '../tool.ts';
import { declaringUtf8, hasTrueCodingLine } from './coding.ts';
import { findPython, promisedPackages } from './interpreter.ts';

export const ENDINGS: RegExp = /\.(py|ipynb)$/i;

export const ABSENCES: Absences = {
  files: /^ModuleNotFoundError: No module named '([^']+)'/m,
  members: [
    /^AttributeError: module '(?<module>[\w.]+)' has no attribute '(?<member>\w+)'/m,
    /^AttributeError: `(?<module>\w+)\.(?<member>\w+)` was removed/m,
    /^ImportError: cannot import name '(?<member>\w+)' from '(?<module>[\w.]+)'/m,
  ],
  tools: /\bin _execute_child\n(?:.*\n)*FileNotFoundError: .*'([^']+)'$/m,
};

export async function loadPython(context: Context, loading: Loading): Promise<Library> {
  const python = findPython(context.part);
  const own = sourcesIn(context.handedIn, ENDINGS);
  const sources = loading.adapter ? [...own, loading.adapter] : own;
  const driverFolder = packagePath('drivers', 'python');
  const files = new Map<string, string | Uint8Array>();
  for (const { path, text, bytes } of sources) {
    files.set(path, bytes && (await hasTrueCodingLine(bytes, context)) ? bytes : declaringUtf8(text));
  }
  return openInterpreted(context, loading, {
    command: [python, '-B', join(driverFolder, 'driver.py')],
    driverFolder,
    absences: ABSENCES,
    // A plot opens no window, and a set has the same order in a regrade.
    environment: { MPLBACKEND: 'Agg', PYTHONHASHSEED: '0' },
    toolchain: { python: await versionOf(python, context.sandbox) },
    sources,
    files,
    promised: (name) =>
      promisedPackages(loading.settings).includes(name)
        ? new SetupError(
            `The assignment allows the package ${name}, but ${python} does not have it.`,
            `Name another interpreter under program.python, or run: ${shellQuoted(python)} -m pip install ${shellQuoted(name)}`,
          )
        : undefined,
  });
}
