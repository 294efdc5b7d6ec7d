import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../src/host/package.ts';
import { execute } from './measure.ts';

/** The first release, which later work is measured against. */
export const RELEASE = '13d61c5';

/** Builds the release from this checkout's history, with its own locked packages, and gives the command that runs it. */
export async function buildRelease(scratch: string): Promise<readonly string[]> {
  const [folder, archive] = [join(scratch, RELEASE), join(scratch, `${RELEASE}.tar`)];
  await mkdir(folder);
  await execute(['git', 'archive', '--output', archive, RELEASE], { cwd: packagePath() });
  await execute(['tar', '-xf', archive], { cwd: folder });
  // Its own script installs the packages first.
  await execute(['npm', 'run', 'build'], { cwd: folder });
  return [process.execPath, join(folder, 'dist', 'lifecheck.js')];
}
