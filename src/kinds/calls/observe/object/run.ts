import type { RunRequest } from '../../../../assignment/assignment.ts';
import { requestOn } from '../../../../assignment/samples.ts';
import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Call, Library } from '../../../../languages/library.ts';
import { type Grid, pointAt } from '../../../../life/grid.ts';
import type { Point } from '../../../../life/point.ts';
import { liesOnRing } from '../../../../life/ring.ts';
import type { Start } from '../../../../life/world.ts';
import type { Failure } from '../../../../result/verdict.ts';
import type { NumberedBoard } from '../../../../submission/submission.ts';
import type { Match } from '../names.ts';
import { endedBy } from '../padding.ts';
import { gridFrom, isFailure } from '../values.ts';
import { callOf, makingCalls, wordsFor } from './making.ts';
import { constructorFailure, type Shape } from './shape.ts';

export type Action = { readonly role: 'step' | 'read' | 'neighbours' } | { readonly role: 'steps'; readonly n: number };

/** What one new object showed. */
export interface Run {
  readonly start: Start;
  /** One for each `read`. */
  readonly boards: readonly NumberedBoard[];
  /** What `neighbours` gave for each cell, row by row. It is undefined for a cell that was not asked about. */
  readonly counts?: readonly unknown[] | undefined;
  readonly failure?: Failure | undefined;
  readonly seconds: number;
}

interface Planned {
  readonly action: Action;
  readonly member: Match;
  readonly calls: readonly Call[];
}

/** Makes an object, and does these things to it. */
export async function runObject(
  library: Library,
  shape: Shape,
  start: Start,
  actions: readonly Action[],
  construct: Signature = shape.construct,
  request: RunRequest = requestOn(start, actions.length),
): Promise<Run> {
  const making = makingCalls(shape, start, construct);
  const plan = planFor(shape, start, actions);
  if (!Array.isArray(making)) return { start, boards: [], failure: making, seconds: 0 };
  if (!Array.isArray(plan)) {
    if (shape.canBeMade || plan.reason !== 'crashed') return { start, boards: [], failure: plan, seconds: 0 };
    // The constructor crashed on a sample, and its error may differ from board to board.
    const { failure, seconds } = await library.ask(making, request);
    const elsewhere = { ...plan, message: `On another board, no object could be made. ${plan.message}` };
    return { start, boards: [], failure: failure ?? elsewhere, seconds };
  }
  const answer = await library.ask([...making, ...plan.flatMap(({ calls }) => calls)], request);
  const failure =
    answer.failure && answer.values.length === 0
      ? constructorFailure(answer.failure, shape.kind, construct)
      : answer.failure;
  return {
    start,
    failure,
    seconds: answer.seconds,
    ...readingsOf(plan, answer.values.slice(making.length), start.grid, shape),
  };
}

/** The calls for these actions on an object that has been made, and the first board that their values show. */
export function scriptFor(
  shape: Shape,
  start: Start,
  actions: readonly Action[],
): { calls: Call[]; boardIn(values: readonly unknown[]): Grid | undefined } | Failure {
  const plan = planFor(shape, start, actions);
  if (!Array.isArray(plan)) return plan;
  return {
    calls: plan.flatMap(({ calls }) => calls),
    boardIn: (values) => readingsOf(plan, values, start.grid, shape).boards[0]?.grid,
  };
}

function planFor(shape: Shape, start: Start, actions: readonly Action[]): Planned[] | Failure {
  const plan: Planned[] = [];
  let unseen: Failure | undefined;
  for (const action of actions) {
    const named = shape.member(action.role);
    const member = action.role === 'read' && isFailure(named) ? (shape.fieldToRead ?? named) : named;
    if (!isFailure(member)) plan.push({ action, member, calls: callsFor(action, member, start, shape) });
    else if (action.role !== 'read' || !shape.canBeMade) return member;
    else unseen = { reason: 'needs-person', message: `${member.message} Without it the board cannot be seen.` };
  }
  return unseen ?? plan;
}

function callsFor(action: Action, member: Match, board: Start, shape: Shape): Call[] {
  const { padding } = shape;
  const start = padding.around(board);
  if (action.role === 'steps') return [callOf('do', member, start, { n: action.n })];
  if (action.role === 'step') return [callOf('do', member, start)];
  if (!member.parameters.includes('row')) return [callOf('get', member, start)];
  return cellsAsked(action, board.grid, shape).map((point) =>
    callOf('get', member, start, wordsFor(padding.moved(point))),
  );
}

function cellsAsked({ role }: Action, grid: Grid, { hasRing }: Shape): Point[] {
  const points = Array.from(grid.cells, (_, index) => pointAt(grid, index));
  return role === 'neighbours' && hasRing ? points.filter(({ row, column }) => !liesOnRing(grid, row, column)) : points;
}

function readingsOf(
  plan: readonly Planned[],
  values: readonly unknown[],
  size: Grid,
  shape: Shape,
): Pick<Run, 'boards' | 'counts' | 'failure'> {
  const boards: NumberedBoard[] = [];
  let counts: unknown[] | undefined;
  let [generation, used] = [0, 0];
  for (const { action, member, calls } of plan) {
    const own = values.slice(used, used + calls.length);
    used += calls.length;
    if (used > values.length) break;
    if (action.role === 'steps') generation += action.n;
    if (action.role === 'step') generation++;
    if (action.role === 'neighbours') {
      counts = Array.from(size.cells, (): unknown => undefined);
      for (const [at, { row, column }] of cellsAsked(action, size, shape).entries())
        counts[row * size.columns + column] = own[at];
    }
    if (action.role !== 'read') continue;
    const grid = member.parameters.includes('row')
      ? gridFrom(inRows(own, size), member.label)
      : shape.padding.inside(own[0], member.label, size);
    if (isFailure(grid)) return endedBy(grid, generation, boards);
    boards.push({ generation, grid });
  }
  return { boards, counts };
}

function inRows(cells: readonly unknown[], { rows, columns }: Grid): unknown[][] {
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** Reads the board after each of so many single steps. */
export function stepping(generations: number): Action[] {
  return Array.from({ length: generations }, (): Action[] => [{ role: 'step' }, { role: 'read' }]).flat();
}
