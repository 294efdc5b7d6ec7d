// `prepack` runs this for a tarball, and `postprepare` for an install from Git. The usual `prepare` would do both, but npm
// takes that for an install script of the tarball too, and warns of it.
import { execFileSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { packagePath } from '../src/host/package.ts';
import { shipDrivers } from '../src/languages/java/helpers.ts';
import { findJava } from '../src/languages/java/jdk.ts';
import { bundle } from './bundle.ts';

await bundle();
if (!process.argv.includes('--bundle-only')) {
  for (const folder of ['types', 'java']) await rm(packagePath('dist', folder), { recursive: true, force: true });
  const tsc = packagePath('node_modules', 'typescript', 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '--project', packagePath('scripts', 'tsconfig.types.json')], {
    stdio: 'inherit',
  });
  // Without a JDK here, the package's users compile the drivers at their first run.
  const java = await findJava().catch(() => undefined);
  if (java) await shipDrivers(java);
}
