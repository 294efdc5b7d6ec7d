import { type JavaSource, scanSource } from '../../../languages/java/scan.ts';
import type { StudentClass } from './roles.ts';

/**
 * A Board that names a missing or broken class of cell cannot compile, though its other kind of cell may be perfect.
 * The stand-in is that other class under the absent name, so it has the constructors that Board calls, and it throws
 * as soon as one is made, so it never earns a point.
 */
export async function standInFor(name: string, twin: StudentClass): Promise<JavaSource | undefined> {
  const { text, packageName, imports, types, words } = twin.source;
  const type = types.find((each) => each.name === twin.name);
  // A twin that is built on the absent class cannot stand for it.
  if (!type || words.has(name)) return undefined;
  const header = [packageName && `package ${packageName};`, ...imports.map(({ start, end }) => text.slice(start, end))];
  const opening = type.tokens.find((token) => token.text === '{');
  const body = type.tokens.map((token, at) => {
    const gap = text.slice(type.tokens[at - 1]?.end ?? token.start, token.start);
    return gap + (token.text === twin.name ? name : token.text) + (token === opening ? refusal(name) : '');
  });
  return scanSource(`(stand-in)/${name}.java`, `${header.join(' ')} public ${body.join('')}`);
}

/** Appears in the crash of a case that reached the stand-in. */
export function standInMark(name: string): string {
  return `stand-in for ${name}`;
}

/** An Error, so that a student's `catch (Exception e)` does not swallow it. */
function refusal(name: string): string {
  return `{ if (true) throw new LinkageError("${standInMark(name)}"); }`;
}
