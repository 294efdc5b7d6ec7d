import { type JavaSource, scanSource } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

const strayImport =
  /\bimport\s+(?:static\s+)?(?:com\.sun|sun|jdk|org\.omg|org\.junit|javax\.(?:xml|annotation|activation|jws))\.[\w.*]+\s*;/g;

/**
 * An editor adds imports by itself, of classes that only the student's JDK or project has. This blanks those that the
 * compiler refused and that nothing uses, and gives the same source if there are none.
 */
export function withoutStrayImports(source: JavaSource, errors: readonly CompileError[]): JavaSource {
  const offsets = errors.filter(({ path }) => path === source.path).map(({ offset }) => offset);
  let { text } = source;
  for (const { 0: statement, index: start } of source.code.matchAll(strayImport)) {
    const end = start + statement.length;
    const name = /(\w+)\s*;$/.exec(statement)?.[1];
    const isUsed = name !== undefined && new RegExp(String.raw`\b${name}\b`).test(source.code.slice(end));
    if (isUsed || !offsets.some((offset) => offset >= start && offset < end)) continue;
    text = text.slice(0, start) + statement.replace(/\S/g, ' ') + text.slice(end);
  }
  return text === source.text ? source : scanSource(source.path, text);
}

export function hasLostStar(sources: readonly JavaSource[], mended: readonly JavaSource[]): boolean {
  const stars = (files: readonly JavaSource[]): number =>
    files.flatMap(({ imports }) => imports).filter((name) => name.endsWith('*')).length;
  return stars(mended) < stars(sources);
}
