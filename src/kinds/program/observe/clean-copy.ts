import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { createScratchFolder } from '../../../host/cleanup.ts';
import { isInside } from '../../../host/files.ts';
import { entriesUnder, removeTree } from '../../../sandbox/workspace/disk.ts';

/** Remembers a folder as it stands, and puts it back after each case. It is used only while no job runs there. */
export class CleanCopy {
  private readonly saved = createScratchFolder();
  /** What each entry looked like, parents first, by its path inside the folder. */
  private readonly looks = new Map<string, string>();

  constructor(private readonly folder: string) {
    for (const [path, stats] of this.entries()) {
      if (stats && copyEntry(join(folder, path), join(this.saved.folder, 'copy', path)))
        this.looks.set(path, lookOf(stats));
    }
  }

  /** The plain files that were made or changed since, oldest first. */
  written(): string[] {
    return this.entries()
      .flatMap(([path, stats]) => (stats?.isFile() && this.differs(path, stats) ? { path, time: stats.mtimeMs } : []))
      .sort((one, other) => one.time - other.time || one.path.localeCompare(other.path, 'en', { numeric: true }))
      .map(({ path }) => path);
  }

  /** Whether all is as it was, but for these paths and the folders above them. */
  isUntouched(except: readonly string[]): boolean {
    const now = new Map(this.entries());
    return [...now.keys(), ...this.looks.keys()].every(
      (path) => !this.differs(path, now.get(path)) || except.some((each) => isInside(each, path)),
    );
  }

  /** Touches only what differs, so that a large submission is not copied again for each case. */
  restore(): void {
    const intact = new Set<string>();
    let removed: string | undefined;
    for (const [path, stats] of this.entries()) {
      if (removed !== undefined && isInside(path, removed)) continue;
      if (this.differs(path, stats)) removed = path;
      if (removed === path) removeTree(join(this.folder, path));
      else intact.add(path);
    }
    for (const path of this.looks.keys()) {
      if (intact.has(path)) continue;
      copyEntry(join(this.saved.folder, 'copy', path), join(this.folder, path));
      this.looks.set(path, lookOf(fs.lstatSync(join(this.folder, path))));
    }
  }

  remove(): Promise<void> {
    return this.saved.remove();
  }

  private entries(): [string, fs.Stats | undefined][] {
    return [...entriesUnder(this.folder)].map(({ path, stats }) => [relative(this.folder, path), stats]);
  }

  private differs(path: string, stats: fs.Stats | undefined): boolean {
    return this.looks.get(path) !== lookOf(stats);
  }
}

function lookOf(stats: fs.Stats | undefined): string {
  return stats?.isDirectory() ? `${stats.mode}` : `${stats?.mode} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
}

/** A link is copied as a link, and never followed. False for what is neither that, a file nor a folder. */
function copyEntry(from: string, to: string): boolean {
  const stats = fs.lstatSync(from);
  if (stats.isDirectory()) fs.mkdirSync(to);
  else if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(from), to);
  else if (stats.isFile()) fs.writeFileSync(to, fs.readFileSync(from), { mode: stats.mode & 0o755 });
  else return false;
  return true;
}
