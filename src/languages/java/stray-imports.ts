import { blanked } from '../code.ts';
import { type JavaSource, scanSource, simpleNameOf } from './scan.ts';
import type { CompileError } from './warm-compiler.ts';

const strayPackage = /^(?:com\.sun|sun|jdk|org\.omg|org\.junit|javax\.(?:xml|annotation|activation|jws))\./;

/**
 * An editor adds imports by itself, of classes that only the student's JDK or project has. This blanks those that the
 * compiler refused and that nothing uses, and gives the same source if there are none.
 */
export async function withoutStrayImports(source: JavaSource, errors: readonly CompileError[]): Promise<JavaSource> {
  const offsets = errors.filter(({ path }) => path === source.path).map(({ offset }) => offset);
  let { text } = source;
  for (const { name, start, end } of source.imports) {
    if (!strayPackage.test(name) || !offsets.some((offset) => offset >= start && offset < end)) continue;
    const last = simpleNameOf(name);
    const isUsed = last !== '*' && source.tokens.some((token) => token.start >= end && token.text === last);
    if (!isUsed) text = blanked(text, start, end);
  }
  return text === source.text ? source : scanSource(source.path, text);
}

export function hasLostStar(sources: readonly JavaSource[], mended: readonly JavaSource[]): boolean {
  const stars = (files: readonly JavaSource[]): number =>
    files.flatMap(({ imports }) => imports).filter(({ name }) => name.endsWith('*')).length;
  return stars(mended) < stars(sources);
}
