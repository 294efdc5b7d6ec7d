import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { hashOf, writeWhole } from '../host/files.ts';
import { ownCommand } from '../host/package.ts';
import { handBackPage, type StaffFacts, staffPage } from '../report/class/student-pages.tsx';
import { jsonReport } from '../report/json.ts';
import type { ClassRow } from '../result/class.ts';
import { forStudent } from '../result/disclosure.ts';
import type { Result } from '../result/schema.ts';
import { describeError, LifecheckError } from '../support/errors.ts';
import { shellQuoted } from '../support/words.ts';
import { typedName } from './entry.ts';
import type { Graded } from './row.ts';
import { removeFolder } from './store/files.ts';
import { placesOf, REPORT } from './store/layout.ts';
import type { Manifest } from './store/manifest.ts';
import { narrowing, partialNotice } from './terms.ts';
import { UNGRADED_CHECK } from './ungraded.ts';

const MENDED = 'The course staff graded a corrected copy of this work, in place of the files that were handed in.';

/**
 * Writes what the student gets, and the page for staff. A result that we fail to draw adds a concern to its row, and
 * does not cost the class its gradebook.
 */
export async function handBack(graded: Graded, row: ClassRow, report: string, manifest: Manifest): Promise<ClassRow> {
  try {
    await writePages(graded, row, report, manifest);
    return row;
  } catch (error) {
    if (error instanceof LifecheckError) throw error;
    await removeFolder(placesOf(report, graded.folder).handBack);
    const concern = `A fault of lifecheck left no page to hand back, but the score stands: ${describeError(error)}`;
    return { ...row, concerns: [...row.concerns, concern] };
  }
}

/** The result under the student's name, with what they must be told of how it was graded. */
export function toldOf(graded: Graded, row: ClassRow): { whole: Result; notices: string[] } {
  const partial = partialNotice(graded.record.terms);
  const { result, replacement } = graded.record;
  const notices = [partial, replacement && MENDED].filter((notice) => notice !== undefined);
  const whole = {
    ...result,
    submission: { ...result.submission, name: row.name },
    notes: [...notices, ...result.notes],
  };
  return { whole, notices };
}

async function writePages(graded: Graded, row: ClassRow, report: string, manifest: Manifest): Promise<void> {
  const places = placesOf(report, graded.folder);
  const { whole, notices } = toldOf(graded, row);
  const disclosed = forStudent(whole, manifest.feedback);
  const files = [
    [join(places.handBack, 'result.json'), jsonReport(disclosed)],
    [join(places.handBack, REPORT.page), await handBackPage(disclosed, row, notices.join(' ') || undefined)],
  ] as const;
  await Promise.all(files.map(([path, content]) => writeWhole(path, content)));
  // It comes last, so that its mark vouches for the others.
  const facts = { ...factsOf(graded, report, manifest), madeFrom: markOf(row) };
  await writeWhole(join(places.staff, REPORT.page), await staffPage(whole, row, facts));
}

/** Whether the student's pages were made from this very row. */
export async function isHandedBack(row: ClassRow, report: string): Promise<boolean> {
  const page = await readFile(join(placesOf(report, row.folder).staff, REPORT.page)).catch(() => undefined);
  return page?.includes(markOf(row)) ?? false;
}

function markOf(row: ClassRow): string {
  return hashOf([JSON.stringify(row)]);
}

function factsOf(
  { entry, folder, record }: Graded,
  report: string,
  { inputs, entries }: Manifest,
): Omit<StaffFacts, 'madeFrom'> {
  const { terms, result, gradedAt, earlier, replacement } = record;
  const places = placesOf(resolve(report), folder);
  const student = typedName(entry, entries);
  const options = Object.entries({
    '-a': terms.assignment,
    '--course': inputs.course,
    '--command': record.command ?? terms.command,
    '--choose': record.choose,
    '--seed': result.seed,
    '--scoring': terms.scoring,
  }).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
  const wasRun = result.checks.some(({ id }) => id !== UNGRADED_CHECK);
  return {
    gradedAt,
    earlier,
    replay: wasRun ? command(['verify', places.submission, ...options, ...narrowing(terms), '--staff']) : undefined,
    regrade: command(['grade', inputs.download, '--report-dir', resolve(report), '--student', student]),
    replacement: replacement && places.replacement,
  };
}

function command(words: readonly string[]): string {
  return `${ownCommand()} ${words.map(shellQuoted).join(' ')}`;
}
