import type { Assessment, ClassResult, Comment, Move } from '../../result/class.ts';
import { headcount } from '../../result/class-statistics.ts';
import type { Mistake } from '../../result/schema.ts';
import { clipped, counted, listed } from '../../support/words.ts';

export const STATUS_NAMES: Readonly<Record<Assessment['status'], string>> = {
  passed: 'passed',
  failed: 'failed',
  'to-mark': 'to mark by hand',
  'needs-person': 'needs a person',
  error: 'grader error',
};

const GIST_LENGTH = 300;

/** A message on one line, for a list or a cell. Its second line is often the cause, or what to do. */
export function gist(message: string): string {
  return clipped(message.split(/\s*\n\s*/, 2).join(' '), GIST_LENGTH);
}

/** The grade, or why there is none. */
export function gradeName({ grade, status }: Assessment): string {
  return grade === undefined ? STATUS_NAMES[status] : String(grade);
}

/** "31 students: 20 pass, 9 fail, 2 have no score yet". */
export function classTally({ rows }: ClassResult): string {
  const having = (...statuses: string[]): number => headcount(rows.filter(({ status }) => statuses.includes(status)));
  const open = having('needs-person', 'error');
  const toMark = having('to-mark');
  const parts = [
    ...(toMark > 0 && having('passed', 'failed') === 0
      ? []
      : [counted(having('passed'), 'passes', 'pass'), counted(having('failed'), 'fails', 'fail')]),
    ...(toMark > 0 ? [`${toMark} to mark by hand`] : []),
    ...(open > 0 ? [`${counted(open, 'has', 'have')} no score yet`] : []),
  ];
  return `${counted(headcount(rows), 'student')}: ${parts.join(', ')}`;
}

/** Why this is not the whole class's whole grade. */
export function caveatsOf({ partial, shard }: ClassResult): string[] {
  return [
    ...(partial ? [partial] : []),
    ...(shard ? [`Not the whole class: this is shard ${shard.index}/${shard.count}. Join the shards with merge.`] : []),
  ];
}

export function moveName({ before, after }: Move): string {
  return `${before ?? 'no score'} → ${after ?? 'no score'}`;
}

export function mistakeName({ label, part }: Mistake): string {
  return part ? `${label} (${part})` : label;
}

export function toMarkNote({ toMark }: Assessment): string[] {
  const parts = toMark.map(({ name, points }) => `${name} (${counted(points, 'point')})`);
  return parts.length > 0 ? [`Still to be marked by hand: ${listed(parts)}.`] : [];
}

/** "life.py, line 12". Empty for a comment on the whole work. */
export function commentPlace({ file = '', line }: Comment): string {
  return line === undefined ? file : `${file}, line ${line}`;
}
