import { comparable } from '../../support/words.ts';
import { onlyColumn, rowWithId, type SheetFormat } from './exported.ts';
import { parseNumber } from './number.ts';
import { columnTitled, type Row, rowError, textAt } from './sheet.ts';

const KEYS = ['orgdefinedid', 'org defined id', 'username'];
const ABOUT_THE_STUDENT = [...KEYS, 'last name', 'first name', 'email'];
const END = 'end of line indicator';

/** `Life Points Grade <Numeric MaxPoints:10>`, as `comparable` leaves it. */
const item = /^(.+) points grade(?: ?<.*)?$/;

export const brightspaceSheet: SheetFormat = {
  isHeader: (titles) =>
    titles.some((title) => KEYS.includes(title)) && titles.some((title) => title === END || item.test(title)),
  read(sheet, { column: named, titles }) {
    const all = sheet.header.cells.map(({ text }) => comparable(text));
    const where = (isWanted: (title: string) => boolean): number[] =>
      all.flatMap((title, at) => (isWanted(title) ? at : []));
    const items = where((title) => item.test(title));
    const wanted = (named === undefined ? titles : [named]).map(comparable);
    const isNamed = (title: string): boolean =>
      [title, title.replace(/ ?<.*/, ''), item.exec(title)?.[1] ?? title].some((name) => wanted.includes(name));
    const column = onlyColumn(sheet, items, named === undefined && items.length === 1 ? () => true : isNamed);
    const [, maximum = ''] = /max ?points ?: ?([^\s>]*)/.exec(all[column] ?? '') ?? [];
    if (maximum && parseNumber(maximum) === undefined) {
      throw rowError(sheet, sheet.header, `the maximum "${maximum}" is not a number.`, 'Export the sheet again.');
    }
    const [keys, email] = [where((title) => KEYS.includes(title)), columnTitled(sheet, ['email'])];
    const keysOf = (row: Row): string[] => keys.map((at) => bare(textAt(row, at))).filter(Boolean);
    const students = sheet.rows.filter((row) => keysOf(row).length > 0);
    const find = (id: string): Row[] => rowWithId(bare(id), students, (row) => [...keysOf(row), textAt(row, email)]);
    const names = ['first name', 'last name'].map((title) => columnTitled(sheet, [title]));
    return {
      sheet,
      platform: 'Brightspace',
      column,
      sent: [column, ...where((title) => title === END || ABOUT_THE_STUDENT.includes(title))],
      students,
      maximum,
      nameOf: (row) => `${names.map((at) => textAt(row, at)).join(' ')} (${keysOf(row)[0]})`.trim(),
      rowsOf({ id, idFrom, email = '' }) {
        // The number in a Brightspace download is none of the gradebook's ids, and may equal someone else's.
        const rows = ['roster', 'folder', 'gradescope', 'blackboard'].includes(idFrom) ? find(id) : [];
        return rows.length > 0 ? rows : find(email);
      },
    };
  },
};

function bare(id: string): string {
  return id.replace(/^#/, '');
}
