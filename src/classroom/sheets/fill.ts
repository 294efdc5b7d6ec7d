import type { ClassRow, Concern } from '../../result/class.ts';
import { rounded } from '../../result/score.ts';
import { LifecheckError } from '../../support/errors.ts';
import { type Group, groupedBy } from '../../support/groups.ts';
import { counted, listed } from '../../support/words.ts';
import { brightspaceSheet } from './brightspace-sheet.ts';
import { canvasSheet } from './canvas-sheet.ts';
import { type Edit, editedSheet } from './edit.ts';
import type { ColumnChoice, Exported, SheetFormat } from './exported.ts';
import { moodleSheet } from './moodle-sheet.ts';
import { parseNumber } from './number.ts';
import { parseSheet, type Row, textAt } from './sheet.ts';

/** The surer sign comes first: Canvas's row of points, with its "(read only)", can pass for Moodle's header. */
const FORMATS: readonly SheetFormat[] = [canvasSheet, brightspaceSheet, moodleSheet];

export interface Filled {
  readonly bytes: Uint8Array;
  /** Says how many scores went where. */
  readonly account: string;
  readonly absent: readonly string[];
  readonly concerns: readonly Concern[];
}

export function parseExported(bytes: Uint8Array, name: string, choice: ColumnChoice): Exported {
  for (const format of FORMATS) {
    const sheet = parseSheet(bytes, name, format.isHeader);
    const exported = sheet && format.read(sheet, choice);
    if (exported) return exported;
  }
  throw new LifecheckError(
    `${name}: this is neither a Canvas gradebook nor a Moodle grading worksheet, nor Brightspace's grades.`,
    'In Canvas or Brightspace, choose Grades, then Export. In Moodle, open the submissions and choose "Download grading worksheet".',
  );
}

/** Puts each grade in its student's row, on the sheet's own scale. A grade that is still open changes nothing. */
export function fillSheet(exported: Exported, graded: readonly ClassRow[], points: number): Filled {
  const worth = parseNumber(exported.maximum) || points;
  const claims = graded.flatMap((submission) =>
    submission.students.map((student) => ({ submission, student, rows: exported.rowsOf(student) })),
  );
  const concerns = claims
    .filter(({ rows }) => rows.length === 0)
    .map(({ submission: { folder }, student }): Concern => {
      const message = `No row of ${exported.sheet.name} is surely this student's. Give the id in a --roster.`;
      return { subject: student.name, folder, message };
    });
  const pairs = claims.flatMap(({ submission, rows }) => rows.map((row): Claim => ({ submission, row })));
  const edits: Edit[] = [];
  for (const group of groupedBy(pairs, ({ row }) => String(row.number)).values()) {
    const [{ row, submission }] = group;
    const message = obstacle(group, exported);
    if (message) concerns.push({ subject: exported.nameOf(row), folder: submission.folder, message });
    else if (submission.grade !== undefined) {
      const score = rounded((submission.grade * worth) / points);
      const isCut = exported.isCapped && score > worth;
      edits.push({ row, column: exported.column, text: written(isCut ? worth : score, exported) });
      const cut = `${exported.platform} skips a score above its maximum, so ${score} was capped at ${worth}.`;
      if (isCut) concerns.push({ subject: exported.nameOf(row), folder: submission.folder, message: cut });
    }
  }
  const claimed = new Set(pairs.map(({ row }) => row));
  return {
    bytes: editedSheet(exported.sheet, edits, exported.sent),
    account: accountOf(edits, exported, scalingOf(parseNumber(exported.maximum), points)),
    absent: exported.students.filter((row) => !claimed.has(row)).map(exported.nameOf),
    concerns,
  };
}

interface Claim {
  readonly submission: ClassRow;
  readonly row: Row;
}

function obstacle(claims: Group<Claim>, { sheet, column }: Exported): string | undefined {
  const folders = [...new Set(claims.map(({ submission }) => submission.folder))];
  if (folders.length > 1) return `${listed(folders)} are all this student's, so ${sheet.name} was not filled in.`;
  const [{ row, submission }] = claims;
  if (row.cells.length > sheet.header.cells.length) {
    return `Row ${row.number} of ${sheet.name} has more cells than the header, so it was not filled in.`;
  }
  const present = textAt(row, column);
  if (/^(?:ex|excused)$/i.test(present)) return `${sheet.name} marks this student as excused, and that was left.`;
  if (/^n\/a$/i.test(present))
    return `${sheet.name} has N/A for this student, and that was left. Assign the work to them.`;
  const isLeftOver = submission.grade === undefined && parseNumber(present) !== undefined;
  return isLeftOver ? `There is no score yet, and the ${present} already in ${sheet.name} was left.` : undefined;
}

/** With the sheet's own decimal sign. */
function written(score: number, { maximum, sheet }: Exported): string {
  const sign = /[.,]/.exec(maximum)?.[0] ?? (sheet.delimiter === ';' ? ',' : '.');
  return String(rounded(score)).replace('.', sign);
}

function scalingOf(worth: number | undefined, points: number): string {
  if (!worth) return `, out of ${points} as it gives no maximum`;
  return worth === points ? '' : `, scaled from ${points} points to its ${worth}`;
}

function accountOf(edits: readonly Edit[], { sheet, column, platform }: Exported, scaling: string): string {
  const replaced = edits.filter(({ row, text }) => {
    const present = parseNumber(textAt(row, column));
    return present !== undefined && present !== parseNumber(text);
  });
  const replacing = replaced.length > 0 ? `, ${replaced.length} in place of another` : '';
  return `${counted(edits.length, 'score')} in ${platform}'s column "${textAt(sheet.header, column)}"${scaling}${replacing}`;
}
