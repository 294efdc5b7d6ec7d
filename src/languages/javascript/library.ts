import { join, posix } from 'node:path';
import { packagePath } from '../../host/package.ts';
import { sourcesIn } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { SetupError } from '../../support/errors.ts';
import { shellQuoted } from '../../support/words.ts';
import { withGiven } from '../given.ts';
import { openInterpreted } from '../interpreted.ts';
import type { Library, Loading } from '../library.ts';
import { preparedModule } from './modules.ts';
import { ABSENCES, ENDINGS } from './program.ts';

const MODULES_FILE = 'lifecheck-modules.json';

export async function loadJavaScript(context: Context, loading: Loading): Promise<Library> {
  const own = withGiven(sourcesIn(context.handedIn, ENDINGS), context.part, ENDINGS, posix.dirname(loading.entry.path));
  const sources = loading.adapter ? [...own, loading.adapter] : own;
  const modules = Object.fromEntries(sources.map((source) => [source.path, preparedModule(source)]));
  const driverFolder = packagePath('drivers', 'node');
  return openInterpreted(context, loading, {
    command: [process.execPath, join(driverFolder, 'driver.mjs'), MODULES_FILE],
    driverFolder,
    absences: ABSENCES,
    toolchain: { node: process.versions.node },
    sources,
    files: new Map([[MODULES_FILE, JSON.stringify(modules)]]),
    promised: (name) =>
      loading.settings.packages.includes(name)
        ? new SetupError(
            `The assignment allows the package ${name}, but it is not installed.`,
            `Install it with: npm install --global ${shellQuoted(name)}`,
          )
        : undefined,
  });
}
