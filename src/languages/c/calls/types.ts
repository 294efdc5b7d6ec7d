import * as z from 'zod';

/** In the order of `lifecheck_kind` in drivers/c/calls. */
const KINDS = [
  'other',
  'nothing',
  'integer',
  'enumeration',
  'real',
  'flag',
  'character',
  'object',
  'pointer',
  'array',
  'list',
] as const;

/** A parameter's type as the compiler sees it, with every typedef, macro and constant worked out. */
export interface Type {
  readonly kind: (typeof KINDS)[number];
  readonly isConst: boolean;
  /** 0 unless the type fixes it. */
  readonly length: number;
  readonly item?: Type | undefined;
}

export const typeSchema: z.ZodType<Type> = z.object({
  kind: z.int().transform((index) => KINDS[index] ?? 'other'),
  isConst: z.boolean(),
  length: z.int(),
  item: z.lazy(() => typeSchema).optional(),
});

export function isNumber({ kind }: Type): boolean {
  return ['integer', 'enumeration', 'real', 'flag', 'character'].includes(kind);
}

export function cellOf(type: Type): Type {
  return type.item ? cellOf(type.item) : type;
}

/** The pointers, arrays and lists around a grid's cells: two, or one if it is flat. A type that is no grid has none. */
export function levelsOf(type: Type): Type[] {
  const levels = nested(type);
  const own = levels.length === 3 && type.kind === 'pointer' ? levels.slice(1) : levels;
  return own.length <= 2 && isNumber(cellOf(type)) ? own : [];
}

export function isGrid(type: Type): boolean {
  return levelsOf(type).length > 0;
}

export function isText({ item }: Type): boolean {
  return item?.kind === 'character';
}

/** Whether the caller could see a change to it. A constant pointer may still point to cells that change. */
export function isWritable(type: Type): boolean {
  return ![...nested(type), cellOf(type)].some(({ kind, isConst }) => isConst && kind !== 'pointer');
}

function nested(type: Type): Type[] {
  return type.item ? [type, ...nested(type.item)] : [];
}
