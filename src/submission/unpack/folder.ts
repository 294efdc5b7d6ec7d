import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileError, isInside } from '../../host/files.ts';
import type { Arrival, Collector } from './collector.ts';

/** Takes every plain file below a folder, but for those in the folders `without`. All paths are real ones. */
export async function collectFolder(root: string, collector: Collector, without: readonly string[]): Promise<void> {
  const isLeftOut = (path: string): boolean => [collector.folder, ...without].some((folder) => isInside(path, folder));
  // Paths are kept as bytes, since a name that was unzipped from Windows need not be UTF-8.
  const visit = async (path: Buffer, name: string): Promise<void> => {
    const stats = lstatSync(path);
    if (isLeftOut(path.toString()) || collector.isUnwanted(name, stats.isDirectory())) return collector.passOver();
    if (stats.isFile()) return collector.add(arrivalOf(path, name, stats));
    if (stats.isDirectory()) {
      collector.passOver();
      if (name && isPythonEnvironment(path.toString())) return;
      for (const entry of readdirSync(path, 'buffer').sort(Buffer.compare)) {
        const entryName = entry.toString(isUtf8(entry) ? 'utf8' : 'latin1');
        await visit(Buffer.concat([path, Buffer.from(sep), entry]), name ? `${name}/${entryName}` : entryName);
      }
      return;
    }
    const target = stats.isSymbolicLink() && existsSync(path) ? realpathSync(path) : undefined;
    if (target && isInside(target, root) && !isLeftOut(target) && statSync(target).isFile()) {
      return collector.add(arrivalOf(target, name, statSync(target)));
    }
    collector.refuse(
      name,
      stats.isSymbolicLink() ? 'it is a link, and not to a file of the submission' : 'it is not a plain file',
    );
  };
  try {
    await visit(Buffer.from(root), '');
  } catch (error) {
    const path = error instanceof Error && 'path' in error ? String(error.path) : root;
    throw fileError(error, isInside(path, root) ? join(collector.name, relative(root, path)) : path, 'read');
  }
}

export function arrivalOf(path: string | Buffer, name: string, { size, mode }: Stats): Arrival {
  return { name, bytes: size, isExecutable: (mode & 0o100) !== 0, content: () => [readFileSync(path)] };
}

/** One that was made in the project's own folder has the sources beside its `pyvenv.cfg`. */
function isPythonEnvironment(folder: string): boolean {
  return existsSync(join(folder, 'pyvenv.cfg')) && !readdirSync(folder).some((name) => name.endsWith('.py'));
}
