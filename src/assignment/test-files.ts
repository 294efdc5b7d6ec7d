import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastGlob from 'fast-glob';
import type { PartOutline } from './assignment.ts';
import { plain } from './given.ts';

/** By their paths inside the folder of tests. */
export type TestFiles = ReadonlyMap<string, Uint8Array>;

const LEFT_BY_TOOLS = ['**/__pycache__', '**/node_modules', '**/*.class', '**/*~'];

export function testPathsOf({ fixturesFolder, settings: { tests } }: PartOutline): string[] {
  if (!tests) return [];
  const cwd = join(fixturesFolder, tests.folder);
  return fastGlob.sync('**', { cwd, ignore: LEFT_BY_TOOLS, suppressErrors: true }).sort();
}

/** Text comes as UTF-8 with plain line ends, however it was saved. */
export function testFilesOf(part: PartOutline): TestFiles {
  const folder = join(part.fixturesFolder, part.settings.tests?.folder ?? '');
  return new Map(testPathsOf(part).map((path) => [path, plain(readFileSync(join(folder, path)))]));
}
