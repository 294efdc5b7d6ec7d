import { isArchive } from '../../submission/unpack/archive.ts';
import type { Entry } from '../entry.ts';
import type { Exported } from '../sheets/exported.ts';
import { assignFolders } from '../store/folder-names.ts';

/** Where one copy of a letter goes, in the zip or the folder. */
export interface Address {
  readonly path: string;
  readonly name: string;
}

/** The copies of a submission's letter, and why any of its students gets none. */
export interface Addressed {
  readonly to: readonly Address[];
  readonly problem?: string | undefined;
}

const FILE = 'feedback.txt';

/** Each member of a group gets a file, and no two files have one name. */
export function markdownAddresses(entries: readonly Entry[]): (entry: Entry) => Addressed {
  const membersOf = (entry: Entry): Entry[] =>
    entry.students.map((student, at) => ({
      ...entry,
      key: `${at} ${entry.key}`,
      name: student.name,
      students: [student],
    }));
  const files = assignFolders(entries.flatMap(membersOf));
  return (entry) => ({ to: membersOf(entry).map(({ key, name }) => ({ name, path: `${files.get(key)}.md` })) });
}

/** Canvas finds the student by the numbers in the name of their upload, and shows the letter under that name. */
export function canvasAddresses({ name, students, items = [] }: Entry): Addressed {
  const path = items.find((item) => !isArchive(item) && !/\.(?:png|pdf|class|docx?)$/i.test(item)) ?? items[0];
  if (path === undefined) return { to: [], problem: 'Canvas takes a file back only for a file that was handed in.' };
  const problem = 'Canvas gives the file to the member who uploaded. See that the others get it.';
  return { to: [{ name, path }], problem: students.length > 1 ? problem : undefined };
}

/** Older versions have no folders, and know a file by the start of its name. */
export function brightspaceAddresses(
  { name, items: [item] = [] }: Entry,
  folderOf: (item: string) => string,
): Addressed {
  if (item === undefined) return { to: [], problem: 'It is not in the download.' };
  const folder = folderOf(item);
  return { to: [{ name, path: folder === item ? `${folder}/${FILE}` : `${folder} - ${FILE}` }] };
}

/** Moodle reads the number in a folder's name as a participant's. A group's number would reach a stranger. */
export function moodleAddresses(entry: Entry, worksheet: Exported | undefined): Addressed {
  const address = ({ name, id }: { name: string; id: string }): Address => ({
    name,
    // Moodle splits the name at underscores, and skips one that starts with a dot or a tilde.
    path: `${name.replace(/[_\\/\p{Cc}]/gu, ' ').replace(/^[.~\s]+/, '') || 'Participant'}_${id}_assignsubmission_file/${FILE}`,
  });
  const participantOf = worksheet?.participantOf;
  if (!worksheet || !participantOf) {
    const isGroup =
      entry.students.length > 1 || !/^\d+$/.test(entry.key) || /\b(?:gr[ou]+p|team|équipe)|\d/i.test(entry.name);
    const problem = "It may be a group's. Give the grading worksheet with --gradebook.";
    return isGroup ? { to: [], problem } : { to: [address({ name: entry.name, id: entry.key })] };
  }
  const found = entry.students.map((student) => worksheet.rowsOf(student));
  const problem = `No row of ${worksheet.sheet.name} is surely this student's.`;
  return {
    to: [...new Set(found.flat())].map((row) => address(participantOf(row))),
    problem: found.some(({ length }) => length === 0) ? problem : undefined,
  };
}
