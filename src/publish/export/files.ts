import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
import { statIfPresent, writeWhole } from '../../host/files.ts';
import { packagePath } from '../../host/package.ts';

/** The files of an export, by paths with `/` in them. */
export type ExportFiles = ReadonlyMap<string, string | Uint8Array>;

/** Staff see every case. Students never see a hidden one. */
export type Audience = 'staff' | 'students';

export function under(folder: string, exportFiles: ExportFiles): ExportFiles {
  return new Map(Array.from(exportFiles, ([path, content]) => [`${folder}/${path}`, content]));
}

export async function exportFilesOf(folder: string, patterns: readonly string[]): Promise<ExportFiles> {
  const exportFiles = new Map<string, Uint8Array>();
  const paths = await fastGlob([...patterns], { cwd: folder, ignore: ['**/__pycache__'] });
  for (const path of paths.sort()) exportFiles.set(path, await readFile(join(folder, path)));
  return exportFiles;
}

/** The instructor may have written or changed these, so none is replaced. Gives those that differ from ours. */
export async function addAbsent(exportFiles: ExportFiles, folder: string): Promise<string[]> {
  const kept: string[] = [];
  for (const [path, content] of exportFiles) {
    const file = join(folder, path);
    if (!(await statIfPresent(file))) await writeWhole(file, content);
    else if ((await readFile(file, 'utf8').catch(() => undefined)) !== content) kept.push(path);
  }
  return kept;
}

/** A script can be run as it is, and any other file cannot. */
export function modeOf(content: string | Uint8Array): number {
  return Buffer.from(content.slice(0, 2)).toString() === '#!' ? 0o755 : 0o644;
}

/** A file of `templates/` with each `@NAME@` filled in. Braces and `$` have meanings of their own in these files. */
export async function template(path: string, values: Readonly<Record<string, string | number>> = {}): Promise<string> {
  const text = await readFile(packagePath('templates', path), 'utf8');
  // A checkout on Windows may have changed the line ends, and a shell cannot read those.
  return text.replaceAll('\r\n', '\n').replace(/@([A-Z_]+)@/g, (whole, name: string) => String(values[name] ?? whole));
}
