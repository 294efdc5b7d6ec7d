import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createScratchFolder } from '../../host/cleanup.ts';
import { isBundled, packagePath, packageVersion } from '../../host/package.ts';
import { type Parcel, parcelOf, under } from './files.ts';

const BUILT = ['**', '!types/**'];

/**
 * lifecheck as a package that needs nothing but Node. It has no course, so the one put beside it becomes its default.
 * `command` is how its user starts it.
 */
export async function ownCopy(command?: string): Promise<Parcel> {
  const manifest = { name: 'lifecheck', version: packageVersion(), private: true, type: 'module', config: { command } };
  return new Map([
    ...under('dist', isBundled ? await parcelOf(packagePath('dist'), BUILT) : await freshBuild()),
    ...(await parcelOf(packagePath(), ['drivers/**', 'schemas/**', 'LICENSE'])),
    ['package.json', `${JSON.stringify(manifest, undefined, 2)}\n`],
  ]);
}

/** A checkout's own `dist/` may be missing, or older than its source. */
async function freshBuild(): Promise<Parcel> {
  const script = pathToFileURL(packagePath('scripts', 'bundle.ts')).href;
  const { bundleInto }: { bundleInto(folder: string): Promise<void> } = await import(script);
  const scratch = createScratchFolder();
  try {
    const dist = join(scratch.folder, 'dist');
    await bundleInto(dist);
    return await parcelOf(dist, BUILT);
  } finally {
    await scratch.remove();
  }
}
