import type { Adjustment } from '../../classroom/sheets/adjustments.ts';
import { parseNumber } from '../../classroom/sheets/number.ts';
import { hashOf } from '../../host/files.ts';
import { rounded } from '../../result/score.ts';
import { LifecheckError } from '../../support/errors.ts';
import { comparable } from '../../support/words.ts';
import type { Change, ChangeOf, Mark } from '../changes.ts';
import { type ClassState, type Student, withRow } from './class-state.ts';

/** Whether the files hold what one side of a change says. */
export function holds(state: ClassState, change: Change, side: 'before' | 'after'): boolean {
  const student = state.students.get(change.folder);
  if (!student) return false;
  if (change.kind === 'look') return state.journal.looked.includes(lookKey(student, change.cause)) === change[side];
  if (change.kind === 'adjustment') {
    const [now, said] = [markOf(student, change.item), change[side]];
    return now?.points === said?.points && now?.reason === said?.reason;
  }
  const has = (text: string | null): boolean =>
    student.comments.some((each) => each.file === change.file && each.line === change.line && each.text === text);
  return change[side] === null ? !has(change[side === 'before' ? 'after' : 'before']) : has(change[side]);
}

/** What was looked at comes back to the queue when the student's files change. */
export function lookKey({ entry, record }: Student, cause: string): string {
  return hashOf([entry.key, record.result.submission.hash, cause]).slice(0, 16);
}

export function markOf({ adjustments }: Student, item: string): Mark | null {
  const found = adjustments.find((each) => comparable(each.item) === comparable(item));
  return found ? asMark(found) : null;
}

export function asMark({ amount, isPercentage, reason }: Pick<Adjustment, 'amount' | 'isPercentage' | 'reason'>): Mark {
  return { points: `${amount}${isPercentage ? '%' : ''}`, reason };
}

/** As it will be read back. */
export function tidied({ points, reason }: Mark): Mark {
  return asMark({ ...amountIn(points), reason });
}

function amountIn(points: string): Pick<Adjustment, 'amount' | 'isPercentage'> {
  const amount = parseNumber(points.replace(/%$/, ''));
  if (amount !== undefined && Math.abs(amount) < 1e9)
    return { amount: rounded(amount), isPercentage: points.endsWith('%') };
  throw new LifecheckError(`The points "${points}" are not a plain number.`, 'Write them like 4, -2.5 or -10%.');
}

/** The student as they would be. A row that would leave their score empty is refused. */
export function adjusted(
  student: Student,
  changes: readonly ChangeOf<'adjustment'>[],
  { manifest }: ClassState,
): ReturnType<typeof withRow> {
  let { adjustments } = student;
  for (const { item, after } of changes) {
    const at = adjustments.findIndex((each) => comparable(each.item) === comparable(item));
    const made = after && {
      place: student.row.name,
      entry: student.entry.key,
      item,
      ...amountIn(after.points),
      reason: after.reason,
    };
    adjustments = adjustments.toSpliced(at < 0 ? adjustments.length : at, 1, ...(made ? [made] : []));
  }
  const then = withRow({ ...student, adjustments }, manifest);
  const isApplied = ({ item, after }: ChangeOf<'adjustment'>): boolean =>
    !after || then.row.adjustments.some((each) => each.item === item);
  if (changes.every(isApplied)) return then;
  throw new LifecheckError(then.row.concerns.find((concern) => !student.row.concerns.includes(concern)) ?? '');
}
