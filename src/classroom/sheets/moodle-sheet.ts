import type { Student } from '../../result/class.ts';
import { comparable } from '../../support/words.ts';
import { maximumIn, onlyColumn, rowWithId, type SheetFormat } from './exported.ts';
import { parseNumber } from './number.ts';
import { columnTitled, type Row, type Sheet, textAt } from './sheet.ts';

// Moodle translates its headers. In a language that is not here, the user names the column.
const GRADE = ['grade', 'bewertung', 'note', 'calificación', 'qualificació', 'valutazione', 'nota', 'cijfer'];
const GROUP = ['group', 'gruppe', 'groupe', 'grupo', 'grup', 'gruppo', 'groep'];
const LOGINS = ['id number', 'username', 'email address'];

/** "Participant 12", in any language. */
const identifier = /^\D*\p{L}\D*(\d+)$/u;

/** The grading worksheet of one assignment. */
export const moodleSheet: SheetFormat = {
  // "Last modified (grade)" is required, and every language has it in brackets.
  isHeader: (titles) =>
    titles.includes('identifier') || (titles.length > 3 && titles.some((title) => /\(\D+\)$/.test(title))),
  read(sheet, choice) {
    const id = columnTitled(sheet, ['identifier']) ?? 0;
    const students = sheet.rows.filter((row) => identifier.test(textAt(row, id)));
    if (students.length === 0 || students.length * 2 < sheet.rows.length) return undefined;
    const wanted = choice.column === undefined ? GRADE : [comparable(choice.column)];
    const column = onlyColumn(sheet, [...sheet.header.cells.keys()], (title) => wanted.includes(title));
    const isMaximumNext = students.some((row) => parseNumber(textAt(row, column + 1)) !== undefined);
    const maximum = columnTitled(sheet, ['maximum grade']) ?? (isMaximumNext ? column + 1 : undefined);
    const name = columnTitled(sheet, ['full name']) ?? id + 1;
    return {
      sheet,
      platform: 'Moodle',
      column,
      isCapped: true,
      participantOf: (row) => ({ name: textAt(row, name), id: identifier.exec(textAt(row, id))?.[1] ?? '' }),
      students,
      maximum: maximum === undefined ? '' : maximumIn(sheet, students, maximum),
      nameOf: (row) => `${textAt(row, name)} (${textAt(row, id)})`,
      rowsOf: (student) => rowsOf(student, { sheet, students, id, name }),
    };
  },
};

interface Worksheet {
  readonly sheet: Sheet;
  readonly students: readonly Row[];
  /** The columns of the identifier and of the name. */
  readonly id: number;
  readonly name: number;
}

function rowsOf(student: Student, worksheet: Worksheet): Row[] {
  if (student.idFrom === 'moodle') return participants(student, worksheet);
  if (student.idFrom === 'canvas' || student.idFrom === 'brightspace') return [];
  const { sheet, students, id } = worksheet;
  const logins = LOGINS.map((title) => columnTitled(sheet, [title]));
  const isTyped = student.idFrom === 'roster' || student.idFrom === 'folder';
  const idsOf = (row: Row): string[] => [
    ...(isTyped ? (identifier.exec(textAt(row, id)) ?? []) : []),
    ...logins.map((column) => textAt(row, column)),
  ];
  const rows = student.idFrom === 'github' ? [] : rowWithId(student.id, students, idsOf);
  return rows.length > 0 ? rows : rowWithId(student.email ?? '', students, idsOf);
}

/** A group's folder carries the group's number, which may equal that of a participant who is not in it. */
function participants({ id: number, name }: Student, { sheet, students, id, name: named }: Worksheet): Row[] {
  const group = columnTitled(sheet, GROUP);
  const members = students.filter((row) => group !== undefined && asFileName(textAt(row, group)) === asFileName(name));
  if (members.length > 0) return members;
  const rows = rowWithId(number, students, (row) => identifier.exec(textAt(row, id)) ?? []);
  // Under blind marking, the folder has only the identifier's word.
  const isSamePerson = (folder: string, row: Row): boolean =>
    hasWordsOf(folder, textAt(row, named)) || hasWordsOf(`${textAt(row, id)} ${textAt(row, named)}`, folder);
  const holdsNoGroups = group === undefined && columnTitled(sheet, GRADE) !== undefined;
  return holdsNoGroups ? rows : rows.filter((row) => isSamePerson(name, row));
}

/** Moodle takes these signs out of a folder's name, and has by then written `&` as `&amp;`. */
function asFileName(name: string): string {
  return comparable(name.replace(/&?amp;|[&<>"`|':\\/]/g, ''));
}

function hasWordsOf(whole: string, part: string): boolean {
  const wordsOf = (text: string): string[] => asFileName(text).match(/[\p{L}\p{M}]+/gu) ?? [];
  return wordsOf(part).length > 0 && wordsOf(part).every((word) => wordsOf(whole).includes(word));
}
