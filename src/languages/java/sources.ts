import { nearnessOf, ranked } from '../../submission/choose.ts';
import { sourcesIn, stemOf } from '../../submission/sources.ts';
import type { Context, SubmissionFiles } from '../../submission/submission.ts';
import { type JavaSource, scanSource } from './scan.ts';
import { withSupport } from './support.ts';

const scanned = new WeakMap<SubmissionFiles, JavaSource[]>();

/** The submission's Java files and the instructor's. Of several copies of a class, the likeliest comes first. */
export async function javaSources({ handedIn, part }: Pick<Context, 'handedIn' | 'part'>): Promise<JavaSource[]> {
  const own = scanned.get(handedIn) ?? scanAll(handedIn);
  scanned.set(handedIn, own);
  return own.length === 0 ? [] : withSupport(own, part);
}

/** Leaves out each file whose classes are all declared by earlier ones. */
export function withoutCopies(sources: readonly JavaSource[]): JavaSource[] {
  const seen = new Set<string>();
  return sources.filter(({ types }) => {
    const isCopy = types.length > 0 && types.every((type) => seen.has(type.qualifiedName));
    for (const type of types) seen.add(type.qualifiedName);
    return !isCopy;
  });
}

function scanAll(handedIn: SubmissionFiles): JavaSource[] {
  const versions = sourcesIn(handedIn, /(?<!(^|\/)(module|package)-info)\.java$/i).map(({ path, text }) => {
    const source = scanSource(path, text);
    const isWellNamed = source.types.some(({ name }) => name === stemOf(path));
    return { path, source, merits: { isWellNamed, nearness: nearnessOf(path) } };
  });
  return ranked(versions).map(({ source }) => source);
}
