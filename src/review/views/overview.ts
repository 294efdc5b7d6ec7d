import { groupedBy } from '../../support/groups.ts';
import type { Overview } from '../data.ts';
import { lostChanges } from '../state/actions.ts';
import type { OpenReport } from '../state/open-report.ts';
import { groupsOf } from './groups.ts';
import { queueOf } from './queue.ts';

const MOST_PHRASES = 300;

export function versionOf({ stateId, unwritten, problem }: OpenReport): string {
  return [stateId, unwritten, problem?.length].join(' ');
}

export function overviewOf(open: OpenReport): Overview {
  const { state, problem, unwritten, stateId } = open;
  const { result, sheets, journal } = state;
  const [queue, lost] = [queueOf(state), lostChanges(state)];
  return {
    version: versionOf(open),
    stateId,
    title: result.title,
    problem,
    unwritten,
    queue,
    groups: groupsOf(state, queue).map(({ item: _item, tasks: _tasks, ...group }) => group),
    history: journal.actions
      .map(({ id, label, at, isUndone }) => ({ id, label, at, isUndone, isLost: lost.has(id) }))
      .reverse(),
    comments: commonest(sheets.comments.map(({ text }) => text)),
    reasons: commonest(sheets.adjustments.map(({ reason }) => reason)),
  };
}

/** Of those that are equally common, the latest comes first. */
function commonest(texts: readonly string[]): string[] {
  return [...groupedBy(texts.filter(Boolean).reverse(), (text) => text)]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, MOST_PHRASES)
    .map(([text]) => text);
}
