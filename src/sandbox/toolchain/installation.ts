import { execFile } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { isInside } from '../../host/files.ts';
import { findProgram, realProgram } from '../../host/programs.ts';
import { SetupError } from '../../support/errors.ts';
import { remembered } from '../../support/remembered.ts';

/** A program of this machine, and what it needs beyond the system's folders. */
export interface Installation {
  /** The program itself, never a version manager's shim. */
  readonly program: string;
  readonly folders: readonly string[];
  /** What `pip install --user` put in the home folder, which a job's Python would not look in. */
  readonly userPackages: string | undefined;
}

/** Every job may read these. */
export const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32', '/nix/store'];

const known = new Map<string, Promise<Installation>>();

export function isSystemPath(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => path === folder || path.startsWith(`${folder}/`));
}

/** Takes a name on the PATH, or a path. */
export function installationOf(name: string): Promise<Installation> {
  const key = `${process.env.PATH}\0${name}`;
  return remembered(known, key, () => locate(name));
}

async function locate(name: string): Promise<Installation> {
  const found = findProgram(name);
  if (!found) throw new SetupError(`The program ${name} was not found.`, 'Install it, or put it on the PATH.');
  const named = await behindShim(found);
  const real = realProgram(named);
  const venv = dirname(dirname(named));
  const base = virtualEnvironmentBase(venv);
  // A virtual environment, and a program that answers to several names, must be started by the name given.
  const program = base || (isSystemPath(named) && isSystemPath(real)) ? named : sameNameBeside(real, named);
  const userPackages = base ? undefined : await userPackagesOf(real);
  const folders = [...foldersOf(real), ...(base ? [venv, dirname(base)] : []), ...(userPackages ? [userPackages] : [])];
  return {
    program,
    folders: [...new Set(folders)].filter((folder) => !isSystemPath(folder) && !holdsOtherThings(folder)),
    userPackages,
  };
}

/** Where they lie depends on the system and on how Python was built, so Python is asked. Windows finds its own. */
async function userPackagesOf(program: string): Promise<string | undefined> {
  const bases = [process.env.PYTHONUSERBASE ?? join(homedir(), '.local', 'lib'), join(homedir(), 'Library', 'Python')];
  if (!/^python[\d.]*$/i.test(basename(program)) || !bases.some(existsSync)) return undefined;
  const question = ['-I', '-S', '-c', 'import site; print(site.getusersitepackages())'];
  const answer = await promisify(execFile)(program, question).catch(() => undefined);
  return [answer?.stdout.trim() ?? ''].find(existsSync);
}

/** pyenv, asdf, mise, Volta and their like keep shims in a folder named after them, and rustup answers to its tools' names. */
function managerOf(path: string): string | undefined {
  const rustup = findProgram(join(dirname(path), 'rustup'));
  if (rustup && rustup !== path && statSync(rustup).ino === statSync(path).ino) return rustup;
  const [, root, manager] = /^(.*\/\.?(\w+))\/(?:shims|(?<=volta\/)bin)\/[^/]+$/.exec(path) ?? [];
  return root && manager ? (findProgram(join(root, 'bin', manager)) ?? findProgram(manager)) : undefined;
}

/** Every version manager has a `which`. */
async function behindShim(path: string): Promise<string> {
  const tool = managerOf(path);
  if (!tool) return path;
  const manager = basename(tool);
  try {
    return (await promisify(execFile)(tool, ['which', basename(path)])).stdout.trim();
  } catch {
    throw new SetupError(
      `${manager} has no version of ${basename(path)} selected.`,
      `See: ${manager} which ${basename(path)}`,
    );
  }
}

function sameNameBeside(real: string, named: string): string {
  const beside = join(dirname(real), basename(named));
  return existsSync(beside) && realProgram(beside) === real ? beside : real;
}

/** The folder of the interpreter from which a Python virtual environment was made. */
function virtualEnvironmentBase(folder: string): string | undefined {
  const settings = join(folder, 'pyvenv.cfg');
  return existsSync(settings) ? /^home\s*=\s*(.+?)\s*$/m.exec(readFileSync(settings, 'utf8'))?.[1] : undefined;
}

/** An installation is the folder with `bin` and `lib` in it. Any other program is taken to be one file. */
function foldersOf(program: string): string[] {
  const [, homebrew] = /^(.+)\/Cellar\//.exec(program) ?? [];
  if (homebrew) return [homebrew];
  const prefix = dirname(dirname(program));
  const libraries = join(prefix, 'lib');
  if (basename(dirname(program)) !== 'bin' || !existsSync(libraries)) return [program];
  return holdsOtherThings(prefix) ? [program, libraries] : [prefix];
}

function holdsOtherThings(folder: string): boolean {
  return [join(homedir(), '.local'), tmpdir(), process.cwd()].some((place) => isInside(place, folder));
}
