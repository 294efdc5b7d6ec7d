import { stringify } from 'csv-stringify/sync';
import { gist, toMarkNote } from '../../report/class/wording.ts';
import type { ClassResult, ClassRow, Student } from '../../result/class.ts';
import { printable } from '../../support/words.ts';

const HEADER = [
  'id',
  'name',
  'score',
  'status',
  'mistakes',
  'out of',
  'automatic score',
  'adjustments',
  'late',
  'notes',
  'folder',
  'review',
];

/** One row for each student. The byte order mark makes Excel read it as UTF-8. */
export function gradebookCsv(result: ClassResult): string {
  const rows = result.rows.flatMap((row) => row.students.map((student) => cellsOf(student, row, result)));
  return stringify([HEADER, ...rows.map((cells) => cells.map(inert))], { bom: true, record_delimiter: 'windows' });
}

function cellsOf(student: Student, row: ClassRow, { points, partial, concerns }: ClassResult): (string | number)[] {
  const own = concerns.flatMap(({ folder, message }) => (folder === row.folder ? message : []));
  return [
    student.id,
    student.name,
    row.grade ?? '',
    row.status,
    row.symptom?.label ?? row.mistakes.map(({ kind, label }) => `${kind}: ${label}`).join(' | '),
    points,
    row.automatic ?? '',
    row.adjustments.map(({ item, effect, reason }) => `${item} ${effect}${reason && ` (${reason})`}`).join(' | '),
    row.late ? 'late' : '',
    [...(partial ? [partial] : []), ...new Set(own), ...toMarkNote(row), ...row.notes].join(' | '),
    `students/${row.folder}`,
    row.review.map(({ cause, message }) => `${cause}: ${gist(message)}`).join(' | '),
  ];
}

/**
 * An apostrophe keeps text from running as a formula. One goes after a semicolon too, because Excel starts a new cell
 * there in locales that write a decimal comma.
 */
export function inert(cell: string | number): string | number {
  if (typeof cell === 'number') return cell;
  return printable(cell.replace(/[\t\r\n]+/g, ' ')).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}
