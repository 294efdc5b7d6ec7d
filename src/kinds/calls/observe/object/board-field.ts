import type { RunRequest } from '../../../../assignment/assignment.ts';
import type { Call, Library, Member } from '../../../../languages/library.ts';
import { type Grid, sameGrid, sameSize } from '../../../../life/grid.ts';
import type { Failure } from '../../../../result/verdict.ts';
import { type Match, matchMember } from '../names.ts';
import type { Padding } from '../padding.ts';
import { isFailure, valueText } from '../values.ts';

export interface Reader {
  readonly read: Match | Failure;
  readonly fieldToRead?: Match | undefined;
}

interface Search {
  readonly library: Library;
  readonly members: readonly Member[];
  /** They make an object that holds the request's board. */
  readonly making: readonly Call[];
  /** One step, or none if it has no such member. */
  readonly step: readonly Call[];
  readonly request: RunRequest;
  readonly padding: Padding;
}

/** What a field held at the start, and after each step that was taken. Undefined where that was no board. */
interface Watched {
  readonly name: string;
  readonly boards: readonly (Grid | undefined)[];
}

/** How the board can be seen. A getter that is missing, or only prints, should cost its own check and no other. */
export async function readerOf(getter: Match | Failure, search: Search): Promise<Reader> {
  if (isFailure(getter)) return { read: getter, fieldToRead: await boardField(search) };
  const isMute = getter.parameters.length === 0 && isNothing(await valueGiven(getter, search));
  const field = isMute ? await boardField(search) : undefined;
  if (!field || !Array.isArray(await valueGiven(field, search))) return { read: getter };
  const message = `${getter.label} gives nothing. It must return the board: printing a grid does not return it.`;
  return { read: { reason: 'unreadable', message }, fieldToRead: field };
}

/** Undefined if a call fails. */
async function valueGiven({ name }: Match, { library, making, step, request }: Search): Promise<unknown> {
  const prepare = [...making, ...step];
  const { values } = await library.ask([...prepare, { verb: 'get', name, arguments: [] }], request);
  return values[prepare.length];
}

function isNothing(value: unknown): boolean {
  return value !== undefined && ['None', 'null', 'undefined'].includes(valueText(value));
}

/** The field that a missing getter should have given. It is known by what it holds, whatever it is called. */
async function boardField(search: Search): Promise<Match | undefined> {
  const fields = search.members.filter(({ field }) => field);
  const grids = await watched([...new Set(fields.map(({ name }) => name))], search);
  // A grid for the next generation starts empty, a saved start never moves, and a saved last board comes a step late.
  const started = preferring(grids, ({ boards }) => isSame(boards[0], search.request.start.grid));
  const moving = preferring(started, ({ boards }) => boards.some((board) => !isSame(board, boards[0])));
  const [first, ...others] = preferring(moving, (one) => !moving.some((other) => follows(one, other)));
  if (!first || others.some((other) => !areAlike(first.boards, other.boards))) return undefined;
  // Two grids may take turns at being the board.
  if (grids.some((other) => !follows(other, first) && movesWithout(other, first))) return undefined;
  return matchMember(
    [{ name: first.name, parameters: [] }],
    fields.filter(({ name }) => name === first.name),
  );
}

/** The fields that hold a grid of the board's size at some time. */
async function watched(
  names: readonly string[],
  { library, making, step, request, padding }: Search,
): Promise<Watched[]> {
  const reads = names.map((name): Call => ({ verb: 'get', name, arguments: [] }));
  const round = [...reads, ...step];
  const { values } = await library.ask([...making, ...round, ...round, ...reads], request);
  const times = [0, 1, 2].map((time) => making.length + time * round.length);
  return names
    .map((name, index) => ({
      name,
      boards: times
        .filter((at) => at + reads.length <= values.length)
        .map((at) => padding.inside(values[at + index], name, request.start.grid))
        .map((grid) => (isFailure(grid) || !sameSize(grid, request.start.grid) ? undefined : grid)),
    }))
    .filter(({ boards }) => boards.some(Boolean));
}

function preferring(fields: readonly Watched[], isLikely: (field: Watched) => boolean): readonly Watched[] {
  return fields.some(isLikely) ? fields.filter(isLikely) : fields;
}

function follows({ boards }: Watched, leader: Watched): boolean {
  return !areAlike(boards, leader.boards) && areAlike(boards.slice(1), leader.boards);
}

function movesWithout(one: Watched, other: Watched): boolean {
  const moves = ({ boards }: Watched, time: number): boolean => time > 0 && !isSame(boards[time], boards[time - 1]);
  return one.boards.some((_, time) => moves(one, time) && !moves(other, time));
}

function areAlike(boards: Watched['boards'], others: Watched['boards']): boolean {
  return boards.every((board, time) => isSame(board, others[time]));
}

function isSame(one: Grid | undefined, other: Grid | undefined): boolean {
  return one && other ? sameGrid(one, other) : one === other;
}
