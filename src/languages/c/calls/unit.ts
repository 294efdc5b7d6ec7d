import { posix } from 'node:path';
import { type SourceFile, sourcesIn, stemOf } from '../../../submission/sources.ts';
import type { Context } from '../../../submission/submission.ts';
import { withGiven } from '../../given.ts';
import { anySource, companionsOf, includedBy } from '../files.ts';
import { C, CPP, type Dialect } from '../program.ts';
import { type CSource, scanC } from '../scan.ts';
import { declarationsIn } from './declarations.ts';
import { type Hints, hintsIn } from './hints.ts';
import { type Outline, outlineOf } from './outline.ts';

/** The file that the callers are compiled with, and what it offers. */
export interface Unit {
  readonly source: CSource;
  readonly dialect: Dialect;
  readonly outline: Outline;
  readonly hints: Hints;
  /** The names of the student's own sources, without their folders. */
  readonly paths: ReadonlySet<string>;
}

/** A header may count on what its source file includes first, so it is reached through that file where there is one. */
export async function unitOf(entry: SourceFile, { handedIn, part }: Context): Promise<Unit> {
  const files = sourcesIn(handedIn, anySource);
  const sources = await Promise.all(withGiven(files, part, anySource, posix.dirname(entry.path)).map(scanC));
  const dialectOf = ({ path }: SourceFile): Dialect | undefined => [C, CPP].find(({ ending }) => ending.test(path));
  const found = sources.find(({ path }) => path === entry.path) ?? (await scanC(entry));
  const includers = sources.filter((each) => dialectOf(each) && includedBy(each, sources).includes(found));
  const namesake = includers.find(({ path }) => stemOf(path).toLowerCase() === stemOf(found.path).toLowerCase());
  const source = dialectOf(found) ? found : (namesake ?? includers.find(({ typeOfMain }) => typeOfMain) ?? found);
  const dialect = dialectOf(source) ?? (includers[0] && dialectOf(includers[0])) ?? CPP;
  const reached = [source, ...includedBy(source, sources)];
  const linked = companionsOf(source, sources, dialect.companions);
  const declared = await Promise.all([...new Set([...reached, ...linked.possible])].map(declarationsIn));
  return {
    source,
    dialect,
    outline: outlineOf(declared.slice(0, reached.length), declared),
    hints: await hintsIn([...reached, ...linked.likely]),
    paths: new Set(files.map(({ path }) => posix.basename(path))),
  };
}
