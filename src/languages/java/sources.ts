import { posix } from 'node:path';
import { nearnessOf, ranked } from '../../submission/choose.ts';
import { sourcesIn, stemOf } from '../../submission/sources.ts';
import type { Context, SubmissionFiles } from '../../submission/submission.ts';
import { remembered } from '../../support/remembered.ts';
import { type JavaSource, scanSource } from './scan.ts';
import { withSupport } from './support.ts';

const scanned = new WeakMap<SubmissionFiles, Promise<JavaSource[]>>();

/** The submission's Java files and the instructor's. Of several copies of a class, the likeliest comes first. */
export async function javaSources({ handedIn, part }: Pick<Context, 'handedIn' | 'part'>): Promise<JavaSource[]> {
  const scanning = remembered(scanned, handedIn, () => scanAll(handedIn));
  const own = await scanning;
  return own.length === 0 ? [] : withSupport(own, part);
}

/** The sources to build from, where a hand-in has several copies of a class. */
export interface JavaVersion {
  readonly sources: readonly JavaSource[];
  /** The copy that sets it apart from the likeliest version, which has none. */
  readonly copy?: JavaSource;
}

/** The likeliest version, and one for each other copy. A copy brings along the other classes of its folder. */
export function versionsOf(sources: readonly JavaSource[]): JavaVersion[] {
  const likeliest = withoutCopies(sources);
  const seen = new Set<string>();
  const isNew = ({ sources }: JavaVersion): boolean => {
    const key = JSON.stringify(
      withoutCopies(sources)
        .map(({ text }) => text)
        .sort(),
    );
    return !seen.has(key) && seen.add(key).has(key);
  };
  const others = sources
    .filter((source) => !likeliest.includes(source))
    .map((copy) => {
      const beside = sources.filter(({ path }) => posix.dirname(path) === posix.dirname(copy.path));
      return { copy, sources: withoutCopies([...new Set([copy, ...beside, ...sources])]) };
    });
  return [{ sources }, ...others].filter(isNew);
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

async function scanAll(handedIn: SubmissionFiles): Promise<JavaSource[]> {
  const files = sourcesIn(handedIn, /(?<!(^|\/)(module|package)-info)\.java$/i);
  const sources = await Promise.all(files.map(({ path, text }) => scanSource(path, text)));
  const versions = sources.map((source) => {
    const { path } = source;
    const isWellNamed = source.types.some(({ name }) => name === stemOf(path));
    return { path, source, merits: { isWellNamed, nearness: nearnessOf(path) } };
  });
  return ranked(versions).map(({ source }) => source);
}
