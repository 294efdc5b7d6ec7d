import type { ClassResult, ClassRow, Concern, Move } from '../result/class.ts';
import { maximumOf } from '../result/score.ts';
import { groupedBy } from '../support/groups.ts';
import { canvas } from './download/canvas.ts';
import { dueConcerns } from './lateness/lateness.ts';
import type { Filled } from './sheets/fill.ts';
import type { Manifest } from './store/manifest.ts';
import { partialNotice } from './terms.ts';

export function classResultOf(manifest: Manifest, rows: readonly ClassRow[], filled: Filled | undefined): ClassResult {
  const { title, byHand = [], source, terms, shard, strays } = manifest;
  return {
    title,
    points: maximumOf(manifest),
    byHand,
    source,
    partial: partialNotice(terms),
    shard,
    rows,
    concerns: [
      ...rows.flatMap(({ name, folder, concerns }) => concerns.map((message) => ({ subject: name, folder, message }))),
      ...repeatedIds(rows),
      ...(filled?.concerns ?? []),
      ...(manifest.due ? dueConcerns(manifest.entries, manifest.due, source === canvas.description) : []),
      ...strays,
      ...departed(manifest),
    ],
    absent: filled?.absent ?? manifest.absent,
    moves: movesOf(rows, new Map(manifest.announced)),
  };
}

function repeatedIds(rows: readonly ClassRow[]): Concern[] {
  const ids = rows.flatMap((row) => row.students.flatMap(({ id }) => (id === '' ? [] : [{ id, row }])));
  return [...groupedBy(ids, ({ id }) => id).values()]
    .filter((holders) => holders.length > 1)
    .flat()
    .map(({ id, row: { name, folder } }) => ({
      subject: name,
      folder,
      message: `Another submission has the id ${id}.`,
    }));
}

/** Those of the last run who are not in this download. It is said once. */
function departed({ announced, folders, entries }: Manifest): Concern[] {
  const keys = new Set(entries.map(({ key }) => key));
  const wasGraded = new Map(announced);
  const message = 'It was graded before, and is not in this download. Its folders stay, but it is in no gradebook.';
  return folders
    .filter(([key, folder]) => wasGraded.has(folder) && !keys.has(key))
    .map(([, folder]) => ({ subject: folder, folder, message }));
}

function movesOf(rows: readonly ClassRow[], announced: ReadonlyMap<string, number | null>): Move[] {
  return rows
    .filter(({ folder }) => announced.has(folder))
    .map(({ name, folder, automatic }) => ({
      name,
      folder,
      before: announced.get(folder) ?? undefined,
      after: automatic,
    }))
    .filter(({ before, after }) => before !== after);
}
