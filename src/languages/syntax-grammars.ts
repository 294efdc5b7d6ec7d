import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { gunzipSync, gzipSync } from 'node:zlib';
import type * as TreeSitter from '@vscode/tree-sitter-wasm';
import { isBundled, packagePath } from '../host/package.ts';

export const PARSER_PACKAGE = '@vscode/tree-sitter-wasm';

/** That of C++ reads C too. */
const GRAMMARS = ['python', 'java', 'javascript', 'typescript', 'cpp'] as const;
export type Grammar = (typeof GRAMMARS)[number];

const RUNTIME = 'tree-sitter.wasm';
const SCRIPT = 'tree-sitter.cjs';
const FOLDER = 'syntax';
const fileOf = (grammar: Grammar): string => `tree-sitter-${grammar}.wasm`;
const load = createRequire(import.meta.url);

let runtime: Promise<typeof TreeSitter> | undefined;

export async function loadParser(grammar: Grammar): Promise<TreeSitter.Parser> {
  runtime ??= loadRuntime();
  const { Parser, Language } = await runtime;
  return new Parser().setLanguage(await Language.load(await bytesOf(fileOf(grammar))));
}

/** Puts the parser into a build. The grammars are packed, because every starter repository holds a copy. */
export async function copyParser(dist: string): Promise<void> {
  await mkdir(join(dist, FOLDER));
  await writeFile(join(dist, FOLDER, SCRIPT), await readFile(load.resolve(PARSER_PACKAGE)));
  for (const name of [RUNTIME, ...GRAMMARS.map(fileOf)]) {
    await writeFile(join(dist, FOLDER, `${name}.gz`), gzipSync(await bytesOf(name), { level: 3 }));
  }
}

async function loadRuntime(): Promise<typeof TreeSitter> {
  // By default V8 soon optimises a grammar. That takes up to ten times as long as the parsing, and Node waits for it.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
  const library: typeof TreeSitter = load(isBundled ? packagePath('dist', FOLDER, SCRIPT) : PARSER_PACKAGE);
  const options = { locateFile: (name: string): string => name, wasmBinary: await bytesOf(RUNTIME) };
  await library.Parser.init(options);
  return library;
}

async function bytesOf(name: string): Promise<Uint8Array> {
  if (isBundled) return gunzipSync(await readFile(packagePath('dist', FOLDER, `${name}.gz`)));
  return readFile(join(dirname(load.resolve(PARSER_PACKAGE)), name));
}
