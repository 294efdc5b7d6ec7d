import type { CallingSettings } from '../../../assignment/settings/library.ts';
import { type Size, sizeName } from '../../../life/grid.ts';
import { type Failure, unsure } from '../../../result/verdict.ts';
import { clipped } from '../../../support/words.ts';
import type { Call } from '../../library.ts';
import { type Bound, bind, cellKindsIn, type Given, holdsBoard, isGivenGrid, takesGrid } from './bind.ts';
import type { Hints } from './hints.ts';
import type { Callee } from './members.ts';
import type { OutlinedClass } from './outline.ts';
import { cellOf, isGrid, isNumber, isText, isWritable, levelsOf, type Type } from './types.ts';

export interface GivenCall extends Omit<Call, 'arguments'> {
  readonly arguments?: readonly Given[] | undefined;
}

/** A call as the driver takes it. */
export interface PlannedCall {
  readonly verb: Call['verb'] | 'none';
  readonly arguments?: readonly Bound[] | undefined;
  readonly caller?: number;
  /** The caller that makes the object of a class which only wraps the function. */
  readonly maker?: number | undefined;
  /** The argument that holds the answer. Without it, the answer is what was returned. */
  readonly source?: number | undefined;
  /** Set where only a trial can tell whether the answer is left in the first grid after all. */
  readonly otherSource?: number | undefined;
  readonly asText?: true | undefined;
  readonly printed?: true | undefined;
}

export interface Planning {
  readonly callees: readonly Callee[];
  readonly hints: Hints;
  readonly characters: CallingSettings['characters'];
  /** The class of the object, once there is one. */
  readonly of: OutlinedClass | undefined;
  readonly size: Size;
  /** Whether the assignment has boards of no other size. */
  readonly isPromised: boolean;
}

/** Chooses the declaration that a call means, and gives each of its parameters a value. */
export function planCall(call: GivenCall, planning: Planning): PlannedCall | Failure {
  const { callees, of, size } = planning;
  const { verb, name = '', arguments: given = [] } = call;
  const named = callees.filter((callee) =>
    verb === 'new'
      ? callee.isConstructor && callee.of === of
      : !callee.isConstructor && callee.declared.name === name && (of === undefined || callee.of === of),
  );
  const fitting = named
    .flatMap(({ types, ...callee }) => {
      const bound = types && bind(types.parameters, given, size);
      return bound ? { ...callee, ...types, bound } : [];
    })
    .sort((one, other) => oddness(one.parameters) - oddness(other.parameters));
  const holding = fitting.filter(({ parameters, bound }) =>
    holdsBoard(parameters, bound, size, planning.isPromised && !planning.hints.hasSizeVariable),
  );
  const [callee] = holding;
  if (!callee) return fitting.length > 0 ? wrongSize(name, size) : unfit(call, named);

  const { parameters, result, bound, index, declared } = callee;
  const grids = parameters.filter((_, at) => isGivenGrid(bound[at] ?? 0)).map(({ type }) => type);
  const sources = sourcesOf(call, bound, parameters, result);
  const isRead = ['get', 'next', 'report'].includes(verb) && sources.source === undefined;
  const asText = verb === 'report' && isText(result) && !grids.some(isText);
  if (isRead && !(isNumber(result) || isGrid(result) || result.kind === 'nothing')) {
    return unsure(`lifecheck cannot read what ${name} gives, because it does not know that type.`);
  }
  const doubt = doubtAboutCells(
    name,
    [...grids, ...parameters.map(({ type }) => type).filter(isNumber), ...(isRead && !asText ? [result] : [])],
    planning,
  );
  if (doubt) return doubt;
  const needsObject = !of && callee.of && !declared.isStatic;
  const maker = callees.find(
    (each) => each.of === callee.of && each.isConstructor && each.types?.parameters.length === 0,
  );
  if (needsObject && !maker) return unsure(`${name} is a member of a class that cannot be made without arguments.`);
  return {
    verb,
    caller: index,
    maker: needsObject ? maker?.index : undefined,
    arguments: bound.map((value, at) => asDeclared(value, parameters[at]?.type, planning)),
    ...sources,
    asText: asText || undefined,
    printed: call.printed || undefined,
  };
}

/** Of several overloads, the handout's has the fewest parameters, and rows of integers. */
function oddness(parameters: readonly { readonly type: Type }[]): number {
  const types = parameters.map(({ type }) => type);
  const flat = types.filter((type) => levelsOf(type).length === 1);
  return 4 * types.length + 2 * flat.length + cellKindsIn(types).filter((kind) => kind !== 'integer').length;
}

function sourcesOf(
  { verb, result: mode }: GivenCall,
  bound: readonly Bound[],
  parameters: readonly { readonly type: Type }[],
  result: Type,
): Pick<PlannedCall, 'source' | 'otherSource'> {
  const [held, blank] = [bound.indexOf('held'), bound.indexOf('blank')];
  const first = parameters[held]?.type;
  if (verb === 'report') return blank >= 0 && result.kind === 'nothing' ? { source: blank } : {};
  if (verb !== 'next') return {};
  if (mode === 'in-place' && first) return { source: held };
  // Beside a grid, a function may well return a count, whether anything changed, or the board as text.
  const isAside = isNumber(result) || result.kind === 'nothing' || (isText(result) && first && !isText(first));
  if (!isAside) return {};
  if (blank >= 0)
    return { source: blank, otherSource: mode === 'either' && first && isWritable(first) ? held : undefined };
  return mode === 'either' && first ? { source: held } : {};
}

/** The state of one cell is a character where the cells are. */
function asDeclared(value: Bound, type: Type | undefined, { characters }: Planning): Bound {
  const number = typeof value === 'boolean' ? Number(value) : value;
  return type?.kind === 'character' && (number === 0 || number === 1)
    ? codesOf(characters)[number ? 'alive' : 'dead']
    : number;
}

export function codesOf(characters: CallingSettings['characters']): { dead: number; alive: number } {
  if (typeof characters !== 'object') return { dead: 0, alive: 1 };
  return { dead: characters.dead.charCodeAt(0), alive: characters.alive.charCodeAt(0) };
}

/** Cells that we filled with the wrong values would fail a right program. */
function doubtAboutCells(name: string, types: readonly Type[], { hints, characters }: Planning): Failure | undefined {
  const kinds = types.map((type) => cellOf(type).kind);
  if (kinds.includes('character') && hints.hasCharacters && !characters) {
    return unsure(
      `The cells of ${name} are characters, and the assignment does not say which. An instructor can say so with the setting "characters".`,
    );
  }
  if (!kinds.includes('enumeration') || !hints.hasOddEnum) return undefined;
  return unsure(`The cells of ${name} are constants of an enum in which a live cell is not 1.`);
}

export function wrongSize(name: string, size: Size): Failure {
  return unsure(`${name} is declared for grids of a size of its own, so it cannot be given a ${sizeName(size)} board.`);
}

function unfit({ verb, name, arguments: given = [] }: GivenCall, named: readonly Callee[]): Failure {
  const hasBoard = given.some((value) => isGivenGrid(value) || typeof value === 'object');
  const mayBeMeant = ({ types, parameters }: Callee): boolean =>
    hasBoard
      ? parameters.length > 0 && !types?.parameters.every(({ type }) => isNumber(type))
      : parameters.length === given.length && !types?.parameters.some(takesGrid);
  const callee = verb === 'new' ? named.find(mayBeMeant) : named.at(-1);
  if (verb === 'new' && !callee) return { reason: 'missing', message: `${name} has no such constructor.` };
  const list = callee?.parameters.map(
    ({ name: own, type }) => `${own || 'one'} of type ${type.replace(/ (?!\w)|(?<!\w) /g, '')}`,
  );
  const takes = list && ` It takes ${clipped(list.join(', '), 200) || 'no parameters'}.`;
  return unsure(`lifecheck does not know how to call ${name} as it is declared.${takes ?? ''}`);
}
