// The command in a checkout. It runs the bundle, which starts in a fifth of the time that the source takes, and builds
// that again whenever the source has changed.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root, standWhereTheUserDoes } from './install.mjs';
import { isBundleCurrent } from './source-stamp.mjs';

if (!isBundleCurrent()) {
  const build = [join(root, 'scripts', 'start.mjs'), 'scripts/build.ts', '--bundle-only'];
  const { status } = spawnSync(process.execPath, build, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(2);
}
standWhereTheUserDoes();
await import(pathToFileURL(join(root, 'dist', 'lifecheck.js')).href);
