import type { Student } from '../../result/class.ts';
import { comparable } from '../../support/words.ts';
import { type ColumnChoice, maximumIn, onlyColumn, rowWithId, type SheetFormat } from './exported.ts';
import { parseNumber } from './number.ts';
import { columnTitled, type Row, type Sheet, textAt } from './sheet.ts';

export const canvasSheet: SheetFormat = {
  // In another language, the id is still second, and assignments still carry their numbers.
  isHeader: (titles) =>
    (titles.includes('id') && (titles.includes('section') || titles.includes('student'))) ||
    (titles[1] === 'id' && titles.some((title) => numbered.test(title))),
  read(sheet, choice) {
    const id = columnTitled(sheet, ['id']) ?? 1;
    const logins = ['sis user id', 'sis login id', 'integration id'].flatMap(
      (title) => columnTitled(sheet, [title]) ?? [],
    );
    const column = scoreColumn(sheet, choice);
    const possible = pointsRow(sheet, id, column);
    const students = sheet.rows.filter((row) => row !== possible && [id, ...logins].some((at) => textAt(row, at)));
    const idColumns: Record<Student['idFrom'], number[]> = {
      canvas: [id],
      roster: [id, ...logins],
      folder: [id, ...logins],
      gradescope: logins,
      blackboard: logins,
      moodle: [],
      brightspace: [],
      github: [],
    };
    const find = (wanted: string, columns: readonly number[]): Row[] =>
      rowWithId(wanted, students, (row) => columns.map((at) => textAt(row, at)));
    return {
      sheet,
      platform: 'Canvas',
      column,
      sent: [...identityColumns(sheet), column],
      students,
      maximum: maximumIn(sheet, possible ? [possible] : [], column),
      nameOf: (row) => `${textAt(row, columnTitled(sheet, ['student']) ?? 0)} (${textAt(row, id)})`,
      rowsOf(student) {
        const rows = find(student.id, idColumns[student.idFrom]);
        return rows.length > 0 ? rows : find(student.email ?? '', logins);
      },
    };
  },
};

const numbered = /^(.*?) ?\((\d+)\)$/;

const IDENTITY = ['student', 'id', 'sis user id', 'sis login id', 'integration id', 'root account', 'section'];

/** Those that say who a row is. In another language, they are all that stand before the first assignment. */
function identityColumns({ header }: Sheet): number[] {
  const titles = header.cells.map(({ text }) => comparable(text));
  const end = titles.includes('section') ? titles.indexOf('section') : Number.POSITIVE_INFINITY;
  const firstAssignment = titles.findIndex((title) => numbered.test(title));
  return titles.flatMap((title, at) => (IDENTITY.includes(title) || at < Math.min(end, firstAssignment) ? at : []));
}

/** Whatever its language, it stands above the students, and has no id. */
function pointsRow({ rows }: Sheet, id: number, column: number): Row | undefined {
  const above = rows.slice(
    0,
    Math.max(
      0,
      rows.findIndex((row) => textAt(row, id)),
    ),
  );
  return (
    rows.find((row) => row.cells.some(({ text }) => comparable(text) === 'points possible')) ??
    above.find((row) => parseNumber(textAt(row, column)) !== undefined)
  );
}

/** An assignment's column is `Title (id)`. Canvas would make a new assignment of any other, so only a user picks one. */
function scoreColumn(sheet: Sheet, { column, titles }: ColumnChoice): number {
  const { cells } = sheet.header;
  const namesOf = (title: string): string[] => [...(numbered.exec(title) ?? [title])];
  const isNamed = (title: string): boolean =>
    namesOf(title).some((name) => (column === undefined ? titles : [column]).map(comparable).includes(name));
  const candidates = [...cells.keys()].filter((at) => {
    const title = comparable(textAt(sheet.header, at));
    return numbered.test(title) || (column !== undefined && isNamed(title));
  });
  return onlyColumn(sheet, candidates, column === undefined && candidates.length === 1 ? () => true : isNamed);
}
