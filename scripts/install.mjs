// Runs before anything is installed, so it imports from Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Installs the locked packages if any is missing or stale. Writes to stderr alone, since stdout may hold a report. */
export function installIfNeeded() {
  if (isInstalled()) return;
  process.stderr.write('Installing the locked packages (npm ci)...\n');
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down through the environment.
  args.push('--global=false', '--dry-run=false');
  const npm = process.env.npm_execpath;
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { cwd: root, stdio: ['ignore', 2, 2] };
  const { status } = npm?.endsWith('npm-cli.js')
    ? spawnSync(process.execPath, [npm, ...args], options)
    : spawnSync('npm', args, { ...options, shell: process.platform === 'win32' });
  if (status === 0) return;
  process.stderr.write(`lifecheck: the packages could not be installed. Run "npm ci" in ${root} to see why.\n`);
  process.exit(2);
}

/** npm moves to the package's root, but relative paths mean the place where the user stands. */
export function standWhereTheUserDoes() {
  const { INIT_CWD } = process.env;
  if (INIT_CWD && existsSync(INIT_CWD)) process.chdir(INIT_CWD);
}

/** @returns {boolean} */
function isInstalled() {
  /** @type {Record<string, { version?: string, optional?: boolean }>} */
  const locked = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}
