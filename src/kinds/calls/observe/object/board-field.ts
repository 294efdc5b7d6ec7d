import type { RunRequest } from '../../../../assignment/assignment.ts';
import type { Signature } from '../../../../assignment/settings/signature.ts';
import type { Call, Library, Member } from '../../../../languages/library.ts';
import { looseName } from '../../../../languages/library.ts';
import { sameSize } from '../../../../life/grid.ts';
import type { Failure } from '../../../../result/verdict.ts';
import { type Match, matchMember } from '../names.ts';
import type { Padding } from '../padding.ts';
import { gridFrom, isFailure, valueText } from '../values.ts';

const HOLDS_ANOTHER = /prev|old|last|past|before|te?mp|copy|buffer|start|init|orig|count|neighbor/;
const HOLDS_THE_BOARD = /^(curr?|this|present|now)/;

export interface Reader {
  readonly read: Match | Failure;
  readonly fieldToRead?: Match | undefined;
}

interface Search {
  readonly library: Library;
  readonly members: readonly Member[];
  readonly getters: readonly Signature[];
  /** They make an object, and step it once if it can. */
  readonly prepare: readonly Call[];
  readonly request: RunRequest;
  readonly padding: Padding;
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
async function valueGiven({ name }: Match, { library, prepare, request }: Search): Promise<unknown> {
  const { values } = await library.ask([...prepare, { verb: 'get', name, arguments: [] }], request);
  return values[prepare.length];
}

function isNothing(value: unknown): boolean {
  return value !== undefined && ['None', 'null', 'undefined'].includes(valueText(value));
}

/**
 * The field that a missing getter should have given: the one named after it, or else the only one that holds a grid of
 * the board's size once `prepare` has been called, and whose name does not say that it is some other grid.
 */
async function boardField({
  library,
  members,
  getters,
  prepare,
  request,
  padding,
}: Search): Promise<Match | undefined> {
  const fields = members.filter(({ field }) => field);
  const fieldNamed = (...names: string[]): Match | undefined =>
    matchMember(
      names.map((name) => ({ name, parameters: [] })),
      fields,
    );
  const namesake = fieldNamed(...getters.map(({ name }) => name.replace(/^get_?/, '')));
  if (namesake) return namesake;
  const names = [...new Set(fields.map(({ name }) => name))].filter((name) => !HOLDS_ANOTHER.test(looseName(name)));
  const reads = names.map((name): Call => ({ verb: 'get', name, arguments: [] }));
  const { values } = await library.ask([...prepare, ...reads], request);
  const grids = names.filter((name, index) => {
    const grid = gridFrom(values[prepare.length + index], name);
    return !isFailure(grid) && sameSize(grid, padding.around(request.start).grid);
  });
  const likely = grids.length > 1 ? grids.filter((name) => HOLDS_THE_BOARD.test(looseName(name))) : grids;
  return likely.length === 1 ? fieldNamed(...likely) : undefined;
}
