import { randomUUID } from 'node:crypto';
import { LifecheckError } from '../../support/errors.ts';
import { groupedBy } from '../../support/groups.ts';
import { comparable } from '../../support/words.ts';
import { type Change, type Regrade, reversed, type Save } from '../changes.ts';
import { adjusted, holds, lookKey, markOf, tidied } from './cells.ts';
import { type ClassState, studentIn } from './class-state.ts';
import { type Action, writeJournal } from './journal.ts';
import { gradeAs, planRegrade } from './regrade.ts';
import { type Rewrite, writeSheets } from './write-sheets.ts';

/** What the latest actions did to the sheets, by their ids. */
const rewrites = new Map<string, readonly Rewrite[]>();
const MOST_REWRITES = 50;

// Each of these runs under the lock, and gives the words that tell the user what was done.

export async function save(state: ClassState, { label, changes }: Save): Promise<string> {
  const action = newAction(label, changes.map(asWritten));
  const adjustments = action.changes.filter((change) => change.kind === 'adjustment');
  for (const [folder, own] of groupedBy(adjustments, ({ folder }) => folder))
    adjusted(studentIn(state, folder), own, state);
  await apply(state, action, action.changes);
  return `Saved. ${label}`;
}

export async function regrade(state: ClassState, request: Regrade): Promise<string> {
  const plan = await planRegrade(state, request);
  const hash = await gradeAs(state, plan.folder, plan.before, plan.after);
  const label = `${studentIn(state, plan.folder).row.name}: ${plan.title}`;
  await apply(state, { ...newAction(label, []), regrade: { ...plan, after: { ...plan.after, hash } } }, []);
  return `Graded again. ${label}`;
}

/** Undoes an action, or does it again. */
export async function turn(state: ClassState, id: string, isUndone: boolean): Promise<string> {
  const action = actionIn(state, id);
  if (action.isUndone === isUndone) throw new LifecheckError('That was just done in another tab.');
  if (action.regrade) {
    const { folder, before, after } = action.regrade;
    await (isUndone ? gradeAs(state, folder, after, before) : gradeAs(state, folder, before, after));
  }
  await apply(state, { ...action, isUndone }, isUndone ? action.changes.map(reversed) : action.changes);
  return `${isUndone ? 'Undone' : 'Done again'}. ${action.label}`;
}

export async function restore(state: ClassState, id: string): Promise<string> {
  const action = actionIn(state, id);
  rewrites.delete(id);
  await apply(state, action, lostChanges(state).get(id) ?? []);
  rewrites.delete(id);
  return `Put back. ${action.label}`;
}

/** Agrees that what the files have lost of an action stays out. */
export async function forget(state: ClassState, id: string): Promise<string> {
  const [action, lost] = [actionIn(state, id), lostChanges(state).get(id) ?? []];
  const changes = action.changes.filter((change) => !lost.includes(change));
  await apply(
    state,
    changes.some(({ kind }) => kind !== 'look') ? { ...action, changes } : { ...action, isUndone: true },
    [],
  );
  return `Left out. ${action.label}`;
}

/** By action, the changes after which a sheet has become again what it was before. */
export function lostChanges(state: ClassState): Map<string, Change[]> {
  const later = new Set<string>();
  const lost = new Map<string, Change[]>();
  for (const { id, changes, isUndone } of state.journal.actions.toReversed()) {
    if (isUndone) continue;
    const own = changes.filter((change) => change.kind !== 'look' && !cellsOf(change).some((cell) => later.has(cell)));
    const gone = own.filter((change) => holds(state, change, 'before') && !holds(state, change, 'after'));
    if (gone.length > 0) lost.set(id, gone);
    for (const cell of changes.flatMap(cellsOf)) later.add(cell);
  }
  return lost;
}

async function apply(state: ClassState, action: Action, changes: readonly Change[]): Promise<void> {
  // A mark that somebody has looked loses nothing by being made twice.
  const stale = changes.find((change) => change.kind !== 'look' && !holds(state, change, 'before'));
  if (stale) throw conflict(state, stale);
  const cells = changes.flatMap((change) => [...new Set(cellsOf(change))]);
  if (new Set(cells).size < cells.length) throw new LifecheckError('One action cannot change the same row twice.');
  const made = await writeSheets(state, changes, rewrites.get(action.id));
  rewrites.set(action.id, made);
  for (const id of [...rewrites.keys()].slice(0, -MOST_REWRITES)) rewrites.delete(id);
  const looked = new Set(state.journal.looked);
  for (const { folder, cause, after } of changes.filter((change) => change.kind === 'look')) {
    looked[after ? 'add' : 'delete'](lookKey(studentIn(state, folder), cause));
  }
  const others = state.journal.actions.filter(({ id }) => id !== action.id);
  await writeJournal(state.report, { looked: [...looked], actions: [...others, action] });
}

function conflict(state: ClassState, change: Change): LifecheckError {
  const student = studentIn(state, change.folder);
  const { name } = student.row;
  if (change.kind !== 'adjustment')
    return new LifecheckError(`${name}: that comment is there already, or was changed elsewhere.`);
  const now = markOf(student, change.item);
  const said = now ? `is now ${now.points}${now.reason && ` (${now.reason})`}` : 'has been removed';
  return new LifecheckError(
    `${name}: "${change.item}" ${said}, which this action did not expect.`,
    'It may have been changed in another tab or in the file. Look at it, and then try again.',
  );
}

/** What a change touches. */
function cellsOf(change: Change): string[] {
  if (change.kind === 'look') return [];
  if (change.kind === 'adjustment') return [JSON.stringify([change.folder, comparable(change.item)])];
  const { folder, file, line, before, after } = change;
  return [before, after].flatMap((text) => (text === null ? [] : JSON.stringify([folder, file, line, text])));
}

function asWritten(change: Change): Change {
  if (change.kind === 'look') return change;
  if (change.kind === 'adjustment') {
    if (change.item === '') throw new LifecheckError('Say what the points are for.');
    return { ...change, after: change.after && tidied(change.after) };
  }
  if (change.after === '') throw new LifecheckError('The comment is empty.');
  if (change.line && !change.file) throw new LifecheckError('A comment on a line needs a file.');
  return { ...change, after: change.after?.replace(/\r\n?/g, '\n') ?? null };
}

function newAction(label: string, changes: Change[]): Action {
  return { id: randomUUID(), label, at: new Date().toISOString(), isUndone: false, changes };
}

function actionIn({ journal }: ClassState, id: string): Action {
  const action = journal.actions.find((each) => each.id === id);
  if (!action) throw new LifecheckError('That action is no longer in the history.');
  return action;
}
