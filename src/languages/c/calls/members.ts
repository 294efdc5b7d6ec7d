import type { Member, Members } from '../../library.ts';
import { type TypedParameter, takesGrid } from './bind.ts';
import type { Caller } from './callers.ts';
import type { Declared } from './declarations.ts';
import type { Outline, OutlinedClass } from './outline.ts';
import { isGrid, isNumber, levelsOf, type Type } from './types.ts';

/** A caller, with what the compiler made of it. One that it refused has no types. */
export interface Callee extends Caller {
  readonly index: number;
  readonly types?: { readonly parameters: readonly TypedParameter[]; readonly result: Type } | undefined;
}

const ANY = { field: false, least: 0, most: 99 };

/** What a class has, or the file. A declaration that we do not understand takes any call, and a person then decides. */
export function membersOf(
  of: OutlinedClass | undefined,
  { functions, classes, unread }: Outline,
  callees: readonly Callee[],
  isNamed: (name: string) => boolean,
): Members {
  const memberFor = (declared: Declared): Member[] => {
    const { name, parameters } = declared;
    const own = callees.filter((callee) => callee.declared === declared);
    const types = own.at(-1)?.types;
    if (!parameters)
      return isNamed(name) || showsItsSize(types?.result) ? [{ name, field: true, least: 0, most: 0 }] : [];
    const [least, most] = [parameters.filter(({ isOptional }) => !isOptional).length, parameters.length];
    if (own.length === 0) return [{ name, field: false, least, most }];
    if (types?.parameters.some(takesGrid)) return [{ name, field: false, least: Math.min(least, 1), most }];
    const isPlain = of && types?.parameters.every(({ type }) => isNumber(type));
    return [isPlain ? { name, field: false, least, most } : { name, ...ANY }];
  };
  const declared = of?.members ?? [...functions, ...classes.flatMap(({ members }) => members)];
  const members = declared.flatMap(memberFor);
  const others = [
    ...(of ? [] : classes.map(({ name }) => name)),
    ...unread.filter(
      (name) =>
        isNamed(name) &&
        !(of && functions.some((each) => each.name === name)) &&
        !members.some((member) => member.name === name),
    ),
  ];
  return { members: [...members, ...others.map((name) => ({ name, ...ANY }))], ancestors: [...(of?.ancestors ?? [])] };
}

/** Any field may be tried for the board. In an array or behind a pointer, nothing says where the board lies. */
function showsItsSize(type: Type | undefined): boolean {
  return (
    type !== undefined && isGrid(type) && levelsOf(type).every(({ kind, length }) => kind === 'list' && length === 0)
  );
}
