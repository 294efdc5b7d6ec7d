import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createScratchFolder } from '../../host/cleanup.ts';
import { isBundled, packagePath, packageVersion } from '../../host/package.ts';
import { type ExportFiles, exportFilesOf, under } from './files.ts';

const BUILT = ['**', '!types/**'];

/**
 * lifecheck as a package that needs nothing but Node. It has no course, so the one put beside it becomes its default.
 * `command` is how its user starts it, and `edits` whether it may show how to mend a line.
 */
export async function ownCopy(config: { command?: string; edits?: boolean } = {}): Promise<ExportFiles> {
  const manifest = { name: 'lifecheck', version: packageVersion(), private: true, type: 'module', config };
  return new Map([
    ...under('dist', isBundled ? await exportFilesOf(packagePath('dist'), BUILT) : await freshBuild()),
    ...(await exportFilesOf(packagePath(), ['drivers/**', 'schemas/**', 'LICENSE'])),
    ['package.json', `${JSON.stringify(manifest, undefined, 2)}\n`],
  ]);
}

/** A checkout's own `dist/` may be missing, or older than its source. */
async function freshBuild(): Promise<ExportFiles> {
  const script = pathToFileURL(packagePath('scripts', 'bundle.ts')).href;
  const { bundleInto }: { bundleInto(folder: string): Promise<void> } = await import(script);
  const scratch = createScratchFolder();
  try {
    const dist = join(scratch.folder, 'dist');
    await bundleInto(dist);
    return await exportFilesOf(dist, BUILT);
  } finally {
    await scratch.remove();
  }
}
