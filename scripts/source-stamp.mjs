// Runs before tsx is loaded, so it imports from Node alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';

export const STAMP_FILE = '.source-stamp';

/** @returns {string} It changes with any file that `dist/` is made from. */
export function sourceStamp() {
  const files = readdirSync(join(root, 'src'), { recursive: true }).map((path) => join('src', String(path)));
  const hash = createHash('sha256');
  for (const path of [...files.sort(), 'package-lock.json', 'tsconfig.json', join('scripts', 'bundle.ts')]) {
    const { size, ctimeMs } = statSync(join(root, path));
    hash.update(`${path} ${size} ${ctimeMs}\n`);
  }
  return hash.digest('hex');
}

/** @returns {boolean} */
export function isBundleCurrent() {
  const file = join(root, 'dist', STAMP_FILE);
  return existsSync(file) && readFileSync(file, 'utf8') === sourceStamp();
}
