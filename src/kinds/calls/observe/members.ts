import type { Part } from '../../../assignment/assignment.ts';
import { requestOn } from '../../../assignment/samples.ts';
import { takesBoard } from '../../../assignment/settings/library.ts';
import { CELL_WORDS } from '../../../assignment/settings/members.ts';
import type { Signature } from '../../../assignment/settings/signature.ts';
import { type Argument, type Call, type Library, membersSchema, reportSchema } from '../../../languages/library.ts';
import { Board } from '../../../life/board.ts';
import { digitRows, type Grid, valueAt } from '../../../life/grid.ts';
import { Point } from '../../../life/point.ts';
import { hasRing, liesOnRing } from '../../../life/ring.ts';
import { lawsOf, type Start } from '../../../life/world.ts';
import type { Failure } from '../../../result/verdict.ts';
import { seededRandom } from '../../../support/random.ts';
import type { AskMember, HeardReply, HeardRound } from '../../member.ts';
import { argumentsFor } from './arguments.ts';
import { type Match, matchMember, missingMember } from './names.ts';
import { makingCalls } from './object/making.ts';
import { type Action, scriptFor } from './object/run.ts';
import type { Shape } from './object/shape.ts';
import type { Padding } from './padding.ts';
import { isFailure } from './values.ts';

/** An object is asked when it is new, and after these numbers of steps. */
const LATER_STEPS = [1, 2];
/** On a larger board, a member for one cell is asked about this many rows and columns. */
const MOST_LINES = 12;

interface Loaded {
  readonly library: Library;
  readonly part: Part;
  readonly padding: Padding;
  /** Only where the assignment asks for a class. */
  readonly shape?: Shape;
}

/** What is done before the member is called, and how the board is seen. */
interface Stage {
  readonly steps: number;
  readonly before: readonly Call[];
  readonly look: readonly Call[];
  boardIn(values: readonly unknown[]): Grid | undefined;
}

interface Found {
  readonly match: Match;
  /** The class whose object has it. Without one it is a function of the file, or a static method. */
  readonly shape?: Shape | undefined;
}

/** Calls any member by its name. */
export function memberAsker(loaded: Loaded): AskMember {
  const known = new Map<Signature, Found>();
  // A step or a getter that never ends is waited for once, and not on every board.
  const endless = { step: false, getter: false };
  return async (signature, start, printed) => {
    const found = known.get(signature) ?? (await find(loaded, signature, start));
    if (isFailure(found)) return [{ steps: 0, replies: [], failure: found }];
    known.set(signature, found);
    const { match, shape } = found;
    const calls = callsOf(loaded, match, start, printed);
    const hold: Call = { verb: 'hold', arguments: [digitRows(loaded.padding.around(start).grid)] };
    const making = shape ? makingCalls(shape, start, shape.construct) : [];
    if (!Array.isArray(making)) return [{ steps: 0, replies: [], failure: making }];
    const held: Stage = {
      steps: 0,
      before: [...making, hold],
      look: match.parameters.includes('grid') ? [{ verb: 'look' }] : [],
      boardIn: ([value]) => gridOrNothing(loaded.padding.inside(value, match.label, start.grid)),
    };
    if (!shape || takesBoard(match)) return [await roundOn(loaded, held, calls, start)];

    const read = scriptFor(shape, start, [{ role: 'read' }]);
    const seen: Stage = {
      ...held,
      before: making,
      ...(!isFailure(read) && !endless.getter && { look: read.calls, boardIn: read.boardIn }),
    };
    const first = await roundOn(loaded, seen, calls, start);
    // A getter that crashes must not cost another member its check.
    if (first.failure && !first.call) {
      const blind = await roundOn(loaded, { ...seen, look: [] }, calls, start);
      endless.getter ||= first.failure.reason === 'timeout' && !blind.failure;
      return [blind];
    }
    const rounds = [first];
    for (const steps of endless.step || first.failure?.reason === 'timeout' ? [] : LATER_STEPS) {
      const stepping = scriptFor(shape, start, Array<Action>(steps).fill({ role: 'step' }));
      if (isFailure(stepping)) break;
      // It is asked before the steps too, which shows an answer that is kept for too long.
      const asked = first.failure ? [] : calls.slice(0, 1).map(({ call }) => call);
      const round = await roundOn(
        loaded,
        { ...seen, steps, before: [...making, ...asked, ...stepping.calls] },
        calls,
        start,
      );
      endless.step = round.failure?.reason === 'timeout' && !round.call;
      if (round.failure && !round.call) break;
      rounds.push(round);
    }
    return rounds;
  };
}

async function find({ library, shape }: Loaded, signature: Signature, start: Start): Promise<Found | Failure> {
  const making = shape ? makingCalls(shape, start, shape.construct) : [];
  // Python's special methods, such as `__str__`, are never listed.
  if (shape && /^__.+__$/.test(signature.name))
    return { shape, match: { ...signature, written: signature.name, label: `${signature.name}()` } };
  const failures: Failure[] = Array.isArray(making) ? [] : [making];
  for (const owner of shape && Array.isArray(making) ? [shape, undefined] : [undefined]) {
    const before = owner && Array.isArray(making) ? making : [];
    const { values, failure } = await library.ask([...before, { verb: 'members' }], requestOn(start));
    const members = membersSchema.safeParse(values[before.length]).data?.members ?? [];
    const match = matchMember([signature], members);
    // Without its object, a method of the class can only be a static one, and that the object's list would have shown.
    if (match && failures.every(({ reason }) => reason === 'missing')) return { match, shape: owner };
    failures.push(failure ?? missingMember(owner?.kind.written ?? library.path, [signature], members));
  }
  return failures[0] ?? missingMember(library.path, [signature], []);
}

interface Worded {
  readonly call: Call;
  /** As a message names it: `isAlive(0, 2)`. */
  readonly text: string;
}

function callsOf({ part, padding }: Loaded, match: Match, start: Start, printed: boolean): Worded[] {
  const { grid, cellType } = start;
  const isForCells = match.parameters.some((word) => CELL_WORDS.includes(word));
  const board = isForCells ? new Board(grid, lawsOf(part.world, cellType)) : undefined;
  const wordsFor = ({ row, column }: Point): Record<string, Argument> => ({
    ...padding.moved(new Point(row, column)),
    cell: valueAt(grid, row, column),
    alive: valueAt(grid, row, column) === 1,
    count: board?.countLiveNeighbors(row, column) ?? 0,
  });
  const handed = padding.around(start);
  // The rule passes a ring by, so right code need not be able to work on its cells.
  const skipsRing = match.parameters.includes('row') && part.readings.some(({ edges }) => hasRing(edges));
  const cells = isForCells
    ? cellsOf(grid).filter(({ row, column }) => !(skipsRing && liesOnRing(grid, row, column)))
    : [];
  const worded = (isForCells ? cells.map(wordsFor) : [{}]).map((words) => {
    const given = argumentsFor(match, handed, { ...words, grid: 'held' });
    const shown = given.map((each, index) => (typeof each === 'string' ? match.parameters[index] : String(each)));
    const call: Call = { verb: 'report', name: match.name, arguments: given, printed };
    return { call, text: match.label.replace(/\(\)$/, `(${shown.join(', ')})`) };
  });
  return [...new Map(worded.map((each) => [each.text, each])).values()];
}

/** Those at the edges are always among them. The first lies off the diagonal, where a swap of row and column shows. */
function cellsOf({ rows, columns }: Grid): Point[] {
  const random = seededRandom('cells');
  const lines = (count: number): number[] =>
    Array.from({ length: count }, (_, line) => ({ line, rank: line < 2 || line >= count - 2 ? -1 : random() }))
      .sort((one, other) => one.rank - other.rank)
      .slice(0, MOST_LINES)
      .map(({ line }) => line)
      .sort((one, other) => one - other);
  const chosenColumns = lines(columns);
  const cells = lines(rows).flatMap((row) => chosenColumns.map((column) => new Point(row, column)));
  return [...cells.slice(1), ...cells.slice(0, 1)];
}

/** The board is seen before the calls, after the first and after the last. A failure has a `call` if it came in one. */
async function roundOn(
  { library }: Loaded,
  stage: Stage,
  worded: readonly Worded[],
  start: Start,
): Promise<HeardRound> {
  const { steps, before, look } = stage;
  const lookAfter = (index: number): readonly Call[] => (index === 0 || index === worded.length - 1 ? look : []);
  const calls = [...before, ...look, ...worded.flatMap(({ call }, index) => [call, ...lookAfter(index)])];
  const { values, failure } = await library.ask(calls, requestOn(start, steps + 1));
  let used = before.length;
  const take = (count: number): readonly unknown[] => {
    used += count;
    return values.slice(used - count, used);
  };
  const seen = (looked: readonly Call[]): Grid | undefined =>
    looked.length > 0 ? stage.boardIn(take(looked.length)) : undefined;
  const board = seen(look);
  if (used > values.length) return { steps, replies: [], failure };
  const replies: HeardReply[] = [];
  for (const [index, { text }] of worded.entries()) {
    const report = reportSchema.safeParse(take(1)[0]).data;
    const after = seen(lookAfter(index));
    if (!report || used > values.length) return { steps, board, replies, failure: failure ?? UNANSWERED, call: text };
    replies.push({ call: text, ...report, after });
  }
  return { steps, board, replies };
}

const UNANSWERED: Failure = { reason: 'grader-fault', message: 'lifecheck got no answer to this call.' };

function gridOrNothing(read: Grid | Failure): Grid | undefined {
  return isFailure(read) ? undefined : read;
}
