import { join } from 'node:path';
import fastGlob from 'fast-glob';
import { hashOf } from '../../host/files.ts';
import { packageVersion } from '../../host/package.ts';
import { SOURCE_ENDINGS } from '../../languages/index.ts';
import { isSomeoneElses } from '../../submission/other-work.ts';
import { type SourceFile, sourcesIn } from '../../submission/sources.ts';
import { grouped } from '../../support/words.ts';
import { REPORT } from '../store/layout.ts';
import { DamagedFile, readStored, writeStored } from '../store/stored.ts';
import { type Fingerprints, fingerprintsOf, fingerprintsSchema } from './fingerprints.ts';

/** Ten times the longest homework. More would hold up the class, and fill the memory. */
const MOST_CHARACTERS = 300_000;

export interface OwnCode {
  readonly sources: readonly SourceFile[];
  readonly fingerprints: Fingerprints;
  /** The name under which they are stored. It is the same for the same sources. */
  readonly file: string;
  /** The shortest files are compared first, and these found no room. */
  readonly problem: string | undefined;
}

/** The sources in a folder, without libraries and tools' settings. */
export function ownSourcesIn(folder: string): SourceFile[] {
  const files = fastGlob.sync('**', { cwd: folder, followSymbolicLinks: false, ignore: ['**/node_modules'] }).sort();
  return sourcesIn({ folder, files }, SOURCE_ENDINGS).filter((source) => !isSomeoneElses(source));
}

export function fingerprintsFolder(report: string): string {
  return join(report, REPORT.similar, 'fingerprints');
}

/** Parses only sources that this report folder has not seen. */
export async function ownCodeIn(folder: string, report: string): Promise<OwnCode> {
  const all = ownSourcesIn(folder);
  let room = MOST_CHARACTERS;
  const tooLong = all
    .toSorted((one, other) => one.text.length - other.text.length)
    .filter(({ text }) => {
      room -= text.length;
      return room < 0;
    });
  const sources = all.filter((source) => !tooLong.includes(source));
  const file = `${hashOf([packageVersion(), ...sources.flatMap(({ path, text }) => [path, text])])}.json`;
  const path = join(fingerprintsFolder(report), file);
  const stored = await readStored(path, fingerprintsSchema).catch(absentIfDamaged);
  const fingerprints = stored ?? (await fingerprintsOf(sources));
  if (!stored) await writeStored(path, fingerprints);
  const problem = tooLong[0] && `the longest files, past ${grouped(MOST_CHARACTERS)} characters, were not compared.`;
  return { sources, fingerprints, file, problem };
}

export function absentIfDamaged(error: unknown): undefined {
  if (!(error instanceof DamagedFile)) throw error;
}
