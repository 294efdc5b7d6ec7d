import { commonestFailure } from '../../result/review.ts';
import type { Check } from '../../result/schema.ts';
import { describeError, LifecheckError } from '../../support/errors.ts';
import type { ChangeOf, Proposal } from '../changes.ts';
import type { Effect } from '../data.ts';
import { adjusted, markOf, tidied } from '../state/cells.ts';
import { type ClassState, type Student, studentIn } from '../state/class-state.ts';
import { groupsOf, type WholeGroup } from './groups.ts';
import { itemsFor } from './items.ts';
import { queueOf } from './queue.ts';

/** What a change for a group would do to each of its students. It writes nothing. */
export function previewOf(state: ClassState, proposal: Proposal): Effect[] {
  const { treatment, reason } = proposal;
  const group = groupsOf(state, queueOf(state)).find(({ id }) => id === proposal.group);
  if (!group?.treatments.includes(treatment)) throw new LifecheckError('That group is no longer there.');
  const points = treatment === 'accept' ? proposal.points.replace(/%?$/, '%') : proposal.points;
  const after = treatment === 'stand' ? null : tidied({ points, reason });
  return group.folders.map((folder): Effect => {
    const student = studentIn(state, folder);
    const rows = itemsOf(student, group, proposal)
      .map(
        (item): ChangeOf<'adjustment'> => ({ kind: 'adjustment', folder, item, before: markOf(student, item), after }),
      )
      .filter(({ before }) => before?.points !== after?.points || before?.reason !== reason);
    const looks = group.tasks
      .filter((task) => task.folder === folder && task.isLookedAt === false)
      .map(({ cause }): ChangeOf<'look'> => ({ kind: 'look', folder, cause, before: false, after: true }));
    const before = scoreSoFar(student, [], state);
    const effect = { folder, name: student.row.name, before };
    try {
      return {
        ...effect,
        after: scoreSoFar(student, rows, state),
        note: noteOn(student, rows),
        changes: [...rows, ...looks],
      };
    } catch (error) {
      if (!(error instanceof LifecheckError)) throw error;
      return { ...effect, after: before, note: describeError(error), changes: [] };
    }
  });
}

function itemsOf({ record, row }: Student, group: WholeGroup, { treatment }: Proposal): string[] {
  if (treatment === 'stand') return [];
  if (treatment !== 'accept') return [treatment === 'total' ? 'total' : group.item];
  const { checks } = record.result;
  // What a person has said of one student's check is not for a whole group to overrule.
  const unsettled = checksOfCause(checks).filter(({ id }) => !row.settled?.some((check) => check.id === id));
  return itemsFor(unsettled, checks);
}

/** Those that went the same way as the check that the cause was named after. */
function checksOfCause(checks: readonly Check[]): Check[] {
  const first = checks.find(({ status }) => status === 'error') ?? commonestFailure(checks)?.check;
  return checks.filter(
    ({ status, reason, cause, extra }) =>
      status === first?.status && reason === first.reason && cause === first.cause && (!extra || status === 'error'),
  );
}

function scoreSoFar(student: Student, rows: readonly ChangeOf<'adjustment'>[], state: ClassState): number | undefined {
  const { folder, row } = student;
  const unmarked = row.toMark
    .filter(({ name }) => !markOf(student, name))
    .map(
      ({ name: item }): ChangeOf<'adjustment'> => ({
        kind: 'adjustment',
        folder,
        item,
        before: null,
        after: { points: '0', reason: '' },
      }),
    );
  return rows.length + unmarked.length === 0 ? row.grade : adjusted(student, [...rows, ...unmarked], state).row.grade;
}

function noteOn({ row }: Student, rows: readonly ChangeOf<'adjustment'>[]): string | undefined {
  const replaced = rows.find(({ before }) => before)?.before;
  const notes = [
    replaced && `in place of ${replaced.points}${replaced.reason && ` (${replaced.reason})`}`,
    !replaced && row.total !== undefined && 'has a total set by hand',
    row.toMark.length > 0 && 'without the parts still to mark',
  ];
  return notes.filter(Boolean).join('; ') || undefined;
}
