import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { remembered } from '../support/remembered.ts';
import { isBundled, packagePath } from './package.ts';

const entryName = /^(.+)\.browser\.(tsx?|css)$/;
const assets = new Map<string, Promise<string>>();

/**
 * The text of a script or style sheet for a page, safe to put inline. `viewer.js` is made from the one source file
 * named `viewer.browser.ts` or `.tsx`, and `viewer.css` from `viewer.browser.css`.
 */
export function browserAsset(name: string): Promise<string> {
  return remembered(assets, name, () => load(name));
}

async function load(name: string): Promise<string> {
  if (isBundled) return readFile(packagePath('dist', 'browser', name), 'utf8');
  const source = (await browserEntries()).get(name);
  if (!source) throw new Error(`No source file makes the browser asset ${name}.`);
  return compileBrowserEntry(source);
}

/** The source file of each asset, by the asset's name. */
export async function browserEntries(): Promise<Map<string, string>> {
  const entries = new Map<string, string>();
  for (const file of await readdir(packagePath('src'), { recursive: true })) {
    const match = entryName.exec(basename(file));
    if (match) entries.set(`${match[1]}.${match[2] === 'css' ? 'css' : 'js'}`, join(packagePath('src'), file));
  }
  return entries;
}

export async function compileBrowserEntry(source: string): Promise<string> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [source],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return outputFiles.map((file) => file.text).join('');
}
