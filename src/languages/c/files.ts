import { posix, win32 } from 'node:path';
import { type SourceFile, stemOf } from '../../submission/sources.ts';
import type { RunContext } from '../program.ts';
import type { CSource, Include } from './scan.ts';

export const anySource: RegExp = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|tpp)$/i;

const header = /\.(h|hh|hpp|hxx|tpp)$/i;

/** The files to compile with the entry. The likely ones are named like a header that it reaches, so a stale file is not. */
export function companionsOf(
  entry: CSource,
  sources: readonly CSource[],
  ending: RegExp,
): Record<'likely' | 'possible', CSource[]> {
  const included = new Set<SourceFile>();
  const reached = new Set([entry]);
  const nearestFirst = sources.toSorted((one, other) => distance(entry, one) - distance(entry, other));
  const units = nearestFirst
    .filter((source) => ending.test(source.path) && !source.typeOfMain && source.path !== entry.path)
    .sort((one, other) => Number(one.path.endsWith('.c')) - Number(other.path.endsWith('.c')))
    .filter(({ path }, index, all) => index === all.findIndex((other) => stemOf(other.path) === stemOf(path)));
  for (const { includes } of reached) {
    for (const name of includes.map(fileNameOf)) {
      const file = fileNamed(name, nearestFirst);
      if (!file || included.has(file)) continue;
      included.add(file);
      const namesakes = units.filter(({ path }) => stemOf(path).toLowerCase() === stemOf(name).toLowerCase());
      for (const source of [file, ...namesakes]) reached.add(source);
    }
  }
  const possible = units.filter((unit) => !included.has(unit));
  return { likely: possible.filter((source) => reached.has(source)), possible };
}

/** The files that it includes, and those that they include. */
export function includedBy(entry: CSource, sources: readonly CSource[]): CSource[] {
  const nearestFirst = sources.toSorted((one, other) => distance(entry, one) - distance(entry, other));
  const reached = new Set([entry]);
  for (const { includes } of reached) {
    for (const include of includes) reached.add(fileNamed(fileNameOf(include), nearestFirst) ?? entry);
  }
  return [...reached].slice(1);
}

/**
 * Options that let the compiler find each header wherever it was put, and also by a name that only macOS or Windows
 * would take for it, in other letter case or with `\`. The first set lets `#include "name"` find the student's header
 * before the system's, which the system's own `#include <name>` never does. The others are for a build that fails so.
 */
export async function includeOptions(sources: readonly CSource[], { workspace }: RunContext): Promise<string[][]> {
  // A compiler drops a folder from `-iquote` that is named again, so angle brackets get a folder of their own.
  const aliases = { quoted: 'lifecheck-headers', angled: 'lifecheck-system-headers' };
  const folders = sources.filter(({ path }) => header.test(path)).map(({ path }) => posix.dirname(path));
  const angled: string[] = [];
  let isFarOff = false;
  for (const { path, includes } of sources) {
    for (const { name: written, isAngled } of includes) {
      const file = fileNamed(fileNameOf({ name: written }), sources);
      if (!file || written.includes('..') || written.length > 200) continue;
      if (isAngled) angled.push(posix.dirname(file.path));
      else isFarOff ||= file.path !== posix.join(posix.dirname(path), written);
      if (!isAngled && written === posix.basename(file.path)) continue;
      await workspace.write(
        `${isAngled ? aliases.angled : aliases.quoted}/${written}`,
        `#include "../${posix.relative(posix.dirname(`./${written}`), file.path)}"\n`,
      );
    }
  }
  const searched = (option: string, where: readonly string[]): string[] =>
    [...new Set(where)].flatMap((folder) => [option, `./${folder}`]);
  const usual = [...searched('-iquote', [...folders, aliases.quoted]), ...searched('-idirafter', [aliases.angled])];
  return [
    usual,
    ...(angled.length > 0 ? [[...usual, ...searched('-I', angled)]] : []),
    // The quotes may have meant the system's header after all.
    ...(isFarOff ? [searched('-idirafter', [...folders, aliases.quoted, aliases.angled])] : []),
  ];
}

function fileNameOf({ name }: Pick<Include, 'name'>): string {
  return win32.basename(name);
}

function fileNamed(name: string, sources: readonly CSource[]): CSource | undefined {
  return (
    sources.find(({ path }) => posix.basename(path) === name) ??
    sources.find(({ path }) => posix.basename(path).toLowerCase() === name.toLowerCase())
  );
}

function distance(from: SourceFile, to: SourceFile): number {
  return posix.relative(posix.dirname(from.path), to.path).split('/').length;
}
