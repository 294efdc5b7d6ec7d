import type { Size } from '../../../life/grid.ts';
import { cellOf, isGrid, isNumber, isText, isWritable, levelsOf, type Type } from './types.ts';

export interface TypedParameter {
  readonly name: string;
  readonly type: Type;
}

/** What a call gives. */
export type Given = number | boolean | readonly string[] | 'held' | { readonly path: string };

/** What a parameter gets. `blank` is a second grid, of dead cells. */
export type Bound = Given | 'blank';

type Side = keyof Size;

/** What people call the sizes of a grid, the surest names first. A name with no side goes by its place. */
const SIZE_NAMES: readonly (readonly (readonly [RegExp, Side?])[])[] = [
  [
    [/col(umn)?(s|count|size|num)|width|^n(um|r|b)?(of)?col/, 'columns'],
    [/row(s|count|num)|height|lines|^n(um|r|b)?(of)?row/, 'rows'],
    [/^(?![xy])\w*(size|dim|side|len|length)$/],
  ],
  [[/^(w|nc)$/, 'columns'], [/^(h|nr)$/, 'rows'], [/^[mn]?$/]],
  [
    [/^(c|col|column)$/, 'columns'],
    [/^(r|row)$/, 'rows'],
  ],
];
const SECOND_GRID = /next|new|out|de?st|res|future|target|after|te?mp|scratch|buf|copy|^to/;
const FIRST_GRID = /cur|old|src|source|prev|before|present|^in|^from/;
const NO_GRID = /file|path|name|rule|sizes?$|lengths$/;

/**
 * A value for each parameter, or undefined if they do not fit. C has to be told the sizes of an array, and often where
 * to put the result, so with a grid those parameters are filled in even where the assignment's call leaves them out.
 */
export function bind(parameters: readonly TypedParameter[], given: readonly Given[], size: Size): Bound[] | undefined {
  const filled = new Map<TypedParameter, Bound>();
  const surplus = (): number => parameters.length - given.length - filled.size;
  if (given.some(isGivenGrid) && surplus() > 0) {
    const second = secondGridAmong(parameters.filter(takesGrid));
    if (second) filled.set(second, 'blank');
    for (const [parameter, side] of sizesAmong(parameters, surplus())) filled.set(parameter, size[side]);
  }
  if (surplus() !== 0) return undefined;
  const waiting = [...given];
  const bound = parameters.flatMap((parameter) => {
    const value = filled.get(parameter) ?? waiting.shift();
    return value !== undefined && fits(value, parameter) ? [value] : [];
  });
  return bound.length === parameters.length ? bound : undefined;
}

export function isGivenGrid(value: Bound): value is 'held' | 'blank' | readonly string[] {
  return value === 'held' || value === 'blank' || Array.isArray(value);
}

export function takesGrid({ name, type }: TypedParameter): boolean {
  return levelsOf(type).length > (NO_GRID.test(plain(name)) ? 1 : 0);
}

function fits(value: Bound, parameter: TypedParameter): boolean {
  const { type } = parameter;
  if (isGivenGrid(value)) return takesGrid(parameter);
  if (typeof value === 'object') return isText(type);
  // An online judge gives the number of columns once for each row.
  return isNumber(type) || (type.item?.kind === 'integer' && meaningOf(parameter) !== undefined);
}

function secondGridAmong(grids: readonly TypedParameter[]): TypedParameter | undefined {
  const merit = ({ name }: TypedParameter): number =>
    Number(SECOND_GRID.test(plain(name))) - Number(FIRST_GRID.test(plain(name)));
  const writable = grids.filter(({ type }) => isWritable(type)).reverse();
  return grids.length === 2 ? writable.sort((one, other) => merit(other) - merit(one))[0] : undefined;
}

function sizesAmong(parameters: readonly TypedParameter[], count: number): [TypedParameter, Side][] {
  const named = parameters.flatMap((parameter) => {
    const meaning = takesGrid(parameter) ? undefined : meaningOf(parameter);
    return meaning ? { parameter, ...meaning } : [];
  });
  const limit = named.map(({ doubt }) => doubt).sort()[count - 1] ?? -1;
  const [first, second, ...more] = named.filter(({ doubt }) => doubt <= limit);
  if (!first || more.length > 0 || (first.side && first.side === second?.side)) return [];
  const side = first.side ?? (second?.side === 'rows' ? 'columns' : 'rows');
  const sizes: [TypedParameter, Side][] = [[first.parameter, side]];
  return second ? [...sizes, [second.parameter, side === 'rows' ? 'columns' : 'rows']] : sizes;
}

export function isNameOfSize(name: string): boolean {
  return meaningOf({ name }) !== undefined;
}

function meaningOf({ name }: { readonly name: string }): { side: Side | undefined; doubt: number } | undefined {
  for (const [doubt, names] of SIZE_NAMES.entries()) {
    const found = names.find(([pattern]) => pattern.test(plain(name)));
    if (found) return { side: found[1], doubt };
  }
  return undefined;
}

/**
 * Whether the code can know where a board of this size ends. An array may have room to spare only if the call tells it
 * the sizes. One of unknown length that is told nothing goes by constants, which are right only for a `promised` size.
 */
export function holdsBoard(
  parameters: readonly TypedParameter[],
  bound: readonly Bound[],
  size: Size,
  isPromised: boolean,
): boolean {
  const [first, second] = parameters.filter((_, index) => typeof bound[index] === 'number');
  const only = first && (meaningOf(first)?.side ?? (size.rows === size.columns ? undefined : 'rows'));
  const isTold = (side: Side): boolean => second !== undefined || (first !== undefined && (only ?? side) === side);
  const holds = ({ kind, length, item }: Type, count: number, told: boolean): boolean => {
    if (length === 0) return told || kind === 'list' || isPromised;
    return told ? length >= count : length === count || (item?.kind === 'character' && length === count + 1);
  };
  return parameters.every(({ type }, index) => {
    const [outer, inner] = levelsOf(type);
    if (!outer || !isGivenGrid(bound[index] ?? 0)) return true;
    if (!inner) return holds(outer, size.rows * size.columns, isTold('rows') && isTold('columns'));
    return holds(outer, size.rows, isTold('rows')) && holds(inner, size.columns, isTold('columns'));
  });
}

/** The kinds of cell in the grids among these types. */
export function cellKindsIn(types: readonly Type[]): Type['kind'][] {
  return types.filter(isGrid).map((type) => cellOf(type).kind);
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll('_', '');
}
