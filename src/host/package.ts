import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

/** True in `dist/`, false when tsx or vitest runs the source. */
export const isBundled: boolean = !import.meta.url.endsWith('.ts');

const root = isBundled ? dirname(here) : dirname(dirname(here));

/** A path inside lifecheck's own package: its drivers, schemas and default course. */
export function packagePath(...segments: string[]): string {
  return join(root, ...segments);
}

export function packageVersion(): string {
  return manifest().version;
}

/** How this user starts lifecheck, for messages that end in the next command. */
export function ownCommand(): string {
  const script = packagePath('scripts', 'lifecheck.mjs');
  const inCheckout = isBundled ? process.argv[1] === script : existsSync(script);
  return inCheckout ? 'npm run lifecheck --' : (manifest().config?.command ?? 'lifecheck');
}

/** False in a starter repository, whatever its settings or options say, unless it was exported to show them. */
export function showsEdits(): boolean {
  return manifest().config?.edits ?? true;
}

/** The copy in a student's repository is not on the PATH, so its manifest says how it is started. */
function manifest(): { version: string; config?: { command?: string; edits?: boolean } } {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
}
