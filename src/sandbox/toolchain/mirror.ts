import * as fs from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { whenUnshared } from '../../host/cleanup.ts';
import { isReachable, reachableTempFolder } from './access.ts';
import { isSystemPath } from './installation.ts';

interface Mirroring {
  /** Real paths. Each is left empty in the copy. */
  readonly secrets: readonly string[];
  /** Where a path that the original refers to is found from the copy. */
  moved(path: string): string;
}

/** Large parts of an installation that no program needs in order to run. */
const unneeded = /\/(lib\/python[\d.]+\/test|share\/(doc|man)|[^/]*(conda|forge)[^/]*\/(pkgs|envs))$/;

const shared = new Set<string>();
let sharedRoot: string | undefined;

/** A copy that any user may read, inside the folder given. Files are linked where they can be, which is quick. */
export function mirrorOf(path: string, folder: string, secrets: readonly string[]): string {
  const copy = join(folder, basename(path));
  mirror(fs.realpathSync(path), copy, { secrets, moved: (target) => target });
  return copy;
}

/** The same for an installation, once for all jobs. Installations that refer to each other do so in the copies too. */
export function sharedMirrorOf(path: string, secrets: readonly string[]): string {
  sharedRoot ??= createSharedRoot();
  const root = sharedRoot;
  const copy = join(root, path);
  if (shared.has(path)) return copy;
  fs.mkdirSync(dirname(copy), { recursive: true });
  for (let above = dirname(copy); above.startsWith(root); above = dirname(above)) fs.chmodSync(above, 0o755);
  const isPrivate = (target: string): boolean =>
    isAbsolute(target) && !isSystemPath(target) && fs.existsSync(target) && !isReachable(target);
  mirror(fs.realpathSync(path), copy, {
    secrets,
    moved: (target) => (isPrivate(target) ? join(root, target) : target),
  });
  shared.add(path);
  return copy;
}

function createSharedRoot(): string {
  const root = fs.mkdtempSync(join(reachableTempFolder(), 'lifecheck-'));
  whenUnshared(() => {
    sharedRoot = undefined;
    shared.clear();
    fs.rmSync(root, { recursive: true, force: true });
  });
  return root;
}

function mirror(source: string, copy: string, how: Mirroring): void {
  const stats = fs.lstatSync(source);
  const isLeftEmpty = how.secrets.includes(source) || unneeded.test(source);
  if (stats.isDirectory()) {
    fs.mkdirSync(copy, { recursive: true });
    fs.chmodSync(copy, 0o755);
    for (const name of isLeftEmpty ? [] : fs.readdirSync(source)) mirror(`${source}/${name}`, `${copy}/${name}`, how);
    return;
  }
  // Two installations may overlap.
  if (fs.lstatSync(copy, { throwIfNoEntry: false })) return;
  if (stats.isSymbolicLink()) fs.symlinkSync(how.moved(fs.readlinkSync(source)), copy);
  else if (isLeftEmpty) fs.writeFileSync(copy, '');
  else if (stats.isFile()) mirrorFile(source, copy, stats.mode, how);
}

function mirrorFile(source: string, copy: string, mode: number, { moved }: Mirroring): void {
  const othersOnlyRead = (mode & 0o006) === 0o004;
  if (source.endsWith('/pyvenv.cfg'))
    fs.writeFileSync(copy, fs.readFileSync(source, 'utf8').replace(/(?<=^home = ).+/m, moved));
  else if (othersOnlyRead && linked(source, copy)) return;
  else fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
  fs.chmodSync(copy, mode & 0o100 ? 0o755 : 0o644);
}

function linked(source: string, copy: string): boolean {
  try {
    fs.linkSync(source, copy);
    return true;
  } catch {
    return false;
  }
}
