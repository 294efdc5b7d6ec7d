import { type JavaSource, scanSource } from '../../../languages/java/scan.ts';
import type { StudentClass } from './roles.ts';

/**
 * A Board that names a missing or broken class of cell cannot compile, though its other kind of cell may be perfect.
 * The stand-in is that other class under the absent name, so it has the constructors that Board calls, and it throws
 * as soon as one is made, so it never earns a point.
 */
export function standInFor(name: string, twin: StudentClass): JavaSource | undefined {
  const { text, code, types, words } = twin.source;
  const type = types.find((each) => each.name === twin.name);
  // A twin that is built on the absent class cannot stand for it.
  if (!type || words.has(name)) return undefined;
  const header = code.match(/\b(package|import)\s[^;]*;/g)?.join(' ') ?? '';
  const opening = code.indexOf('{', type.start) + 1;
  const body = text.slice(type.start, opening) + refusal(name) + text.slice(opening, type.end);
  const renamed = body.replace(new RegExp(String.raw`\b${twin.name}\b`, 'g'), name);
  return scanSource(`(stand-in)/${name}.java`, `${header} public ${renamed}`);
}

/** Appears in the crash of a case that reached the stand-in. */
export function standInMark(name: string): string {
  return `stand-in for ${name}`;
}

/** An Error, so that a student's `catch (Exception e)` does not swallow it. */
function refusal(name: string): string {
  return `{ if (true) throw new LinkageError("${standInMark(name)}"); }`;
}
