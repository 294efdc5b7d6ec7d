import { join } from 'node:path';
import { packagePath } from '../../host/package.ts';
import { sourceFilesOf } from '../../submission/source-files.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { shellQuoted } from '../../support/words.ts';
import { versionOf } from '../build.ts';
import { openInterpreted } from '../interpreted.ts';
import type { Library } from '../library.ts';
import type { Loading } from '../loading.ts';
import { findPython } from './program.ts';

export async function openPython(context: Context, loading: Loading): Promise<Library> {
  const python = findPython(context.part);
  const own = (await sourceFilesOf(context.handedIn)).filter(({ language }) => language === 'python');
  const sources = loading.adapter ? [...own, loading.adapter] : own;
  const { packages, argument } = loading.settings;
  const promised = argument.startsWith('numpy') ? [...packages, 'numpy'] : packages;
  const driverFolder = packagePath('drivers', 'python');
  return openInterpreted(context, loading, {
    command: [python, '-B', join(driverFolder, 'driver.py')],
    driverFolder,
    // A plot opens no window, and a set has the same order in a regrade.
    environment: { MPLBACKEND: 'Agg', PYTHONHASHSEED: '0' },
    toolchain: { python: await versionOf(python, context.sandbox) },
    sources,
    // The driver reads UTF-8, whatever the files were saved as, and plain code in place of a notebook.
    files: new Map(sources.map(({ path, text }) => [path, text])),
    promised: (name) =>
      promised.includes(name)
        ? new SetupError(
            `The assignment allows the package ${name}, but ${python} does not have it.`,
            `Name another interpreter under program.python, or run: ${shellQuoted(python)} -m pip install ${shellQuoted(name)}`,
          )
        : undefined,
  });
}
