import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join, resolve } from 'node:path';
import which from 'which';

/** What each package manager calls a program. One that has no such package is left out. */
export interface Packages {
  /** Of `a | b`, apt takes the first that the system offers. */
  readonly apt?: string;
  readonly dnf?: string;
  readonly pacman?: string;
  readonly brew?: string;
  readonly winget?: string;
  /** Where to get it when this system's package manager has none. */
  readonly otherwise: string;
}

/** The full path of a program on the PATH, or of the path given, if it can be run. */
export function findProgram(name: string): string | undefined {
  const folders = /[\\/]/.test(name)
    ? [dirname(name)]
    : (process.env.PATH ?? '').split(delimiter).flatMap((folder) => folder.replaceAll('"', '') || []);
  // Given a bare name, Windows would look first in the working directory, where a student's files may lie.
  const paths = folders.map((folder) => resolve(join(folder, basename(name))));
  for (const path of paths) {
    const found = which.sync(path, { nothrow: true, pathExt: ['.exe', '.com', '.cmd', '.bat'].join(delimiter) });
    if (found) return found;
  }
  return paths.map((path) => path.replace(/(\.exe)?$/i, '.exe')).find(isAlias);
}

/** With links followed. An alias cannot be. */
export function realProgram(path: string): string {
  return isAlias(path) ? path : realpathSync(path);
}

/**
 * Python from the Microsoft Store or from python.org's manager is an app execution alias. It can be listed and started,
 * but `stat` throws on it, so `which` misses it.
 */
export function isAlias(path: string): boolean {
  const folder = dirname(path);
  if (!/[\\/]Microsoft[\\/]WindowsApps\b/i.test(folder) || !existsSync(folder)) return false;
  return readdirSync(folder).some((name) => name.toLowerCase() === basename(path).toLowerCase());
}

/** A sentence with the command that installs a program on this system. */
export function installAdvice(packages: Packages): string {
  const command = installCommand(packages);
  return command ? `Install it with: ${command}` : packages.otherwise;
}

function installCommand({ apt, dnf, pacman, brew, winget }: Packages): string | undefined {
  if (process.platform === 'darwin') return brew && `brew install ${brew}`;
  if (process.platform === 'win32') return winget && `winget install ${winget}`;
  if (existsSync('/etc/debian_version'))
    return apt && `sudo apt-get ${apt.includes('|') ? `satisfy '${apt}'` : `install ${apt}`}`;
  if (existsSync('/etc/redhat-release')) return dnf && `sudo dnf install ${dnf}`;
  if (existsSync('/etc/arch-release')) return pacman && `sudo pacman -S ${pacman}`;
  return undefined;
}
