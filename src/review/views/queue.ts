import { gist } from '../../report/class/wording.ts';
import { groupedBy } from '../../support/groups.ts';
import { STAGES, type Stage, type Task } from '../data.ts';
import { lookKey } from '../state/cells.ts';
import type { ClassState, Student } from '../state/class-state.ts';

/** Needs a person, then Worth a look, then the parts to mark. What is done keeps its place, so that nothing jumps. */
export function queueOf(state: ClassState): Task[] {
  const looked = new Set(state.journal.looked);
  const concerns = groupedBy(state.result.concerns, ({ folder = '' }) => folder);
  const tasks = [...state.students.values()].flatMap((student) => {
    const messages = concerns.get(student.folder)?.map(({ message }) => message) ?? [];
    return tasksOf(student, messages, (cause) => looked.has(lookKey(student, cause)));
  });
  return STAGES.flatMap((stage) => {
    const causes = groupedBy(
      tasks.filter((task) => task.stage === stage),
      ({ cause }) => cause,
    );
    return [...causes.values()].sort((one, other) => other.length - one.length).flat();
  });
}

function tasksOf(
  { row, record }: Student,
  concerns: readonly string[],
  isLookedAt: (cause: string) => boolean,
): Task[] {
  const { folder, name, grade, status, total, toMark } = row;
  const task = (stage: Stage, cause: string, isDone: boolean): Task => ({
    stage,
    cause,
    folder,
    name,
    grade,
    isDone,
    isLookedAt: undefined,
  });
  const toLookAt = (stage: Stage, cause: string, isDone = false): Task => ({
    ...task(stage, cause, isDone || isLookedAt(cause)),
    isLookedAt: isLookedAt(cause),
  });
  const isWaiting = status === 'needs-person' || status === 'error';
  const open = record.result.checks.find((check) => check.status === 'error');
  return [
    ...(isWaiting || open ? [task('person', open?.cause ?? gist(open?.message ?? concerns[0] ?? ''), !isWaiting)] : []),
    ...(isWaiting ? [] : [...new Set(concerns)].map((cause) => toLookAt('person', cause))),
    ...row.review.map(({ cause }) => toLookAt('look', cause, total !== undefined)),
    ...(record.result.byHand?.length ? [task('mark', '', toMark.length === 0)] : []),
  ];
}
