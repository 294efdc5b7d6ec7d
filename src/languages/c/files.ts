import { posix } from 'node:path';
import { type SourceFile, stemOf } from '../../submission/sources.ts';
import type { RunContext } from '../program.ts';

export const anySource: RegExp = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|h\+\+|tpp)$/i;

const header = /\.(h|hh|hpp|hxx|tpp)$/i;
const comments = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;
const mainFunction = /^[ \t]*(?:(int|void|auto)\s+)?main\s*\((?:[^;{]{0,500}|\w+,\s*\w+\)[\w\s*;[\]]{0,500})\{/m;
const includeLine = /^[ \t]*#\s*include\s*["<]((?:[^">\n]*[\\/])?([^">\n]+))/gm;

/** What `main` returns, or undefined if the file has none. */
export function typeOfMain({ text }: SourceFile): string | undefined {
  const found = mainFunction.exec(text.replace(comments, ''));
  return found ? (found[1] ?? 'int') : undefined;
}

/** The files to compile with the entry. The likely ones are named like a header that it reaches, so a stale file is not. */
export function companionsOf(
  entry: SourceFile,
  sources: readonly SourceFile[],
  ending: RegExp,
): Record<'likely' | 'possible', SourceFile[]> {
  const included = new Set<SourceFile>();
  const reached = new Set([entry]);
  const nearestFirst = sources.toSorted((one, other) => distance(entry, one) - distance(entry, other));
  const units = nearestFirst
    .filter((source) => ending.test(source.path) && !typeOfMain(source))
    .sort((one, other) => Number(one.path.endsWith('.c')) - Number(other.path.endsWith('.c')))
    .filter(({ path }, index, all) => index === all.findIndex((other) => stemOf(other.path) === stemOf(path)));
  for (const { text } of reached) {
    for (const [, , name = ''] of text.matchAll(includeLine)) {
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

/**
 * Options that let the compiler find each header wherever it was put, and also by a name that only macOS or Windows
 * would take for it, in other letter case or with `\`. The first set lets `#include "name"` find the student's header
 * before the system's, which the system's own `#include <name>` never does. The others are for a build that fails so.
 */
export async function includeOptions(sources: readonly SourceFile[], { workspace }: RunContext): Promise<string[][]> {
  // A compiler drops a folder from `-iquote` that is named again, so angle brackets get a folder of their own.
  const aliases = { quoted: 'lifecheck-headers', angled: 'lifecheck-system-headers' };
  const folders = sources.filter(({ path }) => header.test(path)).map(({ path }) => posix.dirname(path));
  const angled: string[] = [];
  let isFarOff = false;
  for (const { path, text } of sources) {
    for (const [line, written = '', name = ''] of text.matchAll(includeLine)) {
      const file = fileNamed(name, sources);
      if (!file || written.includes('..') || written.length > 200) continue;
      const isAngled = line.includes('<');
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

function fileNamed(name: string, sources: readonly SourceFile[]): SourceFile | undefined {
  return (
    sources.find(({ path }) => posix.basename(path) === name) ??
    sources.find(({ path }) => posix.basename(path).toLowerCase() === name.toLowerCase())
  );
}

function distance(from: SourceFile, to: SourceFile): number {
  return posix.relative(posix.dirname(from.path), to.path).split('/').length;
}
