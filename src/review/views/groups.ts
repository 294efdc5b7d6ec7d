import { mistakeName } from '../../report/class/wording.ts';
import { MISTAKE_ITEM, mistakeGroups, symptomGroups } from '../../result/class-statistics.ts';
import { groupedBy } from '../../support/groups.ts';
import type { Treatment } from '../changes.ts';
import type { Group, Stage, Task } from '../data.ts';
import type { ClassState } from '../state/class-state.ts';
import { STAGE_NAMES } from '../wording.ts';

const MISTAKES = 'The class by mistake';

export interface WholeGroup extends Group {
  /** Of the row that says what it costs, or that adds points for it. */
  readonly item: string;
  /** Those of its students' tasks that it stands for. */
  readonly tasks: readonly Task[];
}

/** The causes in the queue, and then the mistakes: the deductions if the scores have any, or else what was named or seen. */
export function groupsOf(state: ClassState, queue: readonly Task[]): WholeGroup[] {
  const causes = (['person', 'look'] as const).flatMap((stage) => causesAt(stage, queue));
  const { rows } = state.result;
  const charged = [...state.students.values()].flatMap(({ folder, record }) =>
    (record.result.deductions ?? []).map(({ key, label }) => ({ folder, key, label })),
  );
  const deductions = [...groupedBy(charged, ({ key }) => key)]
    .map(([key, alike]) => ({ ...group(`cost ${key}`, alike[0].label, alike, ['deduct']), item: MISTAKE_ITEM + key }))
    .sort((one, other) => other.folders.length - one.folders.length);
  if (deductions.length > 0) return [...causes, ...deductions];
  return [
    ...causes,
    ...mistakeGroups(rows).map(({ mistake, rows }) =>
      group(`mistake ${mistake.part} ${mistake.key}`, mistakeName(mistake), rows, ['add', 'total']),
    ),
    ...symptomGroups(rows)
      .filter(
        ([label, alike]) => !causes.some((cause) => cause.label === label && cause.folders.length === alike.length),
      )
      .map(([label, alike]) => group(`symptom ${label}`, label, alike, ['accept', 'add', 'total'])),
  ];
}

function causesAt(stage: Stage, queue: readonly Task[]): WholeGroup[] {
  const own = queue.filter((task) => task.stage === stage);
  return [...groupedBy(own, ({ cause }) => cause)].map(([cause, tasks]) => {
    const hasScores = tasks.every(({ isLookedAt }) => isLookedAt !== undefined);
    const ways: Treatment[] =
      stage === 'look' ? ['stand', 'accept', 'add', 'total'] : [hasScores ? 'stand' : 'accept', 'total'];
    return { ...group(`${stage} ${cause}`, cause, tasks, ways), heading: STAGE_NAMES[stage], tasks };
  });
}

function group(id: string, label: string, members: readonly { folder: string }[], treatments: Treatment[]): WholeGroup {
  const folders = [...new Set(members.map(({ folder }) => folder))];
  // The label alone might be the name of a case.
  return { id, heading: MISTAKES, label, folders, treatments, item: `for: ${label}`, tasks: [] };
}
