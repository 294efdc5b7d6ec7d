import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { decodeText } from '../../formats/encoding.ts';
import type { Context, SubmissionFiles } from '../../submission/submission.ts';
import { type JavaSource, scanSource } from './scan.ts';
import { withSupport } from './support.ts';

const scanned = new WeakMap<SubmissionFiles, Promise<JavaSource[]>>();
const declaresNoClass = /(^|\/)(module|package)-info\.java$/;
const leftOverFolder =
  /(^|[^a-z])(back-?ups?|bak|old|copy|orig(inal)?|starter|skeleton|template|archive|unused|tests?|out|bin|build|target)([^a-z]|$)/i;

/** The submission's Java files and the instructor's. Of several copies of a class, the likeliest comes first. */
export async function readSources({ handedIn, part }: Pick<Context, 'handedIn' | 'part'>): Promise<JavaSource[]> {
  const reading = scanned.get(handedIn) ?? scanAll(handedIn);
  scanned.set(handedIn, reading);
  const own = await reading;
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

async function scanAll({ folder, files }: SubmissionFiles): Promise<JavaSource[]> {
  const sources: JavaSource[] = [];
  for (const path of files.filter((file) => /\.java$/i.test(file) && !declaresNoClass.test(file))) {
    sources.push(scanSource(path, decodeText(await readFile(join(folder, path)))));
  }
  return sources.sort((one, other) => doubtAbout(one) - doubtAbout(other));
}

/** A folder such as `backup` counts most against a file, then a name that is not its class's, then its depth. */
function doubtAbout({ path, types }: JavaSource): number {
  const { dir, name } = posix.parse(path);
  const misnamed = !types.some((type) => type.name === name);
  return (leftOverFolder.test(dir) ? 10_000 : 0) + (misnamed ? 100 : 0) + path.split('/').length;
}
