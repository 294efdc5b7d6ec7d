import { languageOf } from '../../languages/index.ts';
import type { ClassRow } from '../../result/class.ts';
import type { Mistake } from '../../result/schema.ts';
import type { SourceFile } from '../../submission/sources.ts';
import { describeError } from '../../support/errors.ts';
import { groupedBy } from '../../support/groups.ts';
import { placesOf } from '../store/layout.ts';
import { fingerprintsOf, hashesIn } from './fingerprints.ts';
import { ownCodeIn } from './own-code.ts';
import { type Comparison, comparePairs, type Work } from './pairs.ts';

export interface Compared extends Work {
  readonly row: ClassRow;
  /** Where its fingerprints are stored. */
  readonly file: string;
  readonly hasStub: boolean;
}

export interface ClassComparison extends Comparison {
  readonly works: readonly Compared[];
  readonly untouched: readonly Compared[];
  readonly problems: readonly string[];
}

export interface ComparedClass {
  readonly report: string;
  readonly rows: readonly ClassRow[];
  readonly points: number;
}

/** Compares the files as they were graded. One submission that cannot be read leaves the others as they are. */
export async function compareClass(
  { report, rows, points }: ComparedClass,
  starters: readonly SourceFile[][],
): Promise<ClassComparison> {
  const works: Compared[] = [];
  const problems: string[] = [];
  for (const row of rows) {
    try {
      const { sources, fingerprints, file, problem } = await ownCodeIn(placesOf(report, row.folder).submission, report);
      if (problem) problems.push(`${row.name}: ${problem}`);
      const hashes = hashesIn(fingerprints);
      const authors = row.students.map(({ id }) => id).filter(Boolean);
      const about = { language: mainLanguage(sources), authors, mistakes: row.mistakes.map(keyOf) };
      if (hashes.length > 0) works.push({ ...about, hashes, row, file, hasStub: fingerprints.hasStub });
    } catch (error) {
      problems.push(`${row.name}: it was not compared. ${describeError(error)}`);
    }
  }
  const untouched = untouchedAmong(works, points);
  const starter = new Set(untouched.flatMap(({ hashes }) => hashes));
  for (const sources of starters) for (const hash of hashesIn(await fingerprintsOf(sources))) starter.add(hash);
  return { ...comparePairs(works, starter), works, untouched, problems };
}

export function keyOf({ part, key }: Mistake): string {
  return JSON.stringify([part, key]);
}

/** Several handed in the very same files, which have a function still to write, and do not work. */
function untouchedAmong(works: readonly Compared[], points: number): Compared[] {
  const unfinished = works.filter(({ hasStub, row }) => hasStub && (row.automatic ?? 0) < points / 2);
  return [...groupedBy(unfinished, ({ file }) => file).values()].filter((same) => same.length > 1).flat();
}

function mainLanguage(sources: readonly SourceFile[]): string {
  const [longest] = sources.toSorted((one, other) => other.text.length - one.text.length);
  return languageOf(longest?.path ?? '')?.name ?? '';
}
