import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { hashOf, unfinishedFile, writeWhole } from '../../host/files.ts';
import { pairPage } from '../../report/class/pair-page.tsx';
import type { ClassRow } from '../../result/class.ts';
import { type ShownPair, type Similarity, similaritySchema } from '../../result/similarity.ts';
import { describeError } from '../../support/errors.ts';
import { inert } from '../sheets/gradebook.ts';
import { placesOf, REPORT } from '../store/layout.ts';
import { readStored, writeStored } from '../store/stored.ts';
import { type ClassComparison, type ComparedClass, compareClass, keyOf } from './compare.ts';
import { markShared } from './marks.ts';
import { fingerprintsFolder, type OwnCode, ownCodeIn } from './own-code.ts';
import { keepStarter, type StarterSource } from './starter.ts';

/** The class's page shows the fewest always, and more while they are this alike. */
const SHOWN = { fewest: 5, most: 100, from: 0.5 };

const summaryIn = (report: string): string => join(report, REPORT.similar, 'pairs.json');

/** Writes `similarity.csv` and the pairs' pages. It never throws: a fault here must not cost the class its grades. */
export async function writeSimilarity(graded: ComparedClass, starter: StarterSource): Promise<Similarity> {
  const { report } = graded;
  try {
    const comparison = await compareClass(graded, await keepStarter(report, starter));
    const pairs = await writePages(report, comparison);
    const untouched = comparison.untouched.map(({ row }) => sideOf(row));
    const similarity = { pairs, untouched, problems: [...comparison.problems] };
    await writeWhole(join(report, REPORT.similarity), similarityCsv(comparison));
    await writeStored(summaryIn(report), similarity);
    await removeStale(join(report, REPORT.similar), /^pair-.+\.html$/, new Set(pairs.map(({ page }) => page)));
    await removeStale(fingerprintsFolder(report), /\.json$/, new Set(comparison.works.map(({ file }) => file)));
    return similarity;
  } catch (error) {
    const fault = `Not written. The submissions could not be compared, but the scores stand. ${describeError(error)}`;
    const similarity = { pairs: [], untouched: [], problems: [], fault };
    // An earlier run's pairs may no longer hold.
    await Promise.allSettled([rm(join(report, REPORT.similarity)), writeStored(summaryIn(report), similarity)]);
    return similarity;
  }
}

/** What the last comparison found, for a page that is drawn again when no files have changed. */
export function storedSimilarity(report: string): Promise<Similarity | undefined> {
  return readStored(summaryIn(report), similaritySchema).catch(() => undefined);
}

function similarityCsv({ pairs, works }: ClassComparison): string {
  const ids = works.map(({ row }) => inert(row.students[0]?.id || row.name));
  const rows = pairs.map(({ first, second, similarity }) => [ids[first], ids[second], similarity]);
  return stringify([['first', 'second', 'similarity'], ...rows], { bom: true, record_delimiter: 'windows' });
}

async function writePages(report: string, { pairs, works, counts }: ClassComparison): Promise<ShownPair[]> {
  const codeOf = ({ folder }: ClassRow): Promise<OwnCode> => ownCodeIn(placesOf(report, folder).submission, report);
  const shown: ShownPair[] = [];
  for (const [at, { first, second, similarity, rareMistakes }] of pairs.slice(0, SHOWN.most).entries()) {
    const [one, other] = [works[first]?.row, works[second]?.row];
    if (!one || !other || (at >= SHOWN.fewest && similarity < SHOWN.from)) break;
    const mistakes = one.mistakes.filter((mistake) => rareMistakes.includes(keyOf(mistake))).map(({ label }) => label);
    // By whose it is and not by its rank, so that a saved link never leads to other students.
    const page = `pair-${hashOf([one.folder, other.folder]).slice(0, 16)}.html`;
    const pair = { first: sideOf(one), second: sideOf(other), similarity, mistakes, page };
    const marked = markShared(await codeOf(one), await codeOf(other), counts);
    await writeWhole(join(report, REPORT.similar, page), await pairPage(pair, marked));
    shown.push(pair);
  }
  return shown;
}

function sideOf({ name, folder }: ClassRow): ShownPair['first'] {
  return { name, folder };
}

async function removeStale(folder: string, ours: RegExp, kept: ReadonlySet<string>): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if ((ours.test(name) && !kept.has(name)) || unfinishedFile.test(name)) await rm(join(folder, name));
  }
}
