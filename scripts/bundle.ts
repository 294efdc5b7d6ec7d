import { chmod, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import fastGlob from 'fast-glob';
import { browserEntries, compileBrowserEntry } from '../src/host/browser-assets.ts';
import { packagePath } from '../src/host/package.ts';
import { PORTABLE_SHELL } from '../src/kinds/program/observe/command/shell.ts';
import { copyParser, PARSER_PACKAGE } from '../src/languages/syntax-grammars.ts';
import { STAMP_FILE, sourceStamp } from './source-stamp.mjs';

/** Files are moved into `dist/` one by one, so that a command which is running from it never finds one missing. */
export async function bundle(): Promise<void> {
  const dist = packagePath('dist');
  const stamp = sourceStamp();
  await mkdir(dist, { recursive: true });
  const draft = await mkdtemp(join(dist, '.draft-'));
  try {
    await bundleInto(draft);
    const files = await fastGlob('**', { cwd: draft });
    // The command comes after the pieces that it loads.
    for (const file of [...files.filter((file) => file !== 'lifecheck.js'), 'lifecheck.js']) {
      await mkdir(dirname(join(dist, file)), { recursive: true });
      await rename(join(draft, file), join(dist, file));
    }
    const stale = (await fastGlob('**', { cwd: dist, ignore: ['types', 'java'] })).filter(
      (file) => !files.includes(file),
    );
    for (const file of stale) await rm(join(dist, file), { force: true });
    await writeFile(join(dist, STAMP_FILE), stamp);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/**
 * Builds `dist/`, or an export's copy of it. Libraries are bundled in, because a few files load several times faster
 * than hundreds, and because an exported assignment must run where nothing can be installed.
 */
export async function bundleInto(dist: string): Promise<void> {
  await rm(dist, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: {
      lifecheck: 'src/cli/main.ts',
      grader: 'src/grader.ts',
      vitest: 'src/vitest.ts',
      shell: PORTABLE_SHELL,
    },
    outdir: dist,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['esbuild', 'vitest'],
    // Bundled CommonJS libraries still call `require` for Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  });
  // The engine is built apart, without that banner, so that it loads in a browser.
  const engine = { entryPoints: [packagePath('src', 'index.ts')], outdir: dist, bundle: true, target: 'es2022' };
  await build({ ...engine, absWorkingDir: packagePath(), platform: 'neutral' });
  await chmod(join(dist, 'lifecheck.js'), 0o755);
  await mkdir(join(dist, 'browser'));
  for (const [name, source] of await browserEntries()) {
    await writeFile(join(dist, 'browser', name), await compileBrowserEntry(source));
  }
  await copyParser(dist);
  const inputs = [...Object.keys(metafile.inputs), `node_modules/${PARSER_PACKAGE}`];
  await writeFile(join(dist, 'LICENSES.txt'), await bundledLicences(inputs));
}

async function bundledLicences(inputs: string[]): Promise<string> {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  let text = 'This folder holds copies of the following libraries.\n';
  for (const folder of [...folders].sort()) {
    text += `\n=== ${folder.replace(/^.*node_modules\//, '')} ===\n`;
    const licence = (await readdir(packagePath(folder))).find((name) => /^licen[cs]e/i.test(name));
    if (licence) text += await readFile(packagePath(folder, licence), 'utf8');
  }
  return text;
}
