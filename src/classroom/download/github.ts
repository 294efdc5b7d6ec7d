import type { Student } from '../../result/class.ts';
import { groupedBy } from '../../support/groups.ts';
import { listed } from '../../support/words.ts';
import { columnTitled, parseSheet, textAt } from '../sheets/sheet.ts';
import type { HandIn, Item, Platform } from './platform.ts';

const SCORES = 'scores.csv';
/** Classroom 50 writes these into each clone, and writes them anew with each download. */
const RESULTS = ['result.json', 'results.json'];

/** `<assignment>-submissions/<assignment>-<username>/` */
export const githubClassroom: Platform = {
  name: 'github-classroom',
  description: 'a GitHub Classroom folder',
  recognises: (items, folder) => folder.endsWith('-submissions') && mostStartWith(prefixFrom(folder), items),
  handIns: async ({ items, name = '' }) =>
    clonesIn(items).map((clone) => handInOf(clone, [studentNamed(userOf(clone, prefixFrom(name)))])),
};

/** `<classroom>-<assignment>_submissions_<time>/<classroom>-<assignment>-<username>/`, with `scores.csv`. */
export const classroom50: Platform = {
  name: 'classroom50',
  description: 'a Classroom 50 folder',
  ownFiles: [SCORES],
  recognises: (items, folder) =>
    (folder.includes('_submissions_') && mostStartWith(prefixFrom(folder), items)) ||
    (hasScores(items) && clonesIn(items).some((clone) => mostStartWith(/^[^-]+-[^-]+-/.exec(clone)?.[0], items))),
  async handIns({ items, read, name = '' }) {
    const rows = hasScores(items) ? rowsOf(await read(SCORES)) : [];
    const clones = clonesIn(items);
    const prefix = commonestPrefix(clones, rows) ?? prefixFrom(name);
    const owners = new Set(clones.map((clone) => userOf(clone, prefix).toLowerCase()));
    return clones.map((clone) => {
      const user = userOf(clone, prefix);
      const own = rows.filter(({ student }) => student.id.toLowerCase() === user.toLowerCase());
      // A teammate has no clone, and a row that links to the owner's.
      const shared = rows.filter(
        ({ student, link }) => !owners.has(student.id.toLowerCase()) && link.includes(`/${clone.toLowerCase()}/`),
      );
      const teammates = new Map(shared.map(({ student }) => [student.id, student])).values();
      const handIn = handInOf(clone, [own[0]?.student ?? studentNamed(user), ...teammates]);
      return { ...handIn, late: own.some(({ late }) => late), pieces: [{ item: clone, without: RESULTS }] };
    });
  },
};

interface ScoreRow {
  readonly student: Student;
  readonly late: boolean;
  readonly link: string;
}

function rowsOf(text: string): ScoreRow[] {
  const sheet = parseSheet(Buffer.from(text), SCORES, (titles) => titles.includes('username'));
  if (!sheet) return [];
  return sheet.rows.flatMap((row): ScoreRow[] => {
    const field = (title: string): string => textAt(row, columnTitled(sheet, [title]));
    const [id, email, name] = [field('username'), field('email'), `${field('first name')} ${field('last name')}`];
    const student = { ...studentNamed(id), name: name.trim() || id, ...(email && { email }) };
    return id ? [{ student, late: /^true$/i.test(field('late')), link: field('review url').toLowerCase() }] : [];
  });
}

/** Each part of a clone's name may hold hyphens, so only the known users show where the last part starts. */
function commonestPrefix(clones: readonly string[], rows: readonly ScoreRow[]): string | undefined {
  const endings = [...new Set(rows.map(({ student }) => `-${student.id.toLowerCase()}`))];
  const prefixes = clones.flatMap((clone) =>
    endings.filter((end) => clone.toLowerCase().endsWith(end)).map((end) => `${clone.slice(0, -end.length)}-`),
  );
  return [...groupedBy(prefixes, (prefix) => prefix.toLowerCase())].sort(
    ([one, ones], [other, others]) => others.length - ones.length || one.length - other.length,
  )[0]?.[0];
}

function prefixFrom(folder: string): string {
  return `${folder.replace(/-submissions$|_submissions_.*/, '')}-`.toLowerCase();
}

function userOf(clone: string, prefix: string): string {
  return (clone.toLowerCase().startsWith(prefix) && clone.slice(prefix.length)) || clone;
}

function mostStartWith(prefix: string | undefined, items: readonly Item[]): boolean {
  const matching = clonesIn(items).filter((clone) => prefix && clone.toLowerCase().startsWith(prefix.toLowerCase()));
  return matching.length * 2 > items.filter(({ name }) => name !== SCORES).length;
}

function clonesIn(items: readonly Item[]): string[] {
  return items.filter(({ name, isFolder }) => isFolder && !name.startsWith('.')).map(({ name }) => name);
}

function hasScores(items: readonly Item[]): boolean {
  return items.some(({ name }) => name === SCORES);
}

function studentNamed(id: string): Student {
  return { id, name: id, idFrom: 'github' };
}

function handInOf(clone: string, students: readonly Student[]): HandIn {
  const name = listed(students.map((student) => student.name));
  return { key: clone, name, students, late: false, pieces: [{ item: clone }], setAside: [], notes: [] };
}
